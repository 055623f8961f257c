// Chooses which of a package's statements a site shows.
#pragma once

#include "contest/revision.hpp"

namespace arbitro::worker {

struct StatementFile {
  std::string language;
  contest::Handout::Statement::Kind kind = contest::Handout::Statement::Kind::other;
  Path path;
};

/// Returns one statement for each language, in the most preferred format available. The default
/// statement comes first.
std::vector<StatementFile> choose_statements(const Problem& problem,
                                             std::vector<std::string>& warnings);

}  // namespace arbitro::worker
