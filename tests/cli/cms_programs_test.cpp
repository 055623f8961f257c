// These tests cover CMS checkers, graders, managers, output-only tasks and labelled solutions.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::HasSubstr;

/// This checker accepts any number from the answer up, so it notices if its two files are swapped.
constexpr std::string_view cms_checker = R"(import sys
given, answer, output = (int(open(name).read()) for name in sys.argv[1:])
assert answer == 2 * given
print(1.0 if output >= answer else 0.0)
print('translate:success' if output >= answer else 'too small', file=sys.stderr)
print('ADMIN_MESSAGE: for staff', file=sys.stderr)
)";

/// This manager sends each process the input plus that process's index.
constexpr std::string_view manager = R"(import sys
n = int(input())
right = True
for index in range(len(sys.argv) // 2):
    sent = open(sys.argv[2 * index + 2], 'w')
    received = open(sys.argv[2 * index + 1])
    print(n + index, file=sent, flush=True)
    right &= received.readline().strip() == str(2 * (n + index))
print(float(right))
)";

class CmsPrograms : public PackageFixture {
 protected:
  CmsPrograms() {
    write_manifest("");
    write("gen/GEN", "#ST: 40\n#STNAME: small\n1\n#ST: 60\n#STNAME: large\n2\n");
    write("gen/generatore.sh", "echo $1\n");
    write("sol/soluzione.py", doubler());
  }

  void write_manifest(const std::string& more) const {
    write("task.yaml",
          "name: twice\ntitle: Twice\ntime_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\n" +
              more);
  }
};

TEST_F(CmsPrograms, TheCheckerGetsInputAnswerOutput) {
  write("cor/correttore.py", cms_checker);
  const Finished over = submit(printing("2 * n + 1"));
  EXPECT_EQ(summary(over), "AC 100/100");
  EXPECT_EQ(over.at("/tests/0/message"), "Output is correct");
  const Finished under = submit(doubler("2: 3"));
  EXPECT_EQ(summary(under), "WA 40/100");
  EXPECT_EQ(under.at("/tests/1/message"), "too small");
}

TEST_F(CmsPrograms, AShellGeneratorFindsThePythonOfPath) {
  const Path python =
      files.write("own/bin/python", "#!/bin/sh\n[ $1 = -S ] && echo $0 || echo $2\n");
  permissions(python, std::filesystem::perms::all);
  environment["PATH"] = python.parent_path().string() + ":/usr/bin:/bin";
  write("gen/generatore.sh", "python gen/any.py $1\n");
  EXPECT_EQ(summary(submit(doubler("2: 3"))), "WA 40/100");
}

TEST_F(CmsPrograms, ABrokenCheckerIsAJudgeError) {
  for (const char* checker : {"echo 1.0; exit 1", "echo correct", "echo nan", "exit 0"}) {
    write("check/checker.sh", checker);
    const Finished report = submit(doubler());
    EXPECT_EQ(summary(report), "JE 0/100") << checker;
    EXPECT_EQ(report.status, 3);
  }
}

TEST_F(CmsPrograms, ABuiltCheckerIsNeverRunNorPassedOver) {
  write("cor/correttore", "\177ELF stale");
  EXPECT_THAT(refusal(), HasSubstr("its source is missing"));
  write("cor/correttore.py", cms_checker);
  EXPECT_EQ(score(printing("2 * n + 1")), "AC 100/100");
  write("check/checker.sh", "echo 1\n");
  EXPECT_THAT(refusal(), HasSubstr("could score differently"));
}

TEST_F(CmsPrograms, AGraderIsBuiltWithTheSubmissionsOfItsLanguage) {
  erase("sol");
  write("sol/twice.h", "int twice(int n);\n");
  write("sol/grader.c", R"(#include <stdio.h>
#include "twice.h"
int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\n", twice(n)); })");
  write("sol/soluzione.c", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }\n");
  files.write("square.c", "#include \"twice.h\"\nint twice(int n) { return n * n; }\n");
  EXPECT_EQ(summary(arbitro({"grade", "p", "square.c", "--json"})), "WA 60/100");
  EXPECT_THAT(score(doubler()), HasSubstr("does not take Python"));
  write("sol/grader.py", "from twice import twice\nprint(twice(int(input())))\n");
  EXPECT_EQ(score("def twice(n): return n + n\n"), "AC 100/100");
}

TEST_F(CmsPrograms, AManagerWithoutAStubTalksOnTheStandardStreams) {
  write("check/manager.py", manager);
  EXPECT_EQ(show().at("/type"), "communication");
  EXPECT_EQ(score(doubler("2: 0")), "WA 40/100");
  EXPECT_EQ(score(doubler() + "import sys\nsys.stdout.flush()\nsys.exit(n - 1)"), "RTE 40/100");
}

TEST_F(CmsPrograms, EachStubGetsItsFifosAndThenItsIndex) {
  write_manifest("num_processes: 2\n");
  write("check/manager.py", manager);
  write("sol/stub.py", R"(import sys
from twice import twice
received = open(sys.argv[1])
sent = open(sys.argv[2], 'w')
print(twice(int(received.readline()), int(sys.argv[3])), file=sent, flush=True)
)");
  EXPECT_EQ(score("def twice(n, index): return 2 * n\n"), "AC 100/100");
  EXPECT_EQ(score("def twice(n, index): return 0 if (n, index) == (2, 1) else 2 * n\n"),
            "WA 60/100");
}

TEST_F(CmsPrograms, AnOutputOnlyTaskTakesFilesByTheirNumbers) {
  write_manifest("output_only: true\n");
  files.write("mine/output_001.txt", "4\n");
  const auto checked = [&] {
    return summary(arbitro({"check", "p", "--outputs", "mine", "--json"}));
  };
  EXPECT_EQ(show().at("/type"), "output-only");
  EXPECT_EQ(checked(), "WA 60/100");
  files.write("mine/output_000.txt", "2\n");
  EXPECT_EQ(checked(), "AC 100/100");
}

TEST_F(CmsPrograms, VerifyHoldsSolutionsToTheirLabels) {
  write("sol/half.py",
        "# @check-accepted: small\n# @check-wrong-answer: l*\n# @check-zero: large\n" +
            doubler("2: 0"));
  write("sol/plain.py", doubler());
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  EXPECT_EQ(held.column("/problems/0/solutions", "name"), "soluzione.py half.py");
  EXPECT_THAT(held.column("/problems/0/warnings", "message"), HasSubstr("plain.py"));

  edit("sol/half.py", "wrong-answer", "runtime-error");
  const Finished broken = verify();
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.at("/problems/0/solutions/1/surprises/0/message"), HasSubstr("in large"));
}

TEST_F(CmsPrograms, ALabelThatMeansNothingIsAWarning) {
  write("sol/odd.py", "# @check-acepted: small\n# @check-accepted: tiny\n" + doubler());
  EXPECT_THAT(warnings(), HasSubstr("@check-acepted is not understood"));
  EXPECT_THAT(warnings(), HasSubstr("no subtask is named 'tiny'"));
}

TEST_F(CmsPrograms, AnswersNeedAReference) {
  erase("sol");
  EXPECT_THAT(refusal(), HasSubstr("no reference solution"));
}

TEST_F(CmsPrograms, StressRunsAGeneratorInTheFolderOfTheTask) {
  write("gen/generatore.sh", "cat ../twice/gen/number\n");
  write("gen/number", "3\n");
  files.write("right.py", doubler());
  const Finished run = arbitro({"stress", package, "right.py", "--recipe", "generatore.sh {1..3}"});
  EXPECT_EQ(run.status, 0) << run.err;
}

}  // namespace
}  // namespace arbitro::test
