// These tests run the judge on hosts that lack a feature or a resource.

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Host : public Workspace {
 protected:
  Host() {
    write_sum_problem();
    files.write("a.c", sum_in_c);
  }

  Finished refusing(const std::string& what, std::vector<std::string> arguments) const {
    Launch wrapped = launch(std::move(arguments));
    wrapped.command.insert(wrapped.command.begin(), {build_folder() / "tests/refusing", what});
    return Running(wrapped).wait();
  }
};

TEST_F(Host, WithoutNamespacesFallsBackToLandlockAndSaysWhy) {
  const Finished probe = arbitro({"grade", "sum", "a.c", "--isolation", "landlock"});
  if (probe.status == 3) GTEST_SKIP() << probe.err;
  const Finished graded = refusing("namespaces", {"grade", "sum", "a.c", "--json"});
  EXPECT_EQ(graded.at("/verdict"), "AC");
  EXPECT_EQ(graded.at("/sandbox/isolation"), "landlock");
  const Finished doctor = refusing("namespaces", {"doctor", "--json"});
  EXPECT_EQ(doctor.status, 0) << doctor;
  EXPECT_EQ(doctor.at("/unavailable/0/tier"), "namespaces");
  EXPECT_THAT(doctor.at("/unavailable/0/reason"), HasSubstr("Operation not permitted"));
  EXPECT_NE(doctor.at("/unavailable/0/remedy"), "");
  EXPECT_EQ(refusing("namespaces", {"grade", "sum", "a.c", "--isolation", "namespaces"}).status, 3);
}

TEST_F(Host, WithNoIsolationRefusesUnlessAskedByName) {
  const Finished refused = refusing("isolation", {"grade", "sum", "a.c"});
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("no isolation"), HasSubstr("remedy:"),
                                 HasSubstr("--isolation none")));
  EXPECT_EQ(refusing("isolation", {"doctor"}).status, 3);
  const Finished asked =
      refusing("isolation", {"grade", "sum", "a.c", "--isolation", "none", "--json"});
  EXPECT_EQ(asked.at("/verdict") + " " + asked.at("/sandbox/isolation"), "AC none");
}

TEST_F(Host, WithAHardStackLimitNeverBlamesTheProgramForIt) {
  files.write("deep.c",
              "int deep(int n) { volatile char a[999] = {0}; return n ? deep(n - 1) + a[1] : 0; }\n"
              "int main(void) { return deep(50000); }");
  Launch limited = launch({"run", "sum", "deep.c", "--input", "a.c"});
  EXPECT_EQ(Running(limited).wait().status, 0);
  limited.command.insert(limited.command.begin(), {"prlimit", "--stack=8388608"});
  const Finished ran = Running(limited).wait();
  if (ran.status == 0) GTEST_SKIP() << "this user may lift the limit, and it was lifted";
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("ulimit -s"));
}

TEST_F(Host, UnderPollingBlamesARefusedForkOnlyIfTheProgramTriedOne) {
  common_options = {"--accounting", "polling"};
  const Finished forked =
      grade("a.c", "#include <unistd.h>\nint main(void) { return fork() < 0; }");
  if (forked.status == 3) GTEST_SKIP() << forked.err;
  EXPECT_EQ(forked.at("/verdict"), "RTE");
  EXPECT_THAT(forked.at("/tests/0/message"), HasSubstr("it tried to start a process"));

  const Finished pretended = grade("a.c", R"(#include <stdio.h>
int main(void) { fputs("fork: Function not implemented\n", stderr); return 1; })");
  EXPECT_EQ(pretended.at("/verdict"), "RTE");
  EXPECT_EQ(pretended.at("/tests/0/message"), "the program exited with status 1");
}

TEST_F(Host, WithAnUnusableCacheSaysWhatToSet) {
  environment["ARBITRO_CACHE"] = files / "a.c/cache";
  const Finished refused = arbitro({"grade", "sum", "a.c"});
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, HasSubstr("set ARBITRO_CACHE"));
}

TEST_F(Host, WithAFullDiskFaultsWithTheCauseAndThenRecovers) {
  // A small tmpfs in a mount namespace of its own stands in for the disk.
  const Path script =
      files.write("full.sh", R"(mkdir cache && mount -t tmpfs -o size=16m disk cache || exit 77
for free in 0 8 100 500 1200; do
  head -c $(((16384 - free) * 1024)) /dev/zero >cache/filler 2>/dev/null
  echo "/* $free */" >>a.c
  "$@" -q 2>&1; echo "status $?"
  rm cache/filler
  "$@" -q 2>&1; echo "status $?"
  rm -r cache/v1
done)");
  for (const char* isolation : {"namespaces", "landlock"}) {
    Launch wrapped = launch({"grade", "sum", "a.c", "--isolation", isolation});
    if (Running(wrapped).wait().status == 3) continue;
    remove_folder(files / "cache");
    wrapped.command.insert(wrapped.command.begin(),
                           {"unshare", "--map-root-user", "--mount", "sh", script});
    const Finished rounds = Running(wrapped).wait();
    if (rounds.status != 0) GTEST_SKIP() << "this host cannot mount a small disk: " << rounds.err;
    EXPECT_THAT(
        rounds.out,
        testing::MatchesRegex(
            "(error: [^|]*No space left on device[^|]*status 3\nAC 100/100\nstatus 0\n){4}.*"));
    EXPECT_THAT(rounds.out, testing::Not(HasSubstr("status 1")));
  }
}

}  // namespace
}  // namespace arbitro::test
