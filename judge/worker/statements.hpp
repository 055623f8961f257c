// Which of a package's statements a site shows.
#pragma once

#include "contest/revision.hpp"

namespace arbitro {

struct StatementFile {
  std::string language;
  Handout::Statement::Kind kind = Handout::Statement::Kind::other;
  Path path;
};

/// The best for each language, the default first.
std::vector<StatementFile> choose_statements(const Problem& problem,
                                             std::vector<std::string>& warnings);

}  // namespace arbitro
