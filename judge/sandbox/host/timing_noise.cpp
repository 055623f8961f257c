#include "sandbox/host/timing_noise.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"

namespace arbitro::sandbox {

std::vector<std::string> timing_noise(const Path& root) {
  const auto setting = [&](const std::string& path) {
    return std::string(trim(try_read(root / path).value_or("")));
  };
  const std::string cpu = "sys/devices/system/cpu/";
  const std::string governor = setting(cpu + "cpu0/cpufreq/scaling_governor");
  const std::string quota = setting("sys/fs/cgroup/cpu.max");
  const double load = std::strtod(setting("proc/loadavg").c_str(), nullptr);

  std::vector<std::string> noise;
  const auto note = [&](bool present, std::string text) {
    if (present) noise.push_back(std::move(text));
  };
  note(!governor.empty() && governor != "performance",
       fmt::format(
           "the clock speed follows the load ({}): sudo cpupower frequency-set -g performance",
           governor));
  note(
      setting(cpu + "intel_pstate/no_turbo") == "0" || setting(cpu + "cpufreq/boost") == "1",
      "turbo boost is on, so a lone program runs faster than several: turn it off in the firmware");
  note(setting(cpu + "smt/active") == "1",
       "two threads share each core: use -j with half the number of processors");
  note(!setting("sys/devices/cpu_atom/cpus").empty(),
       "there are fast and slow cores: keep to the fast ones with taskset");
  note(contains(setting("proc/cpuinfo"), " hypervisor"),
       "this is a virtual machine, whose processors other guests may share");
  note(contains(setting("sys/kernel/mm/transparent_hugepage/enabled"), "[always]"),
       "huge pages are always on, which varies time and inflates memory: echo madvise | sudo tee "
       "/sys/kernel/mm/transparent_hugepage/enabled");
  note(contains(setting("proc/swaps"), "\n"),
       "swap is on, so a program's pages may be put away: sudo swapoff -a");
  note(!quota.empty() && !quota.starts_with("max"),
       "a CPU quota throttles this container: keep -j below it");
  note(load > static_cast<double>(processor_count()) / 2,
       fmt::format("other work is running: the load is {:.1f} on {}", load,
                   counted(processor_count(), "processor")));
  return noise;
}

}  // namespace arbitro::sandbox
