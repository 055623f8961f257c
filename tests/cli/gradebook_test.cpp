#include <csignal>

#include "gradebook_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Gradebook, WritesTheCsvThatExcelOpens) {
  files.write("class/wrapper/=1+1.sh", right);
  files.write("class/wrapper/O'Neil, Pat.sh", only_small);
  files.write("class/wrapper/müller.SH", "if then\n");
  files.write("class/wrapper/.DS_Store", "x");
  const Finished finished = run();
  EXPECT_EQ(finished.status, 0) << finished;
  EXPECT_EQ(files.read("out/grades.csv"),
            "\xEF\xBB\xBFstudent,total,sum,sum/small,sum/large,notes\r\n"
            "'=1+1,100,100,30,70,\r\n"
            "müller,0,0,0,0,sum: does not compile\r\n"
            "\"O'Neil, Pat\",30,30,30,0,\r\n");
  EXPECT_EQ(files.read("out/grades.json"), finished.out);
  EXPECT_EQ(finished.at("/unassigned"), "[]");
  EXPECT_EQ(finished.at("/problems/0/tests/1"),
            R"({"failed":1,"name":"large","ran":2,"skipped":0})");
}

TEST_F(Gradebook, MatchesFilesToProblemsAndListsTheRest) {
  write_problem("total");
  files.write("class/Al Total/Al Total - sum.sh", only_small);
  files.write("class/ann/sum.sh", right);
  files.write("class/ann/hw_total/main.sh", only_large);
  files.write("class/bob/work.sh", right);
  files.write("class/bob/essay.docx", "x");
  files.write("class/notes.txt", "x");
  files.write("class/cy.zip", "PK\3\4 cut short");
  create_directory(files / "class/dee");
  create_symlink(files / "sum/testcases/large.ans", files / "class/ann/total.sh");
  const Finished finished = run({"sum", "total"});
  EXPECT_EQ(totals(), "Al Total 30|ann 170|bob 0|cy 0|dee 0") << finished;
  EXPECT_EQ(finished.column("/unassigned", "file"),
            "bob/essay.docx bob/work.sh cy.zip dee/ ann/total.sh notes.txt");
  EXPECT_THAT(files.read("out/feedback/bob.html"),
              AllOf(HasSubstr("essay.docx"), Not(HasSubstr("Nothing was handed in"))));
  EXPECT_THAT(files.read("out/grades.csv"), HasSubstr("not graded: cy.zip"));
  EXPECT_THAT(finished.at("/unassigned/1/reason"), HasSubstr("which problem"));
}

TEST_F(Gradebook, ReadsAMoodleZipWithARoster) {
  files.write("inner/sum.sh", only_large);
  create_directories(files / "hw/Bo Li_8_assignsubmission_file_");
  zip("hw/Bo Li_8_assignsubmission_file_/work.zip", "inner");
  files.write("hw/Zoe Muller_7_assignsubmission_file_/a.sh", right);
  files.write("hw/New Comer_9_assignsubmission_file_/a.sh", right);
  zip("download.zip", "hw");
  files.write("roster.csv",
              "Class 3B;\r\nLast name;First name\r\nM\xFCller;Zo\xEB\r\nLi;Bo\r\nAway;Al\r\n");
  const Finished finished = run({"sum", "--roster", "roster.csv"}, "download.zip");
  EXPECT_EQ(totals(), "Al Away 0|Bo Li 70|New Comer 100|Zoë Müller 100") << finished;
  EXPECT_EQ(finished.at("/students/0/grades/0/verdict"), "null");
  EXPECT_THAT(finished.at("/remarks/0"), HasSubstr("roster.csv is not UTF-8"));
  EXPECT_THAT(finished.at("/remarks/1"), HasSubstr("New Comer (9) is not on the roster"));
}

TEST_F(Gradebook, NeverReplacesTheRoster) {
  const std::string roster = "Student,Essay\nAnn,17\n";
  files.write("class/ann.sh", right);
  files.write("out/grades.csv", roster);
  EXPECT_EQ(run({"sum", "--roster", "out/grades.csv"}).status, 2);
  EXPECT_EQ(files.read("out/grades.csv"), roster);
}

TEST_F(Gradebook, NamesakesAreNeverMerged) {
  files.write("class/leeann_1_100_a.sh", right);
  files.write("class/leeann_2_101_a.sh", only_small);
  run();
  EXPECT_EQ(totals(), "leeann (1) 100|leeann (2) 30");
  files.write("roster.csv", "Student,ID\nAnn Lee,2\n");
  run({"sum", "--roster", "roster.csv"});
  EXPECT_EQ(totals(), "Ann Lee 30|leeann 100");
}

TEST_F(Gradebook, BuildsAStudentsOwnFilesTogetherAndNobodyElses) {
  const std::string main =
      "#include <stdio.h>\n#include \"ann.h\"\nint main(void) { int a, b; if (scanf(\"%d %d\", &a, "
      "&b) == 2) printf(\"%d\\n\", add(a, b)); }\n";
  files.write("class/ann.c", main);
  files.write("class/ann.h", "static int add(int a, int b) { return a + b; }\n");
  files.write("class/bob.c", main);
  files.write("class/cy_1_100_main-1.c", main);
  files.write("class/cy_1_101_ann-1.h", "int add(int a, int b);\n");
  files.write("class/cy_1_102_adding.c", "int add(int a, int b) { return a + b; }\n");
  files.write("class/dee/sum.c", sum_in_c);
  files.write("class/dee/scrap.c", "int broken(");
  files.write("class/eve/main.py",
              "from tools import add\nprint(add(*map(int, input().split())))\n");
  files.write("class/eve/tools.py", "def add(a, b): return a + b\n");
  const Finished finished = run();
  EXPECT_EQ(totals(), "ann 100|bob 0|cy 100|dee 100|eve 100") << finished;
  EXPECT_EQ(finished.at("/students/1/grades/0/verdict"), "CE");
}

TEST_F(Gradebook, OneProblemsFilesAreNeverPartOfAnothers) {
  write_problem("s");
  const std::string sum = "import sys, helper\nprint(helper.add(*map(int, input().split())))\n";
  files.write("class/ann/sum.py", "import sys\nprint(sum(map(int, input().split())))\n");
  files.write("class/ann/s.py", "print(33)\n");
  for (const auto& [problem, body] : {std::pair("s", "33"), {"sum", "a + b"}}) {
    files.write(std::string("class/") + problem + "/bob/main.py", sum);
    files.write(std::string("class/") + problem + "/bob/helper.py",
                std::string("def add(a, b): return ") + body);
  }
  const Finished finished = run({"sum", "s"});
  EXPECT_EQ(totals(), "ann 130|bob 130") << finished;
  EXPECT_EQ(finished.at("/unassigned"), "[]");
}

TEST_F(Gradebook, AFileSentApartJoinsTheDownloadsStudent) {
  files.write("class/Jane Doe_12_assignsubmission_file_/a.sh", only_small);
  files.write("class/Jane Doe.sh", right);
  files.write("roster.csv", "name\nJane Doe\n");
  EXPECT_EQ(run({"sum", "--roster", "roster.csv"}).at("/remarks"), "[]");
  EXPECT_EQ(totals(), "Jane Doe 100");
}

TEST_F(Gradebook, AttemptsCountByThePolicy) {
  files.write("class/ann (10).sh", only_small);
  files.write("class/ann (2).sh", only_large);
  files.write("class/ann.sh", "echo 0\n");
  for (const auto& [policy, expected] :
       {std::pair("best", "ann 70"), {"last", "ann 30"}, {"best-per-subtask", "ann 100"}}) {
    const Finished finished = run({"sum", "--attempts", policy});
    EXPECT_EQ(totals(), expected) << finished;
    EXPECT_EQ(finished.at("/students/0/grades/0/attempts"), "3");
    EXPECT_EQ(finished.at("/remarks"), "[]");
  }
}

TEST_F(Gradebook, TheLastAttemptIsByTimeOrElseRemarkedOn) {
  files.write("class/ann/zeta.sh", right);
  files.write("class/ann/alpha.sh", only_small);
  files.write("class/bob.sh", right);
  EXPECT_THAT(run({"sum", "--attempts", "last"}).at("/remarks/0"), HasSubstr("ann/zeta.sh counts"));
  last_write_time(files / "class/ann/zeta.sh",
                  last_write_time(files / "class/bob.sh") - std::chrono::hours(1));
  EXPECT_EQ(run({"sum", "--attempts", "last"}).at("/remarks"), "[]");
  EXPECT_EQ(totals(), "ann 30|bob 100");
}

TEST_F(Gradebook, ATieForLastIsNeverWonByAnEarlierAttempt) {
  files.write("class/try1/ann/sum2.sh", only_small);
  files.write("class/try2/ann/sum.sh", right);
  files.write("class/try2/ann/sum1.sh", right);
  files.write("class/try1/bob/sum.sh", only_small);
  files.write("class/try1/bob/sum (2).py", "print(sum(map(int, input().split())))");
  files.write("class/try1/bob/sum (2).sh", right);
  files.write("class/try1/cy/alpha.sh", right);
  files.write("class/try1/cy/beta.sh", right);
  const Path old = files.write("class/try1/cy/zeta.sh", only_small);
  last_write_time(old, last_write_time(old) - std::chrono::hours(1));
  const Finished finished =
      run({"sum", "--attempts", "last", "--pattern", "try{attempt}/{student}/"});
  EXPECT_EQ(totals(), "ann 100|bob 100|cy 100") << finished;
}

TEST_F(Gradebook, APartOfAnUngradedProgramIsListedAsSuch) {
  write_problem("total");
  files.write("class/ann/sum.sh", right);
  files.write("class/bob/sum.sh", right);
  files.write("class/bob/tools.py", "x = 1\n");
  files.write("class/bob/work.py", "import tools\n");
  const Finished finished = run({"sum", "total"});
  EXPECT_EQ(finished.column("/unassigned", "file"), "bob/tools.py bob/work.py");
  EXPECT_EQ(finished.at("/unassigned/0/reason"), "it goes with no source that is graded");
}

TEST_F(Gradebook, APatternCoversOtherLayouts) {
  files.write("class/try1/hw-ann.sh", right);
  files.write("class/try2/hw-ann.sh", only_small);
  files.write("class/try2/bob.sh", right);
  const Finished finished =
      run({"sum", "--attempts", "last", "--pattern", "try{attempt}/hw-{student}.*"});
  EXPECT_EQ(totals(), "ann 30") << finished;
  EXPECT_EQ(finished.column("/unassigned", "reason"), "it does not match the pattern");
}

TEST_F(Gradebook, AJudgeErrorIsNotAZeroAndStopsNobodyElse) {
  write_problem("sum", "checker: check.sh\n");
  files.write("sum/checkers/check.sh", "grep -qx 0 $2 && exit 5\ncmp -s $2 $3\n");
  files.write("class/ann.sh", only_small);
  files.write("class/bob.sh", right);
  files.write("class/cy.sh", std::string(2 * mebibyte, '#'));
  const Finished finished = run();
  EXPECT_EQ(finished.status, 3);
  EXPECT_EQ(totals(), "ann JE|bob 100|cy 0") << finished;
  EXPECT_EQ(finished.at("/students/0/total"), "null");
  EXPECT_THAT(finished.at("/students/0/grades/0/note"), HasSubstr("check.sh exited with status 5"));
  EXPECT_THAT(finished.at("/students/2/grades/0/note"),
              HasSubstr("cy.sh holds 2097152 bytes, over the limit"));
  files.write("class/ann (1).sh", right);
  EXPECT_EQ(run().status, 0) << "nothing can beat full marks";
}

TEST_F(Gradebook, AMissingCompilerIsNotTheStudentsFault) {
  environment["ARBITRO_LANGUAGES"] = files.write(
      "languages.yaml",
      "tools: {absent: {}}\nlanguages: {rare: {extensions: [rare], run: '{absent} {source}'}}\n");
  files.write("class/ann.rare", "x");
  files.write("class/bob.sh", right);
  EXPECT_THAT(run().at("/students/0/grades/0/note"), HasSubstr("not installed"));
  EXPECT_EQ(totals(), "ann JE|bob 100");
}

TEST_F(Gradebook, FeedbackRevealsOnlyPublicTests) {
  files.write("class/<b>x.sh",
              "read a b; echo \"got $a\" >&2; [ $a = 11 ] || exit 1; echo wrong$a\n");
  files.write("class/bob.sh", "read a b; echo wrong$a\n");
  const Finished finished = run();
  for (const char* student : {"/students/0/feedback", "/students/1/feedback"}) {
    EXPECT_THAT(files.read("out/" + finished.at(student)),
                AllOf(HasSubstr("11 22"), HasSubstr("wrong11"), Not(HasSubstr("98700")),
                      Not(HasSubstr("<b>x"))));
  }
  EXPECT_THAT(files.read("out/index.html"), AllOf(HasSubstr("&lt;b&gt;x"), Not(HasSubstr("<b>x"))));
}

TEST_F(Gradebook, AfterAFixOnlyThatTestRunsAndMovedScoresAreListed) {
  files.write("sum/testcases/large.in", "1 1\n");
  files.write("class/ann.sh", right);
  files.write("class/bob.sh", only_small);
  files.write("class/cy.sh", "echo 1\n");
  EXPECT_EQ(run().at("/moved"), "[]");
  write_problem("sum");
  remove(files / "class/cy.sh");
  const Finished again = run({"sum", "-v"});
  EXPECT_EQ(
      again.at("/moved"),
      R"([{"after":100,"before":30,"problem":"sum","student":"ann"},{"after":null,"before":0,"problem":"sum","student":"cy"}])");
  EXPECT_EQ(split(replace_all(again.err, "ran: ", "\1"), '\1').size(), 3) << again.err;
  EXPECT_FALSE(exists(files / "out/feedback/cy.html"));
}

TEST_F(Gradebook, ResumesAfterAnInterruption) {
  write_problem("sum", "limits: {time: 30s}\n");
  files.write("class/ann.sh", right);
  files.write("class/bob.sh", "while :; do :; done\n");
  Running first(launch({"gradebook", "sum", "--from", "class", "--out", "out", "-j", "4"}));
  ASSERT_TRUE(eventually([&] { return exists(files / "out/feedback/ann.html"); }));
  kill(first.id(), SIGINT);
  EXPECT_EQ(first.wait().status, 130);
  files.write("class/bob.sh", only_large);
  EXPECT_THAT(run({"sum", "-v"}).err,
              AllOf(HasSubstr("cached: ann.sh"), Not(HasSubstr("ran: ann.sh"))));
  EXPECT_EQ(totals(), "ann 100|bob 70");
}

TEST_F(Gradebook, GradesOutputsAndIgnoresItsOwnFolder) {
  write_problem("sum", "type: output-only\n");
  files.write("class/ann/small.out", "33\n");
  files.write("class/ann/old/small.out", "3\n");
  files.write("class/bob/results/large.out", "987002\n");
  files.write("class/bob/results/out1.txt", "33\n");
  for (int round = 0; round < 2; ++round) {
    const Finished finished =
        arbitro({"gradebook", "sum", "--from", "class", "--out", "class/grades", "--json"});
    EXPECT_EQ(finished.column("/students", "total"), "30 70") << finished;
    EXPECT_EQ(finished.column("/unassigned", "file"), "bob/results/out1.txt");
  }
}

TEST_F(Gradebook, RefusesBeforeAnyWork) {
  files.write("class/notes.txt", "x");
  EXPECT_THAT(run().err, HasSubstr("no student's work"));
  EXPECT_THAT(run({"sum"}, "nowhere").err, HasSubstr("nowhere does not exist"));
  EXPECT_THAT(run({"sum", "--attempts", "bets"}).err, HasSubstr("did you mean 'best'"));
  EXPECT_EQ(run({"sum", "sum"}).status, 2);
  EXPECT_FALSE(exists(files / "out"));
}

}  // namespace
}  // namespace arbitro::test
