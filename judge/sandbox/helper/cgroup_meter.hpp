// Meters that measure and limit a program through cgroups. They create their cgroups under the
// given parents, and remove them afterwards.
#pragma once

#include "sandbox/helper/meter.hpp"

namespace arbitro::sandbox {

MeterFactory cgroup_v1_meters(const std::vector<std::string>& parents);
MeterFactory cgroup_v2_meters(const std::string& parent);

}  // namespace arbitro::sandbox
