// The testlib, CMS and Kattis protocols for checkers, interactors and validators. A protocol
// defines which arguments and files such a program gets, and what its exit status and output mean.
#pragma once

#include <optional>

#include "grading/test_data.hpp"
#include "languages/executable.hpp"

namespace arbitro::grading {

/// The result that a checker or an interactor reports for one run. If the program gave a number of
/// points rather than a fraction of full marks, the number is in `judgement.points`, for
/// scoring::apply_points_rule() to interpret.
struct CheckerResult {
  Judgement judgement;
  /// The files that the program left in feedback/. They are given back to it in the next pass.
  WorkFiles feedback;
  /// The input of the next pass, if the program asks for another pass.
  std::optional<engine::File> next_input;
};

engine::Action checker_action(const Problem& problem, const languages::Executable& checker,
                              const TestData& test, const engine::File& output,
                              const WorkFiles& feedback);

/// Builds the action that runs an interactor or a manager. `contestant` holds the limits of each
/// contestant process. The action gets longer time limits, so that the contestants time out first.
engine::Action interactor_action(const Problem& problem, const languages::Executable& interactor,
                                 const TestData& test, const sandbox::RunLimits& contestant,
                                 const WorkFiles& feedback);

/// The name of the file that an interactor writes for the checker to judge.
constexpr const char* interactor_log = "output";

/// Interprets a finished run of a checker or an interactor. Any behaviour that the protocol does
/// not define gives the verdict JE. `role` names the program in messages, for example "checker".
CheckerResult read_checker_result(const Problem& problem, std::string_view role,
                                  const languages::Executable& program,
                                  const engine::Action& action, const engine::ActionResult& result);

engine::Action validator_action(Protocol protocol, const languages::Executable& validator,
                                const engine::File& input, const ValidatorCall& call);
bool validator_accepts(Protocol protocol, const sandbox::Outcome& outcome);

/// Turns a program's stderr into a short, printable message.
std::string stderr_message(std::string_view errors);

/// Returns a sentence that says how the program named `who` failed, followed by its stderr.
std::string describe_failure(std::string_view who, const engine::Action& action,
                             const sandbox::Outcome& outcome);

}  // namespace arbitro::grading
