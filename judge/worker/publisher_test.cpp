#include "db/codec.hpp"
#include "db/revisions.hpp"
#include "formats/package.hpp"
#include "grading/grader.hpp"
#include "support/zip.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Returns the parts of a report that are the same on every run.
std::string essence_of(Report report) {
  report.problem.clear();
  for (TestResult& test : report.tests) test.measured = {};
  return db::sql::encode(report);
}

class Publishing : public WorkerFixture {
 protected:
  Report graded_locally(const std::string& language, const contest::SubmittedFile& file) {
    Unpacker unpacker;
    const Problem opened = formats::open_problem(package, home.workshop.bundle, unpacker);
    grading::JuryPrograms jury(opened, home.compiler, home.workshop.library);
    Progress silent;
    const Program program{.files = {scratch.write("work/" + file.name, file.bytes)},
                          .language = language};
    const languages::Compilation compilation = home.compiler.compile(jury.read_submission(program));
    return arbitro::grading::grade(jury, grading::build_test_set(jury, silent), program,
                                   compilation, {}, silent);
  }

  /// Publishes the package, removes it, and grades on the other host. Expects the same report as
  /// from grading locally.
  std::string outcome_elsewhere(const std::string& language, const contest::SubmittedFile& file) {
    const int number = published().number;
    EXPECT_EQ(published().number, number);
    EXPECT_THAT(db::sql::encode(db::read_kit(site(), "twice", number)),
                Not(HasSubstr(home.cache.path().filename().native())));
    const Report local = graded_locally(language, file);
    fs::remove_all(scratch / "p");
    const contest::Result result = examined(language, {file});
    EXPECT_EQ(essence_of(result.report), essence_of(local));
    EXPECT_EQ(result.report.problem, "twice");
    return outcome(result);
  }
  std::string outcome_elsewhere(const std::string& python) {
    return outcome_elsewhere("python", {"a.py", python});
  }

  template <typename Error>
  std::string refusal() {
    try {
      published();
    } catch (const Error& error) {
      return error.what();
    }
    return "it was published";
  }
};
ON_BACKENDS(Publishing, "sqlite");

TEST_P(Publishing, ANativePackageWithGeneratedTestsAndAChecker) {
  write("problem.yaml",
        "format: 1\nlimits: {time: 20s}\nchecker: check.py\nsolutions: {right.py: AC}\n"
        "subtasks:\n- {points: 30, tests: [file: 1.in]}\n"
        "- {points: 70, tests: [generate: echo.py 5]}\n");
  write("testcases/1.in", as_utf16("1\r\n"));
  write("generators/echo.py", "import sys\nprint(sys.argv[1])\n");
  write("reference/right.py", doubler());
  write("checkers/numbers_in.py", "def read(name): return int(open(name).read())\n");
  write("checkers/check.py",
        "import sys\nimport numbers_in\n"
        "if numbers_in.read(sys.argv[2]) < numbers_in.read(sys.argv[3]): sys.exit('too small')\n");
  EXPECT_EQ(outcome_elsewhere(doubler("1: 3, 5: 9")), "WA 30");
}

TEST_P(Publishing, AWorkerHasThePublishedTestsEvenIfTheGeneratorIsRandom) {
  write("problem.yaml",
        "format: 1\nlimits: {time: 20s}\nsolutions: {right.py: AC}\n"
        "subtasks:\n- {points: 100, tests: [generate: any.py]}\n");
  write("generators/any.py", "import os\nprint(int.from_bytes(os.urandom(8), 'big'))\n");
  write("reference/right.py", doubler());
  // The message of a wrong answer quotes the right one.
  EXPECT_EQ(outcome_elsewhere("print(1)"), "WA 0");
}

TEST_P(Publishing, AKattisPackageWithLinksScriptsAndAHiddenTimeLimit) {
  write("problem.yaml", "name: Twice\nvalidation: custom\n");
  write(".timelimit", "17\n");
  write_tests("data/sample", {1});
  write_tests("data/secret/a", {2, 3});
  link("data/secret/b/2.in", "../a/2.in");
  link("data/secret/b/2.ans", "../a/2.ans");
  write("output_validators/least/run",
        "#!/bin/sh\nread got; read due < \"$2\"; [ $got -ge $due ] && exit 42; exit 43\n");
  fs::permissions(scratch / "p/output_validators/least/run", fs::perms::owner_all);
  EXPECT_EQ(outcome_elsewhere(doubler("3: 7")), "AC 100");
  EXPECT_EQ(db::current_revision(site(), "twice")->handout.time_limit, std::chrono::seconds(17));
}

TEST_P(Publishing, ALinkToAHiddenFolderOfThePackage) {
  write("problem.yaml", "name: Twice\n");
  write(".timelimit", "17\n");
  write_tests("data/secret/a", {2});
  write_tests(".shared/b", {3});
  link("data/secret/b", "../../.shared/b");
  EXPECT_EQ(outcome_elsewhere(doubler("3: 7")), "WA 0");
}

TEST_P(Publishing, WhatAnEarlierReleaseStoredIsStillGradedAndCanBeLoadedAgain) {
  write("task.yaml", "time_limit: 20\nmemory_limit: 256\nn_input: 3\ninfile: ''\noutfile: ''\n");
  for (const int test : {0, 1, 2}) {
    write("input/input" + std::to_string(test) + ".txt", std::to_string(test));
    write("output/output" + std::to_string(test) + ".txt", std::to_string(2 * test));
  }
  contest::Revision old = published();
  contest::GradingKit kit = db::read_kit(site(), "twice", 1);
  kit.tests.insert(kit.tests.begin(), kit.tests[0])->input.name = "an ignored test.in";
  kit.problem.reset();
  old.handout.has_package_rules = false;
  old.handout.score_places.reset();
  ASSERT_EQ(db::add_revision(site(), old, kit), 2);
  EXPECT_EQ(outcome(examined("python", {{"a.py", doubler("2: 0")}}, 2)), "WA 66.67");
  EXPECT_EQ(published().number, 3);
  EXPECT_EQ(published().number, 3);
  EXPECT_EQ(outcome(examined("python", {{"a.py", doubler("2: 0")}}, 3)), "WA 67");
}

TEST_P(Publishing, ADerivedTimeLimitIsSettledOnce) {
  write("problem.yaml", "name: Twice\n");
  write_tests("data/secret", {1, 2});
  write("submissions/accepted/right.py", "#!/usr/bin/env python3\n" + doubler());
  const Duration limit = published().handout.time_limit;
  EXPECT_LT(limit, std::chrono::seconds(20));
  EXPECT_EQ(examined(doubler()).report.time_limit, limit);
}

TEST_P(Publishing, ACmsTaskWithItsManifestBesideItAndALinkToEcho) {
  write("twice.yaml", "name: twice\ntime_limit: 20\nmemory_limit: 256\ninfile: ''\noutfile: ''\n");
  write("twice/gen/GEN", "#ST: 40\n1\n2\n#ST: 60\n3\n");
  link("twice/gen/generatore.sh", "/bin/echo");
  write("twice/sol/soluzione.sh", "read n; echo $((2 * n))\n");
  package = scratch / "p/twice";
  EXPECT_EQ(outcome_elsewhere(doubler("3: 0")), "WA 40");
}

TEST_P(Publishing, APolygonPackageWithItsStatementInAHiddenFolder) {
  write("problem.xml", R"(<problem short-name="twice">
<statements><statement path="statements/english/problem.tex"/>
<statement path="statements/.pdf/english/problem.pdf"/></statements>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>20000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/><test method="generated" cmd="gen 2"/></tests>
</testset></judging>
<files><executables><executable><source path="files/gen.sh"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.sh"/></checker>
<solutions><solution tag="main"><source path="solutions/main.sh"/></solution></solutions>
</assets></problem>)");
  write("statements/english/problem.tex", "Double it.");
  write("statements/.pdf/english/problem.pdf", "%PDF");
  write("tests/01", "1\r\n");
  write("files/gen.sh", "echo $1\n");
  write("files/check.sh", "read got < \"$2\"; read due < \"$3\"; [ $got -ge $due ]\n");
  write("solutions/main.sh", "read n; echo $((2 * n))\n");
  EXPECT_EQ(outcome_elsewhere(doubler("2: 5")), "AC 100");
  const auto statements = db::current_revision(site(), "twice")->handout.statements;
  ASSERT_EQ(statements.size(), 1);
  EXPECT_EQ(statements[0].file.name, "statement.en.pdf");
}

TEST_P(Publishing, AZipOfBareTests) {
  make_folder(scratch / "p");
  package = scratch / "p/tests.zip";
  write_zip(package, {{"1.in", "1"}, {"1.out", "2"}, {"2.in", "2"}, {"2.out", "4"}});
  EXPECT_EQ(outcome_elsewhere(doubler("2: 0")), "WA 50");
  EXPECT_EQ(db::current_revision(site(), "twice")->handout.title, "tests");
}

TEST_P(Publishing, AProblemThatIsSpreadOverSeveralFoldersTakesOnlyItsOwn) {
  write("problems/twice/problem.yaml", "format: 1\nlimits: {time: 20s}\nchecker: check.sh\n");
  write("checkers/twice/check.sh", "read got < \"$2\"; read due < \"$3\"; [ $got -ge $due ]\n");
  write_tests("testcases/twice", {1, 2});
  write_tests("testcases/other", {3});
  home.workshop.bundle = scratch / "p";
  package = "twice";
  const contest::Revision revision = published();
  write_tests("testcases/other", {4});
  EXPECT_TRUE(is_unchanged(home.workshop, problem(), revision));
  EXPECT_EQ(outcome_elsewhere(doubler("1: 3, 2: 0")), "WA 50");
  EXPECT_THAT(db::sql::encode(db::read_kit(site(), "twice", 1)),
              AllOf(HasSubstr("testcases/twice/1.in"), Not(HasSubstr("other"))));
}

TEST_P(Publishing, ABundledProblem) {
  home.workshop.bundle = bundle();
  package = "board2tok";
  const std::string source = read_file(bundle() / "reference/board2tok/bricks.c", mebibyte);
  EXPECT_EQ(outcome_elsewhere("c", {"bricks.c", source}), "AC 100");
  const contest::Revision revision = db::current_revision(site(), "twice").value();
  EXPECT_THAT(revision.warnings, testing::IsEmpty());
  EXPECT_EQ(revision.handout.statements.size(), 2);
  EXPECT_EQ(revision.handout.pictures.size(), 1);
}

TEST_P(Publishing, OnlyAChangeMakesANewRevisionAndTheOldOneStays) {
  write_twice();
  const contest::Revision first = published();
  write(".git/HEAD", "clutter");
  const db::Database inside(db::database_url_in(scratch / "p/data"),
                            db::Database::IfAbsent::create);
  write("statement.md", "Double it.\n");
  EXPECT_TRUE(is_unchanged(home.workshop, problem(), first));
  EXPECT_EQ(published().number, 1);

  write("statement.md", "Double it!\n");
  EXPECT_FALSE(is_unchanged(home.workshop, problem(), first));
  const contest::Revision reworded = published();
  EXPECT_EQ(reworded.number, 2);
  EXPECT_EQ(reworded.tests, first.tests);

  write("testcases/7002.ans", "0\n");
  EXPECT_NE(published().tests, first.tests);
  EXPECT_EQ(outcome(examined("python", {{"a.py", doubler()}}, 3)), "WA 40");
  EXPECT_EQ(outcome(examined("python", {{"a.py", doubler()}}, 1)), "AC 100");
}

TEST_P(Publishing, ABrokenPackageIsRefusedByItsOwnPathsAndChangesNothing) {
  EXPECT_THAT(refusal<UsageError>(), HasSubstr("neither a folder nor a bundled problem"));
  write_twice();
  published();

  write_twice("colour: red");
  EXPECT_THAT(refusal<PackageError>(),
              AllOf(HasSubstr(package + "/problem.yaml"), HasSubstr("colour")));

  write_twice("checker: check.py");
  write("checkers/check.py", "def (");
  EXPECT_THAT(refusal<PackageError>(),
              AllOf(HasSubstr("does not compile"), HasSubstr(package + "/checkers/check.py"),
                    Not(HasSubstr(home.cache.path().native()))));

  write_twice("validator: small.py");
  write("generators/small.py", "import sys\nif int(input()) > 7001: sys.exit('too large')\n");
  EXPECT_THAT(refusal<PackageError>(), AllOf(HasSubstr("test 7002"), HasSubstr("too large")));

  write_twice("solutions: {right.py: AC}");
  write("reference/right.py", "raise SystemExit('no idea')\n");
  fs::remove(scratch / "p/testcases/7002.ans");
  EXPECT_THAT(refusal<JudgeError>(), AllOf(HasSubstr("right.py"), HasSubstr("no idea")));

  write_twice();
  fs::remove(scratch / "p/testcases/7002.in");
  link("testcases/7002.in", scratch.write("outside", "5\n"));
  EXPECT_THAT(refusal<PackageError>(), HasSubstr("7002.in"));

  EXPECT_EQ(db::current_revision(site(), "twice")->number, 1);
  EXPECT_TRUE(is_empty(home.store.scratch()));
}

TEST_P(Publishing, APackageWhoseCopyWouldGradeOtherwiseIsRefused) {
  write("problem.yaml", "name: Twice\n");
  write(".timelimit", "20\n");
  write_tests("data/secret", {1});
  write_tests(".more", {2});
  write(".more/site.db", "A folder that holds a site is never copied.");
  link("data/secret/more", "../../.more");
  EXPECT_THAT(refusal<PackageError>(), HasSubstr("hidden folders"));
}

TEST_P(Publishing, AnAnswerInAHiddenFolderIsStillTheAnswer) {
  write_twice("solutions: {right.py: AC}");
  write("reference/right.py", doubler());
  write(".answers/7002", "5\n");
  fs::remove(scratch / "p/testcases/7002.ans");
  link("testcases/7002.ans", "../.answers/7002");
  EXPECT_EQ(outcome_elsewhere(doubler("7002: 5")), "AC 100");
}

TEST_P(Publishing, AVisualizerThatFailsIsAWarning) {
  write_twice("visualizer: draw.py");
  write("checkers/draw.py", "raise SystemExit('out of ink')\n");
  EXPECT_THAT(published().warnings, Contains(HasSubstr("out of ink")));
  EXPECT_EQ(outcome(examined(doubler())), "AC 100");
}

TEST_P(Publishing, AStoredPackageThatLeadsOutOfItsFolderIsNotLaidOut) {
  contest::GradingKit kit;
  kit.start = "p";
  kit.entries.emplace_back().file.name = "p/../../escaped";
  EXPECT_THROW(PackageCopy(home.store, kit), HostFault);
  kit.entries[0].file.name = "p/up";
  kit.entries[0].link = "../..";
  EXPECT_THROW(PackageCopy(home.store, kit), HostFault);
  EXPECT_TRUE(is_empty(home.store.scratch()));
}

TEST_P(Publishing, WhatAPackageSharesWithItsRepositoryIsStoredWithIt) {
  package = scratch / "p/twice";
  write(".git/HEAD", "private");
  write("twice/problem.yaml", "validation: custom\nlimits: {time_limit: 20}\n");
  write_tests("tests", {1, 2});
  write("lib/least.py", "def accepts(got, due): return got >= due\n");
  write("twice/output_validators/v/main.py",
        "import sys, least\n"
        "sys.exit(42 if least.accepts(int(input()), int(open(sys.argv[2]).read())) else 43)\n");
  link("twice/output_validators/v/least.py", "../../../lib/least.py");
  link("twice/data/secret", "../../tests");
  link("twice/head", "../.git/HEAD");
  link("twice/everything", "..");
  const contest::Revision revision = published();
  EXPECT_THAT(db::sql::encode(db::read_kit(site(), "twice", 1)),
              AllOf(Not(HasSubstr("head")), Not(HasSubstr("everything"))));
  write("lib/least.py", "def accepts(got, due): return False\n");
  EXPECT_FALSE(is_unchanged(home.workshop, problem(), revision));
  fs::remove_all(scratch / "p");
  EXPECT_EQ(outcome(examined(doubler("2: 9"))), "AC 100");
  EXPECT_EQ(outcome(examined(doubler("2: 0"))), "WA 0");
}

}  // namespace
}  // namespace arbitro::worker
