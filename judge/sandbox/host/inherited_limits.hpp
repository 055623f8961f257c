// Sandboxed programs inherit the hard resource limits (ulimit) that the judge was started with.
// These functions keep such a limit from silently causing a wrong verdict.
#pragma once

#include <string>
#include <vector>

#include "sandbox/outcome.hpp"

namespace arbitro::sandbox {

/// Raises this process's resource limits as far as its privileges allow.
void lift_inherited_limits();

/// Returns the `ulimit` option, such as "ulimit -s", of each hard limit that is still finite.
std::vector<std::string> inherited_limits();

/// Throws HostFault if the run may have failed because of an inherited hard limit rather than
/// because of `limits`.
void throw_if_due_to_inherited_limit(const Outcome& outcome, const RunLimits& limits);

}  // namespace arbitro::sandbox
