// What can be done with an input that a user brings.
#pragma once

#include "grading/attempt.hpp"

namespace arbitro::grading {

/// Validates the bytes as they are: once in general, and once for each subtask.
Validation validate_input(JuryPrograms& jury, const engine::File& input);

/// Reads an input however it was saved, dropping trailing blanks if the validator wants that.
/// Throws UsageError if it is not valid even then.
/// The error calls the file `name`.
engine::File read_valid_input(JuryPrograms& jury, const Path& path, const std::string& name);

/// Runs a submission under the problem's limits, without checking its output.
TrialRun try_submission(JuryPrograms& jury, const Program& submission, const engine::File& input,
                        Duration time_limit, bool transcribed);

}  // namespace arbitro::grading
