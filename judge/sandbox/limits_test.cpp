#include <unistd.h>

#include <csignal>

#include "support/sandbox_fixture.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

using namespace std::chrono_literals;
using testing::HasSubstr;

class Limit : public SandboxTest {
 protected:
  Descriptor zeros(Bytes size) const {
    Descriptor file = open_file(files / "zeros", O_RDWR | O_CREAT);
    checked(ftruncate(file.get(), size), "size a file");
    return file;
  }
};

TEST_P(Limit, ExitStatusAndSignalAreToldApart) {
  const Result exited = run("exit", SIGABRT);
  EXPECT_EQ(exited.ending, Ending::exited);
  EXPECT_EQ(exited.code, SIGABRT);
  const Result aborted = run("abort");
  EXPECT_EQ(aborted.ending, Ending::signalled);
  EXPECT_THAT(describe(aborted, request.limits),
              HasSubstr("SIGABRT (aborted, as by a failed assert"));
}

TEST_P(Limit, SpinningIsStoppedSoonAfterATenthOverTheLimit) {
  request.limits.cpu = 200ms;
  Duration least = 1h;
  // A busy host can delay the helper, so only the best of several runs must be stopped promptly.
  for (int tries = 0; tries < 50 && least > 270ms; ++tries) {
    const Result result = run("spin", 20'000);
    EXPECT_EQ(result.ending, Ending::cpu_limit);
    EXPECT_TRUE(result.stopped);
    least = std::min(least, result.cpu);
  }
  EXPECT_GE(least, 220ms);
  EXPECT_LE(least, 270ms);
}

TEST_P(Limit, CpuTimeIsSummedOverThreads) {
  request.limits.cpu = 200ms;
  EXPECT_EQ(run("spin-in-threads", 80).ending, Ending::cpu_limit);
}

TEST_P(Limit, CpuTimeIsSummedOverChildrenThatAreNeverWaitedFor) {
  request.limits.cpu = 200ms;
  const Result result = run("spin-in-orphans", 80);
  if (!polls()) {
    EXPECT_EQ(result.ending, Ending::cpu_limit);
  } else {
    EXPECT_EQ(result.code, GetParam().isolation == Isolation::none ? 0 : 8) << "8: fork is refused";
  }
  EXPECT_EQ(result.fork_refused, polls() && GetParam().isolation != Isolation::none);
}

TEST_P(Limit, SleepingEndsAtTheWallLimitAsIdle) {
  request.limits.wall = 200ms;
  const Result result = run("sleep", 50'000);
  EXPECT_EQ(result.ending, Ending::wall_limit);
  EXPECT_GE(result.wall, 200ms);
  EXPECT_THAT(describe(result, request.limits), HasSubstr("idle"));
}

TEST_P(Limit, AProgramThatWantsTheProcessorIsNotIdle) {
  request.limits.wall = 200ms;
  const Result result = run("spin", 300);
  EXPECT_TRUE(result.succeeded()) << result.ending;
  EXPECT_GT(result.wall, request.limits.wall);
  EXPECT_GT(result.cpu, request.limits.wall);
}

TEST_P(Limit, TooMuchMemoryOfAnyKindIsTheMemoryLimit) {
  for (const char* deed :
       {"touch", "touch-static", "touch-shared", "recurse", "recurse-in-thread"}) {
    EXPECT_EQ(run(deed, 300).ending, Ending::memory_limit) << deed;
  }
}

TEST_P(Limit, MemoryIsJudgedCloseToTheLimit) {
  request.limits.output = 64 * mebibyte;  // A high output limit must not add to the memory limit.
  const Result under = run("touch", 58);
  EXPECT_TRUE(under.succeeded()) << under.ending;
  EXPECT_GE(under.memory, 57 * mebibyte);
  EXPECT_EQ(run("touch", 70).ending, Ending::memory_limit);
}

TEST_P(Limit, MemoryIsSummedOverProcesses) {
  request.trusted = true;
  EXPECT_EQ(run("touch-in-children", 30).ending, Ending::memory_limit);
}

TEST_P(Limit, TheJudgesOwnMemoryIsNotCharged) {
  const std::string ballast(100 * mebibyte, 'x');
  Sandbox late({build_folder() / "bin" / "arbitro-sandbox", files / "scratch", 1,
                GetParam().isolation, GetParam().accounting});
  EXPECT_LT(late.run(request_for("exit", "0")).outcome.memory, std::ssize(ballast) / 10);
}

TEST_P(Limit, TheStackMayTakeNearlyAllTheMemory) {
  EXPECT_TRUE(run("recurse", 50).succeeded());
  EXPECT_TRUE(run("recurse-in-thread", 50).succeeded());
}

TEST_P(Limit, AddressSpaceIsNotMemory) { EXPECT_TRUE(run("reserve", 16'384).succeeded()); }

TEST_P(Limit, InputIsNotMemory) {
  const Descriptor input = zeros(100 * mebibyte);
  request.standard_input = input.get();
  request.inputs["in"] = input.get();
  for (const Result& result : {run("count-stdin"), run("count-file", "in")}) {
    EXPECT_TRUE(result.succeeded()) << result.ending;
    EXPECT_EQ(result.printed, "104857600\n");
  }
  const Result mapped = run("map-stdin", 100 * mebibyte);
  EXPECT_TRUE(mapped.succeeded()) << mapped.ending;
  EXPECT_EQ(mapped.printed, "mapped\n");
}

TEST_P(Limit, OutputIsNotMemory) {
  request.limits.output = 128 * mebibyte;
  request.outputs = {"out"};
  const Result streamed = run("print", 100 * mebibyte);
  EXPECT_TRUE(streamed.succeeded()) << streamed.ending;
  EXPECT_EQ(streamed.printed.size(), 100 * mebibyte);
  const Result named = run("write-file", 100 * mebibyte);
  ASSERT_TRUE(named.succeeded()) << named.ending;
  EXPECT_EQ(size_of(named.outputs.at("out").get()), 100 * mebibyte);
  EXPECT_LT(named.memory, 16 * mebibyte);
}

TEST_P(Limit, OutputIsLimitedToTheByte) {
  for (const char* deed : {"print", "print-errors", "write-file", "write-file-regardless"}) {
    EXPECT_TRUE(run(deed, mebibyte).succeeded()) << deed;
    EXPECT_EQ(run(deed, mebibyte + 1).ending, Ending::output_limit) << deed;
  }
}

TEST_P(Limit, EndlessOutputIsCutOff) {
  const Result printed = run("print", 4 * gibibyte);
  EXPECT_EQ(printed.ending, Ending::output_limit);
  EXPECT_EQ(printed.printed.size(), mebibyte);
  const Result errors = run("print-errors", 4 * gibibyte);
  EXPECT_EQ(errors.ending, Ending::output_limit);
  EXPECT_LE(errors.errors.size(), 64 * kibibyte);
}

TEST_P(Limit, FilesCountTogetherEvenWithoutNames) {
  EXPECT_EQ(run("write-files", 100 * kibibyte).ending, Ending::output_limit);
  EXPECT_EQ(run("write-nameless-files", 100 * kibibyte).ending, Ending::output_limit);
  EXPECT_EQ(run("map-nameless-files", 100 * kibibyte).ending, Ending::output_limit);
}

TEST_P(Limit, CountlessFilesOrFoldersAreTheOutputLimit) {
  EXPECT_TRUE(run("make-files", 100).succeeded());
  EXPECT_EQ(run("make-files", 20'000).ending, Ending::output_limit);
  EXPECT_EQ(run("nest-folders", 3'000).ending, Ending::output_limit);
}

TEST_P(Limit, ManyProcessesOrThreadsAreStopped) {
  request.trusted = true;
  request.limits.memory = gibibyte;
  EXPECT_EQ(run("fork-many").ending, Ending::process_limit);
  EXPECT_EQ(run("thread-many").ending, Ending::process_limit);
}

INSTANTIATE_TEST_SUITE_P(, Limit, every_tier(), tier_name);

}  // namespace
}  // namespace arbitro::sandbox
