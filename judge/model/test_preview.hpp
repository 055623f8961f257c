#pragma once

#include <string>

namespace arbitro::inline model {

/// One test's input, output and expected answer, prepared for display. The texts are escaped by
/// printable(), and truncated to fit on a page.
struct TestPreview {
  std::string test;
  std::string input;
  std::string output;  ///< The solution's output, or a transcript of its dialogue or its passes.
  std::string answer;
  std::string picture;  ///< The visualizer's SVG; empty if there is none.
  /// Whether a checker judged the output, which may then be correct even if it differs from
  /// `answer`.
  bool by_checker = false;
  bool is_dialogue = false;  ///< Whether `output` is a transcript.
};

}  // namespace arbitro::inline model
