#include "sandbox/host/timing_noise.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

using testing::HasSubstr;

TEST(TimingNoise, NamesOnlyWhatTheHostHas) {
  const Scratch root;
  root.write("proc/swaps", "Filename Type Size\n");
  root.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "performance\n");
  EXPECT_THAT(timing_noise(root.path()), testing::IsEmpty());
  root.write("proc/swaps", "Filename Type Size\n/swap file 100\n");
  root.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "powersave\n");
  root.write("sys/devices/system/cpu/smt/active", "1\n");
  EXPECT_THAT(timing_noise(root.path()),
              testing::ElementsAre(HasSubstr("powersave"), HasSubstr("share each core"),
                                   HasSubstr("swapoff")));
}

}  // namespace
}  // namespace arbitro::sandbox
