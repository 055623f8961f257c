// What `new` has made, and what to do next.
#pragma once

#include <string>
#include <vector>

#include "report/text/table.hpp"

namespace arbitro::report {

struct NewProblem {
  std::string folder;
  std::string title;
  std::string type;
  std::vector<std::string> files;              ///< Relative to the folder.
  std::vector<std::vector<std::string>> next;  ///< Commands to run, as words.
};

std::string to_json(const NewProblem& made);
std::string to_text(const NewProblem& made, const Palette& palette);

}  // namespace arbitro::report
