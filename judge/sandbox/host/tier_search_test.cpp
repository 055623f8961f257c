// The other tests skip a tier that does not work. These tests check independently that the host
// really lacks such a tier, so that a bug cannot hide behind a skip.

#include "sandbox/host/tier_search.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

Tier best_tier(std::optional<Isolation> isolation = {}) {
  const Scratch files;
  return find_working_tier({build_folder() / "bin/arbitro-sandbox", files.path(), 1, isolation})
      .helpers->tier();
}

TEST(TierSearch, UsesNamespacesWhereUnshareCan) {
  const Finished unshared =
      Running({split("unshare --map-root-user --pid --net --ipc --fork --mount-proc true", ' ')})
          .wait();
  if (unshared.status != 0) GTEST_SKIP() << "unshare fails here: " << unshared.err;
  EXPECT_EQ(best_tier().isolation, Isolation::namespaces);
}

TEST(TierSearch, CanUseLandlockWhereTheKernelHasIt) {
  if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 0) {
    GTEST_SKIP() << "this kernel has no Landlock";
  }
  EXPECT_NO_THROW(best_tier(Isolation::landlock));
}

TEST(TierSearch, UsesCgroupV1WhereItIsWritable) {
  for (const char* controller : {"memory", "cpuacct", "pids"}) {
    const Path tasks = Path("/sys/fs/cgroup") / controller / "tasks";
    if (access(tasks.c_str(), W_OK) < 0) GTEST_SKIP() << tasks << " is not writable";
  }
  EXPECT_EQ(best_tier(Isolation::none).accounting, Accounting::cgroup_v1);
}

}  // namespace
}  // namespace arbitro::sandbox
