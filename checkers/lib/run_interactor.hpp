// Provides the body of main() for an interactor. An interactor is a function with this signature:
//   Verdict interact(LenientReader& input, Conversation& solution, LenientReader& answer)
#pragma once

#include <csignal>
#include <cstdio>
#include <exception>
#include <string>

#include "conversation.hpp"
#include "judge_protocol.hpp"
#include "lenient_reader.hpp"
#include "verdict.hpp"
#include "whole_file.hpp"

namespace arbitro {
namespace detail {

// `answer_path` is null if the judge passes no answer.
template <class Interact>
Verdict interact_once(Interact& interact, const WholeFile& input_file, const char* answer_path,
                      std::FILE* from_solution, std::FILE* to_solution) {
  const WholeFile answer_file(answer_path == nullptr ? "/dev/null" : answer_path);
  if (!input_file.problem().empty())
    return Verdict::judge_error("the input " + input_file.problem());
  if (answer_path != nullptr && !answer_file.problem().empty())
    return Verdict::judge_error("the answer " + answer_file.problem());
  try {
    LenientReader input(input_file.text(), Source::input);
    LenientReader answer(answer_file.text(), Source::answer);
    Conversation solution(from_solution, to_solution);
    return interact(input, solution, answer);
  } catch (const ReadError& error) {
    if (error.source() == Source::output) return Verdict::reject(error.what());
    const std::string file = error.source() == Source::input ? "input" : "answer";
    return Verdict::judge_error("the " + file + " is faulty: " + error.what());
  } catch (const std::exception& error) {
    return Verdict::judge_error(std::string("the interactor failed: ") + error.what());
  }
}

}  // namespace detail

// Talks to the solution, reports the verdict, and returns the exit status. The arguments depend on
// the judge's protocol:
//   testlib  INPUT OUTPUT [ANSWER]
//   Kattis   INPUT ANSWER FEEDBACK_FOLDER [FLAG...]
//   CMS      FROM_SOLUTION TO_SOLUTION, with the input on stdin
// CMS has no interactors, so there the program is the manager of one process, and gets no answer.
template <class Interact>
int run_interactor(int argc, const char* const* argv, Interact interact) {
  // A solution that exits early must get a verdict, and not end the interactor.
  std::signal(SIGPIPE, SIG_IGN);
  if constexpr (detail::judge_protocol == detail::JudgeProtocol::cms) {
    if (argc != 3)
      return Verdict::judge_error("usage: manager FROM_SOLUTION TO_SOLUTION < INPUT").report();
    // Opening a FIFO waits for the other side, and CMS opens the solution's stdin first.
    std::FILE* to = std::fopen(argv[2], "w");
    std::FILE* from = to == nullptr ? nullptr : std::fopen(argv[1], "r");
    if (from == nullptr) return Verdict::judge_error("the FIFOs cannot be opened").report();
    return detail::interact_once(interact, detail::WholeFile(stdin), nullptr, from, to).report();
  } else if constexpr (detail::judge_protocol == detail::JudgeProtocol::kattis) {
    if (argc < 4)
      return Verdict::judge_error("usage: interactor INPUT ANSWER FEEDBACK_FOLDER").report();
    return detail::interact_once(interact, detail::WholeFile(argv[1]), argv[2], stdin, stdout)
        .report(argv[3]);
  } else {
    if (argc < 3) return Verdict::judge_error("usage: interactor INPUT OUTPUT [ANSWER]").report();
    const char* answer = argc > 3 ? argv[3] : nullptr;
    return detail::interact_once(interact, detail::WholeFile(argv[1]), answer, stdin, stdout)
        .report();
  }
}

}  // namespace arbitro
