#include "sandbox/helper/meter.hpp"

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"
#include "sandbox/helper/cgroup_meter.hpp"
#include "sandbox/helper/polling_meter.hpp"

namespace arbitro::sandbox {

MeterFactory meter_factory(const HelperSetup& setup) {
  switch (setup.tier.accounting) {
    case Accounting::cgroup_v2:
      return cgroup_v2_meters(setup.cgroup_parents.at(0));
    case Accounting::cgroup_v1:
      return cgroup_v1_meters(setup.cgroup_parents);
    case Accounting::polling:
      break;
  }
  if (!try_read("/proc/thread-self/children")) throw_system_fault("list processes in /proc");
  return make_polling_meter;
}

}  // namespace arbitro::sandbox
