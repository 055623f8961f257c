// Provides the body of main() for a checker. A checker is a function with this signature:
//   Verdict check(LenientReader& input, LenientReader& output, LenientReader& answer)
// The function must have no side effects, because it may be called again on a wrong output to
// diagnose the mistake.
#pragma once

#include <array>
#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

#include "judge_protocol.hpp"
#include "lenient_reader.hpp"
#include "quoted_text.hpp"
#include "verdict.hpp"
#include "whole_file.hpp"

namespace arbitro {
namespace detail {

template <class Check>
Verdict check_once(Check& check, std::string_view input_text, std::string_view output_text,
                   std::string_view answer_text) {
  try {
    LenientReader input(input_text, Source::input);
    LenientReader output(output_text, Source::output);
    LenientReader answer(answer_text, Source::answer);
    Verdict verdict = check(input, output, answer);
    if (verdict.points() > 0) output.read_end();
    return verdict;
  } catch (const ReadError& error) {
    if (error.source() == Source::output) return Verdict::reject(error.what());
    const std::string file = error.source() == Source::input ? "input" : "answer";
    return Verdict::judge_error("the " + file + " is faulty: " + error.what());
  } catch (const std::exception& error) {
    return Verdict::judge_error(std::string("the checker failed: ") + error.what());
  }
}

// Guesses how many bytes at the start of `output` are a prompt, such as "Enter n: ". Returns two
// candidate lengths, with 0 for a guess that does not apply. The first candidate ends after the
// last ':', '?', '>' or '=' in the first 4096 bytes, and the spaces that follow. The second is the
// first line, if that line contains a lower-case letter.
inline std::array<std::size_t, 2> guess_prompt_lengths(std::string_view output) {
  const std::string_view head = output.substr(0, 4096);
  const std::size_t mark = head.find_last_of(":?>=");
  const std::size_t after_mark = head.find_first_not_of(" \t", mark + 1);
  const std::size_t newline = head.find('\n');
  constexpr std::size_t none = std::string_view::npos;
  const bool has_word = head.find_first_of("abcdefghijklmnopqrstuvwxyz") < newline;
  return {mark != none && after_mark != none ? after_mark : 0,
          has_word && newline != none ? newline : 0};
}

}  // namespace detail

// Runs `check` on texts in memory, and returns the verdict. A ReadError in the output gives a wrong
// answer. So does an output that `check` awards points to without reading it to the end. Any other
// exception gives a judge error.
template <class Check>
Verdict check_texts(Check check, std::string_view input, std::string_view output,
                    std::string_view answer = {}) {
  Verdict verdict = detail::check_once(check, input, output, answer);
  if (verdict.kind() != Verdict::Kind::wrong) return verdict;
  for (const std::size_t length : detail::guess_prompt_lengths(output)) {
    if (length > 0 && detail::check_once(check, input, output.substr(length), answer).kind() ==
                          Verdict::Kind::accepted) {
      return Verdict::reject("the right answer follows extra text, " +
                             quote(output.substr(0, length)) + "; print no prompts or labels");
    }
  }
  return verdict;
}

// Judges the files that the arguments name, reports the verdict, and returns the exit status. The
// arguments depend on the judge's protocol:
//   testlib  INPUT OUTPUT ANSWER
//   CMS      INPUT ANSWER OUTPUT
//   Kattis   INPUT ANSWER FEEDBACK_FOLDER [FLAG...], with the output on stdin
template <class Check>
int run_checker(int argc, const char* const* argv, Check check) {
  const auto judge = [&](const char* answer_path, const detail::WholeFile& output) {
    const detail::WholeFile input(argv[1]);
    if (!input.problem().empty()) return Verdict::judge_error("the input " + input.problem());
    const detail::WholeFile answer(answer_path);
    if (!answer.problem().empty()) return Verdict::judge_error("the answer " + answer.problem());
    // The judge always supplies the output file, so a missing file is never the contestant's fault.
    if (!output.was_opened()) return Verdict::judge_error("the output " + output.problem());
    if (!output.problem().empty()) return Verdict::reject("the output " + output.problem());
    return check_texts(check, input.text(), output.text(), answer.text());
  };
  if constexpr (detail::judge_protocol == detail::JudgeProtocol::cms) {
    if (argc != 4) return Verdict::judge_error("usage: checker INPUT ANSWER OUTPUT").report();
    return judge(argv[2], detail::WholeFile(argv[3])).report();
  } else if constexpr (detail::judge_protocol == detail::JudgeProtocol::kattis) {
    if (argc < 4)
      return Verdict::judge_error("usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT").report();
    return judge(argv[2], detail::WholeFile(stdin)).report(argv[3]);
  } else {
    if (argc != 4) return Verdict::judge_error("usage: checker INPUT OUTPUT ANSWER").report();
    return judge(argv[3], detail::WholeFile(argv[2])).report();
  }
}

}  // namespace arbitro
