#include "contest/rules_reader.hpp"

#include <fmt/core.h>

#include "base/text/name_words.hpp"
#include "base/text/text.hpp"
#include "contest/setting_texts.hpp"
#include "contest/settings_reader.hpp"

namespace arbitro::contest {
namespace {

std::optional<Score> parse_weight(const std::string& text) {
  const auto weight = Score::parse(trim(text));
  return weight && *weight >= 0 && *weight <= 1000 && weight->nearest(6) == *weight ? weight
                                                                                    : std::nullopt;
}

template <typename Rule>
void replace_if_given(std::optional<Rule>& rule, std::optional<Rule> given) {
  if (given) rule = std::move(given);
}

/// A time, with the words that name it in an error.
struct NamedTime {
  const char* name;
  std::optional<Instant> time;
};

void add_contradictions(const Contest& contest, const ContestProblem& problem,
                        std::vector<Diagnostic>& found) {
  const ProblemRules& rules = problem.rules;
  const auto add = [&](const std::string& message, const char* remedy) {
    found.push_back(problem.origin.diagnose(problem.slug + ": " + message, remedy));
  };
  const auto require_order = [&](const NamedTime& first, const NamedTime& second, bool may_tie) {
    if (!first.time || !second.time || first.time < second.time ||
        (may_tie && first.time == second.time))
      return;
    add(fmt::format("{}, {}, is {} {}, {}", second.name, format_instant(*second.time),
                    may_tie ? "before" : "not after", first.name, format_instant(*first.time)),
        "correct one of the two");
  };
  const NamedTime start{"the start", contest.start};
  const NamedTime end{"the end", contest.end};
  const NamedTime opens{"'opens'", rules.opens};
  const NamedTime due{"'due'", rules.due};
  const NamedTime closes{"'closes'", rules.closes};
  const NamedTime& first_end = rules.due ? due : closes;
  require_order(start, opens, true);
  require_order(rules.opens ? opens : start, first_end, false);
  require_order(due, closes, true);
  require_order(rules.closes ? closes : due, end, true);
  if (!first_end.time) require_order(opens, end, false);

  if (rules.late_penalty && !rules.due)
    add("'late_penalty' needs a 'due'", "add the deadline, or remove the penalty");
  if (contest.scoring == Scoring::icpc && (rules.late_penalty || rules.weight != 1))
    add("'late_penalty' and 'weight' change points, and 'icpc' scoring has none", "remove them");
}

}  // namespace

std::vector<std::string> rule_keys() {
  return {"assignment", "opens", "due", "closes", "late_penalty", "weight", "attempts"};
}

ProblemRules read_rules(const YamlNode& node, ProblemRules inherited, YamlReader& reader) {
  ProblemRules rules = std::move(inherited);
  if (const auto name = read_line(node.find("assignment"), 100, reader))
    rules.assignment = composed(*name);
  replace_if_given(rules.opens, read_instant(node.find("opens"), reader));
  replace_if_given(rules.due, read_instant(node.find("due"), reader));
  replace_if_given(rules.closes, read_instant(node.find("closes"), reader));
  assign_if(
      rules.late_penalty,
      reader.parsed(node.find("late_penalty"),
                    "a percentage up to 100, such as '20%' or '10% per day'", parse_late_penalty));
  assign_if(rules.weight, reader.parsed(node.find("weight"),
                                        "a number from 0 to 1000, such as 2 or 0.5", parse_weight));
  replace_if_given(rules.attempts, reader.integer(node.find("attempts"), 1, 9999));
  return rules;
}

SettingTexts texts_of(const ProblemRules& rules) {
  return {{"assignment", rules.assignment},
          {"opens", time_text(rules.opens)},
          {"due", time_text(rules.due)},
          {"closes", time_text(rules.closes)},
          {"late_penalty", rules.late_penalty ? to_string(*rules.late_penalty) : ""},
          {"weight", rules.weight == 1 ? "" : rules.weight.rounded(6)},
          {"attempts", rules.attempts ? std::to_string(*rules.attempts) : ""}};
}

void add_rule_texts(const ContestProblem& problem, SettingTexts& texts) {
  for (const auto& [key, text] : texts_of(problem.rules)) texts[problem.slug + "." + key] = text;
}

ProblemRules rules_from(const SettingTexts& texts) {
  YamlNode map{.kind = YamlNode::Kind::map, .line = 0};
  for (const auto& [key, text] : texts) {
    if (!trim(text).empty())
      map.children.push_back({YamlNode::Kind::scalar, 0, key, std::string(trim(text))});
  }
  YamlReader reader("");
  ProblemRules rules = read_rules(map, {}, reader);
  reader.throw_if_any();
  return rules;
}

void require_consistent_rules(const Contest& contest) {
  std::vector<Diagnostic> found;
  for (const ContestProblem& problem : contest.problems)
    add_contradictions(contest, problem, found);
  if (!found.empty()) throw PackageError(std::move(found));
}

}  // namespace arbitro::contest
