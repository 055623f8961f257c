// The hard resource limits (ulimit) that the judge was started with bind its programs too.
#pragma once

#include <string>
#include <vector>

#include "sandbox/outcome.hpp"

namespace arbitro::sandbox {

/// Raises this process's limits as far as it may.
void lift_inherited_limits();

/// The `ulimit` options of those that are still finite.
std::vector<std::string> inherited_limits();

/// Throws HostFault if one of them, rather than `limits`, may be why the run failed.
void rule_out_inherited_limits(const Outcome& outcome, const RunLimits& limits);

}  // namespace arbitro::sandbox
