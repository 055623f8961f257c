// Validates an input that a user supplies, and runs a submission on it.
#pragma once

#include "grading/attempt.hpp"

namespace arbitro::grading {

/// Validates the input unchanged: once with the problem's general validator calls, and once with
/// each subtask's.
Validation validate_input(JuryPrograms& jury, const engine::File& input);

/// Reads and validates an input file, normalising its encoding and line endings. If the validator
/// rejects it, tries again without trailing whitespace. Throws UsageError if the input is still
/// invalid; the message refers to the file as `name`.
engine::File read_valid_input(JuryPrograms& jury, const Path& path, const std::string& name);

/// Runs a submission under the problem's limits, without checking its output.
TrialRun try_submission(JuryPrograms& jury, const Program& submission, const engine::File& input,
                        Duration time_limit, bool transcribed);

}  // namespace arbitro::grading
