// These tests run a manager and two processes, over stdio and over FIFOs, under each isolation.

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using IsolationAndIo = std::tuple<std::string, std::string>;

class TwoProcesses : public Workspace, public testing::WithParamInterface<IsolationAndIo> {
 protected:
  void SetUp() override {
    common_options = {"--isolation", std::get<0>(GetParam())};
    files.write("sum/testcases/1.in", "7\n");
    limit_time("10s");
    manage(R"(
word = input()
for i in 0, 1:
  print(word, file=to[i], flush=True)
  word = of[i].readline().strip()
  if not word: sys.exit(f'no reply from {i}')
if word != '701': sys.exit('got ' + word)
)");
    const Finished probe = arbitro({"check", "sum", "--outputs", "."});
    if (probe.status == 3) GTEST_SKIP() << probe.err;
  }

  void limit_time(const std::string& time) const {
    files.write("sum/problem.yaml",
                "format: 1\ntype: communication\nmanager: manager.py\nprocesses: 2\nprocess_io: " +
                    std::get<1>(GetParam()) + "\nlimits: {time: " + time + "}\n");
  }

  /// Writes the manager. Its `code` reads from the files in the list `of`, and writes to those in
  /// `to`.
  void manage(const std::string& code) const {
    files.write("sum/checkers/manager.py",
                "import sys\nof = [open(name) for name in sys.argv[1::2]]\n"
                "to = [open(name, 'w') for name in sys.argv[2::2]]\n" +
                    code);
  }

  /// Grades a shell script, and returns the verdict and the message. The script finds its process
  /// number in $me. It runs `before` first, and then opens any FIFOs as its stdin and stdout.
  std::string result_of(const std::string& script, const std::string& before = "") const {
    const bool fifos = std::get<1>(GetParam()) == "fifos";
    const Finished graded = grade("a.sh", (fifos ? "me=$3\n" : "me=$1\n") + before +
                                              (fifos ? "\nexec <$1 >$2\n" : "\n") + script + "\n");
    return graded.at("/verdict") + ": " + graded.at("/tests/0/message");
  }

  const std::string relay = "read word; echo $word$me";
};

TEST_P(TwoProcesses, KnowTheirNumbersAndAreJudgedByTheManager) {
  EXPECT_EQ(result_of(relay), "AC: ");
  EXPECT_EQ(result_of("read word; echo $word"), "WA: got 7");
}

TEST_P(TwoProcesses, SeeTheEndWhenTheManagerClosesItsFifoAndTheOtherWayRound) {
  manage(R"(
print('a\nb', file=to[0])
for one in to: one.close()
said = [one.read() for one in of]
if said != ['2\n', '0\n']: sys.exit(str(said))
)");
  EXPECT_EQ(result_of("n=0; while read line; do n=$((n + 1)); done; echo $n"), "AC: ");
}

TEST_P(TwoProcesses, MayCloseTheirOutputAndGoOn) {
  manage("for i in 0, 1: print(of[i].read(), file=to[i], flush=True)\n");
  EXPECT_EQ(result_of("echo $me; exec >&-; read word; [ $word = $me ]"), "AC: ");
}

TEST_P(TwoProcesses, ExchangeMoreThanAPipeHolds) {
  manage(R"(
text = ''.join(f'{i}\n' for i in range(100000))
for i in 0, 1:
  to[i].write(text)
  to[i].close()
  if of[i].read() != text: sys.exit('changed')
)");
  EXPECT_EQ(result_of("exec /usr/bin/sort -n"), "AC: ");
}

TEST_P(TwoProcesses, AManagerMayWriteToOneThatHasEnded) {
  manage("for one in to: print('x' * 1000000, file=one, flush=True)\n");
  EXPECT_EQ(result_of("", "exit"), "AC: ");
}

TEST_P(TwoProcesses, OneThatFailsIsNamedEvenIfTheManagerIsContent) {
  EXPECT_THAT(result_of(relay, "[ $me = 1 ] && kill -SEGV $$"),
              AllOf(StartsWith("RTE: as process 1, "), HasSubstr("SIGSEGV")));
  EXPECT_EQ(result_of(relay + "; exit $((3 * me))"),
            "RTE: as process 1, the program exited with status 3");
}

TEST_P(TwoProcesses, OneThatEndsWithoutOpeningAnythingIsWrong) {
  EXPECT_EQ(result_of(relay, "[ $me = 0 ] && exit"), "WA: no reply from 0");
}

TEST_P(TwoProcesses, OneThatSleepsIsStopped) {
  limit_time("100ms");
  EXPECT_THAT(result_of(relay, "[ $me = 1 ] && exec /bin/sleep 100"),
              AllOf(StartsWith("TLE: "), HasSubstr("idle")));
}

TEST_P(TwoProcesses, ACrashIsNotHiddenByAnotherThatWaits) {
  limit_time("100ms");
  EXPECT_THAT(result_of("read word; read more", "[ $me = 1 ] && exit 3"),
              StartsWith("RTE: as process 1, "));
}

TEST_P(TwoProcesses, ShareTheTimeLimit) {
  manage("for one in of: one.read()\n");
  const std::string spin =
      "#include <time.h>\n"
      "int main(void) { while (clock() < 200000) for (volatile int i = 0; i < 9999; ++i); }";
  EXPECT_GE(std::stod(grade("a.c", spin).at("/tests/0/cpu_ms")), 390);
  limit_time("320ms");
  const Finished graded = grade("a.c", spin);
  EXPECT_EQ(graded.at("/verdict"), "TLE");
  EXPECT_THAT(graded.at("/tests/0/message"), HasSubstr("the processes together"));
}

TEST_P(TwoProcesses, ShareNoFileWithEachOtherOrTheManager) {
  manage(R"(
print('go', file=to[0], flush=True)
own_note = of[0].readline().strip()
print(own_note, file=to[1], flush=True)
sys.exit('saw: ' + of[1].readline())
)");
  const std::string outside = "'" + (files / "note").string() + "'";
  EXPECT_EQ(
      result_of("read path\nif [ $me = 0 ]; then\n echo x >note || exit 1\n echo x >" + outside +
                "\n echo \"$PWD/note\"; read end; exit 0\nfi\n"
                "for file in note \"$path\" input " +
                outside + "; do read x <\"$file\" && seen+=$file; done; echo \"[$seen]\""),
      "WA: saw: []");
}

TEST_P(TwoProcesses, AreNotBlamedForFailingOnceTheManagerHasCrashedOrRejected) {
  manage("for one in to: one.close()\nsys.exit('no')\n");
  EXPECT_EQ(result_of("read word || exit 1"), "WA: no");
  manage("raise RuntimeError('oops')\n");
  EXPECT_THAT(result_of("read word || exit 1"),
              AllOf(StartsWith("JE: the manager"), HasSubstr("oops")));
}

TEST_P(TwoProcesses, AreBlamedForAFailureThatMakesTheManagerCrash) {
  manage("to[0].close()\nint(of[0].read())\n");
  EXPECT_THAT(result_of("read word || exit 1"), StartsWith("RTE: as process 0, "));
}

TEST_P(TwoProcesses, HaveTheirNumbersInTheTranscript) {
  ASSERT_EQ(result_of(relay), "AC: ");
  const std::string said = "0< 7\n0> 70\n1< 70\n1> 701\n";
  EXPECT_EQ(arbitro({"run", "sum", "a.sh", "-i", "sum/testcases/1.in", "--transcript", "-"}).out,
            said);
  EXPECT_EQ(arbitro({"grade", "sum", "a.sh", "--transcript", "said"}).status, 0);
  EXPECT_EQ(files.read("said/1.txt"), said);
}

INSTANTIATE_TEST_SUITE_P(, TwoProcesses,
                         testing::Combine(testing::Values("namespaces", "landlock"),
                                          testing::Values("stdio", "fifos")),
                         [](const auto& one) {
                           return std::get<0>(one.param) + "_" + std::get<1>(one.param);
                         });

}  // namespace
}  // namespace arbitro::test
