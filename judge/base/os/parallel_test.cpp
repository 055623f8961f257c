#include "base/os/parallel.hpp"

#include <atomic>
#include <thread>

#include <gmock/gmock.h>

namespace arbitro::inline base {
namespace {

TEST(Parallel, DoesEachIndexOnce) {
  std::vector<int> done(1000);
  parallel_for(done.size(), 4, [&](std::size_t index) { ++done[index]; });
  EXPECT_THAT(done, testing::Each(1));
}

TEST(Parallel, ThrowsForTheLowestIndexEvenIfThatFailsLast) {
  std::atomic<bool> later_failed = false;
  const auto work = [&](std::size_t index) {
    while (index == 0 && !later_failed) std::this_thread::yield();
    later_failed = true;
    throw std::runtime_error(std::to_string(index));
  };
  EXPECT_THAT([&] { parallel_for(2, 2, work); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
}

}  // namespace
}  // namespace arbitro::inline base
