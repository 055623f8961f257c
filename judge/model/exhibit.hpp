#pragma once

#include <string>

namespace arbitro::inline model {

/// A test laid open for a person. The texts are printable, and cut to what a page can show.
struct Exhibit {
  std::string test;
  std::string input;
  std::string output;  ///< Or the transcript, where the solution was in dialogue.
  std::string answer;
  std::string picture;      ///< The visualizer's SVG; empty if there is none.
  bool by_checker = false;  ///< Then an output may differ from the answer, and be right.
};

}  // namespace arbitro::inline model
