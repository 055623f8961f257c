#include "worker/sandbox_share.hpp"

#include <atomic>
#include <thread>

#include <gtest/gtest.h>

#include "base/os/sleep.hpp"
#include "support/command.hpp"

namespace arbitro::worker {
namespace {

/// A job whose tests run until they are cancelled.
class EndlessJob {
 public:
  EndlessJob(SandboxShare& share, contest::Id user, int tests) : job_(share, user) {
    for (int count = 0; count < tests; ++count) {
      threads_.emplace_back([this](const std::stop_token& stop) {
        EXPECT_THROW(job_.run(std::bind_front(&EndlessJob::run_test, this), stop), Cancelled);
      });
    }
  }

  bool comes_to_run(int count) const {
    return test::eventually([&] { return running_ == count; });
  }
  int starts() const { return starts_; }

 private:
  void run_test(const std::stop_token& stop) {
    ++starts_;
    ++running_;
    sleep_unless_stopped(std::chrono::hours(1), stop);
    --running_;
    throw Cancelled();
  }

  SandboxShare::Job job_;
  std::atomic<int> running_ = 0;
  std::atomic<int> starts_ = 0;
  std::vector<std::jthread> threads_;
};

TEST(SandboxShares, AreEqualAndGoBackToALoneUser) {
  SandboxShare share(3);
  const EndlessJob first(share, 1, 6);
  EXPECT_TRUE(first.comes_to_run(6));
  {
    const EndlessJob other(share, 2, 6);
    const EndlessJob second(share, 1, 6);
    EXPECT_TRUE(first.comes_to_run(2));
    EXPECT_TRUE(other.comes_to_run(1));
    EXPECT_EQ(second.starts(), 0);
  }
  EXPECT_TRUE(first.comes_to_run(6));
  EXPECT_EQ(first.starts(), 6 + 4);
}

TEST(SandboxShares, AreNeverEmpty) {
  SandboxShare share(1);
  const EndlessJob first(share, 1, 1);
  EXPECT_TRUE(first.comes_to_run(1));
  const EndlessJob other(share, 2, 3);
  EXPECT_TRUE(other.comes_to_run(1));
  EXPECT_EQ(first.starts(), 1);
}

TEST(SandboxShares, PassOnACancellationThatTheyDidNotAskFor) {
  SandboxShare share(2);
  const SandboxShare::Job job(share, 1);
  EXPECT_THROW(job.run([](const std::stop_token& /*stop*/) { throw Cancelled(); }, {}), Cancelled);
}

}  // namespace
}  // namespace arbitro::worker
