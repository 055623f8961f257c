// Makes a problem's programs that use the header libraries follow the problem's protocol.
#pragma once

#include "languages/sources.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Returns whether a source hands its arguments to one of the header libraries' `run_*` functions,
/// and returns the result. A program that changes either adapts itself to the protocol, and relies
/// on the function following testlib's.
bool returns_library_result(const std::string& source);

/// Defines the libraries' macro for `protocol`, if returns_library_result() holds for the program
/// and its main file defines no such macro itself.
void select_library_protocol(Protocol protocol, languages::Sources& sources);

/// Returns whether select_library_protocol() has defined the macro for `protocol`.
bool selects_library_protocol(Protocol protocol, const languages::Sources& sources);

/// Returns the line that defines the macro, for a source that is compiled without Arbitro's flags.
std::string library_protocol_line(Protocol protocol);

}  // namespace arbitro::grading
