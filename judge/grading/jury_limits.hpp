#pragma once

#include "sandbox/outcome.hpp"

namespace arbitro::grading {

/// The limits for generators, validators, group graders, and the solution that writes the tests'
/// expected answers. A program that exceeds one is stopped, and its run counts as failed.
constexpr sandbox::RunLimits preparation_limits{std::chrono::seconds(60), std::chrono::seconds(60),
                                                4 * gibibyte, gibibyte};

}  // namespace arbitro::grading
