// The result of `arbitro new`: the files that it created, and the commands to try next.
#pragma once

#include <string>
#include <vector>

#include "report/text/table.hpp"

namespace arbitro::report {

struct NewProblem {
  std::string folder;
  std::string title;
  std::string type;
  std::vector<std::string> files;              ///< Paths relative to `folder`.
  std::vector<std::vector<std::string>> next;  ///< Suggested commands, each split into words.
};

std::string to_json(const NewProblem& made);
std::string to_text(const NewProblem& made, const Palette& palette);

}  // namespace arbitro::report
