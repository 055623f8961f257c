#include "languages/executable.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace arbitro::languages {
namespace {

class ExecutableTest : public testing::Test {
 protected:
  engine::Action invoke(Bytes memory) const { return executable.invoke({.memory = memory}); }

  Language language{.run = {"{heap_mib}", "{garbage_mib}", "{stack_kib}", "{processors}"},
                    .memory_allowance = 64 * mebibyte,
                    .out_of_memory = {"no memory"},
                    .crashed = {"{source}: oops"}};
  Toolchain toolchain;
  Executable executable{.language = &language,
                        .toolchain = &toolchain,
                        .names = {{"source", {"main.x"}}},
                        .threads = false};
};

TEST_F(ExecutableTest, FlagsFollowTheLimitAndTheAllowanceComesOnTop) {
  EXPECT_THAT(invoke(256 * mebibyte).command, testing::ElementsAre("272", "16", "262144", "1"));
  EXPECT_EQ(invoke(256 * mebibyte).limits.memory, 320 * mebibyte);
  EXPECT_EQ(invoke(4 * gibibyte).command[2], "1048576");
}

TEST_F(ExecutableTest, WantOfMemoryCountsOnlyInAFailureButACrashAlways) {
  sandbox::Outcome outcome{.ending = sandbox::Ending::exited};
  outcome.errors = "no memory\nmain.x: oops\n";
  EXPECT_FALSE(executable.was_refused_memory(outcome));
  EXPECT_TRUE(executable.crashed(outcome));
  outcome.code = 1;
  EXPECT_TRUE(executable.was_refused_memory(outcome));
  outcome.errors = "wrong answer";
  EXPECT_FALSE(executable.was_refused_memory(outcome));
  EXPECT_FALSE(executable.crashed(outcome));
}

}  // namespace
}  // namespace arbitro::languages
