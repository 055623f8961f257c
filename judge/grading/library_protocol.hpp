// Makes a problem's programs that use the header libraries follow the problem's protocol.
#pragma once

#include "languages/sources.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Defines the header libraries' macro for `protocol`, if the program hands its arguments to a
/// `run_*` function and returns the result. A program that changes either adapts itself to the
/// protocol, and relies on the function following testlib's.
void select_library_protocol(Protocol protocol, languages::Sources& sources);

}  // namespace arbitro::grading
