// Meters that measure and limit through cgroups, which they make beneath the given ones and remove.
#pragma once

#include "sandbox/helper/meter.hpp"

namespace arbitro::sandbox {

MeterFactory cgroup_v1_meters(const std::vector<std::string>& parents);
MeterFactory cgroup_v2_meters(const std::string& parent);

}  // namespace arbitro::sandbox
