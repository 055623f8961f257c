// Chooses which of a package's statements are shown.
#pragma once

#include "model/problem.hpp"

namespace arbitro::typesetting {

enum class Format { markdown, pdf, latex, other };

struct StatementFile {
  std::string language;  ///< Such as "en"; empty if the package does not say.
  Format format = Format::other;
  Path path;
};

/// Returns one statement for each language, in the most preferred format available. The default
/// statement comes first. Warns if there is none, and of each one that can only be downloaded.
std::vector<StatementFile> choose_statements(const Problem& problem,
                                             std::vector<Diagnostic>& warnings);

/// Returns every form of the statement in `language`, the most preferred first. "pt" and "pt-BR"
/// stand in for each other. If the problem lacks the language, returns those of the default
/// statement.
std::vector<StatementFile> statements_in(const Problem& problem, const std::string& language);

/// Returns a language tag without its region: "pt" for "pt-BR".
inline std::string without_region(const std::string& tag) { return tag.substr(0, tag.find('-')); }

}  // namespace arbitro::typesetting
