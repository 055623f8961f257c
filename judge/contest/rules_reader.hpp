// Reads a problem's rules, from a contest file or from the texts that a form holds.
#pragma once

#include "base/config/yaml_reader.hpp"
#include "contest/contest.hpp"

namespace arbitro::contest {

/// Returns the keys that read_rules() reads.
std::vector<std::string> rule_keys();

/// Returns `inherited` with the rules that the map `node` gives. Records any errors in `reader`.
ProblemRules read_rules(const YamlNode& node, ProblemRules inherited, YamlReader& reader);

/// Returns every key, as texts_of(Settings) does.
SettingTexts texts_of(const ProblemRules& rules);

/// Adds the texts of the problem's rules to `texts`, under keys such as "sum.due".
void add_rule_texts(const ContestProblem& problem, SettingTexts& texts);

/// Reads what texts_of() gives. Throws a PackageError that lists every error.
ProblemRules rules_from(const SettingTexts& texts);

/// Throws a PackageError that lists each rule that contradicts another of its problem's, or the
/// contest's settings.
void require_consistent_rules(const Contest& contest);

}  // namespace arbitro::contest
