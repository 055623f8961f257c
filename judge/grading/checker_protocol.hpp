// How a problem's own programs are called, and what they mean by the way in which they end.
#pragma once

#include <optional>

#include "grading/test_data.hpp"
#include "languages/executable.hpp"

namespace arbitro::grading {

/// What a checker or an interactor says of one run. The number that it gave, if that is not a
/// share, is in `judgement.points`, to be weighed.
struct CheckerResult {
  Judgement judgement;
  WorkFiles feedback;                      ///< What it has left in feedback/, for the next pass.
  std::optional<engine::File> next_input;  ///< Present if it asks for another pass.
};

engine::Action checker_action(const Problem& problem, const languages::Executable& checker,
                              const TestData& test, const engine::File& output,
                              const WorkFiles& feedback);

/// For an interactor or a manager, who outlasts contestants with these limits.
engine::Action interactor_action(const Problem& problem, const languages::Executable& interactor,
                                 const TestData& test, const sandbox::RunLimits& contestant,
                                 const WorkFiles& feedback);

/// The file in which an interactor leaves what the checker is to judge.
constexpr const char* interactor_log = "output";

/// Whatever the protocol does not provide for is JE. `role` is what to call the program.
CheckerResult read_checker_result(const Problem& problem, std::string_view role,
                                  const languages::Executable& program,
                                  const engine::Action& action, const engine::ActionResult& result);

engine::Action validator_action(Protocol protocol, const languages::Executable& validator,
                                const engine::File& input, const ValidatorCall& call);
bool validator_accepts(Protocol protocol, const sandbox::Outcome& outcome);

/// A program's stderr as a message: printable and short.
std::string message_from(std::string_view errors);

/// A sentence about how `who` failed, followed by its stderr.
std::string failure_of(std::string_view who, const engine::Action& action,
                       const sandbox::Outcome& outcome);

}  // namespace arbitro::grading
