// These properties hold for every checker. The fuzz input is OUTPUT|INPUT, or OUTPUT alone to use
// the problem's sample.
#pragma once

#include <fstream>
#include <iterator>

#include "plain_reading.hpp"
#include "run_checker.hpp"

namespace fuzz {

inline std::string sample_of(const std::string& slug) {
  std::ifstream file(ARBITRO_SOURCE_DIR "/testcases/" + slug + "/sample.in");
  require(file.is_open(), "the sample can be read");
  return {std::istreambuf_iterator<char>(file), {}};
}

/// `deserved` computes the expected points from the result of `read_input` and the output's lines.
template <class Check, class ReadInput, class Deserved>
void try_checker(std::string_view text, const std::string& slug, Check check, ReadInput read_input,
                 Deserved deserved) {
  static const std::string sample = sample_of(slug);
  const std::string_view output = take_until(text, '|');
  const std::string_view input = text.empty() ? sample : text;
  const arbitro::Verdict verdict = arbitro::check_texts(check, input, output);
  const bool blames_judge = verdict.kind() == arbitro::Verdict::Kind::judge_error;
  require(is_printable(verdict.message()), "the message is printable");
  require(verdict.points() == 1 || !verdict.message().empty(), "lost points have a reason");
  try {
    arbitro::LenientReader reader(input, arbitro::Source::input);
    const auto puzzle = read_input(reader);
    require(!blames_judge, "no output causes a judge error");
    require(verdict.points() == deserved(puzzle, filled_lines_of(output)),
            "the points are the oracle's");
  } catch (const arbitro::ReadError&) {
    require(blames_judge && !text.empty(), "a faulty input is a judge error");
  }
}

}  // namespace fuzz
