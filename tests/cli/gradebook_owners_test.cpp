// These tests cover how `gradebook` reads a class's files and its roster. The rules that match one
// to the other are tested in classroom/student_matcher_test.cpp.

#include "gradebook_fixture.hpp"
#include "support/zip.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using GradebookOwners = Gradebook;

TEST_F(GradebookOwners, EachMemberOfAGroupGetsItsGradeAndKeepsEveryId) {
  files.write("class/Owls_4_assignsubmission_file/a.sh", right);
  files.write("class/Owls_4_assignsubmission_file/notes.pdf", "x");
  files.write("roster.csv",
              "Student,ID,SIS User ID,Login,E-mail,Group\nAl,1,s1,al,=a@b.example,Owls\n"
              "Bo,2,,bo,,Owls\nCy,4,s4,cy,c@b.example,Elks\n");
  const Finished finished = run({"sum", "--roster", "roster.csv"});
  EXPECT_THAT(
      files.read("out/grades.csv"),
      testing::EndsWith("sum/large,id,username,email,SIS User ID,notes\r\n"
                        "Al,100,100,30,70,1,al,'=a@b.example,s1,handed in by the group Owls\r\n"
                        "Bo,100,100,30,70,2,bo,,,handed in by the group Owls\r\n"
                        "Cy,0,0,0,0,4,cy,c@b.example,s4,sum: nothing to grade\r\n"));
  EXPECT_EQ(finished.column("/students", "username"), "al bo cy");
  EXPECT_EQ(finished.at("/students/2/email"), "c@b.example");
  EXPECT_EQ(finished.at("/students/2/other_ids"), R"({"SIS User ID":"s4"})");
  EXPECT_EQ(finished.at("/unassigned/1"), "<absent>");
}

TEST_F(GradebookOwners, ALegacyEncodingIsNamedOrElseRemarkedOn) {
  write_zip(files / "class.zip", {{"####.sh", std::string(right)}});
  files.write("class.zip", replace_all(files.read("class.zip"), "####", "\xC0\xEE\xC0\xD7"));
  files.write("roster.csv", "name\n\xC0\xEE\xC0\xD7\n");
  const Finished named = run({"sum", "--roster", "roster.csv", "--encoding", "gbk"}, "class.zip");
  EXPECT_EQ(totals() + named.at("/remarks"), "李雷 100[]") << named;
  const Finished assumed = run({"sum", "--roster", "roster.csv"}, "class.zip");
  EXPECT_THAT(assumed.at("/remarks/0"),
              AllOf(HasSubstr("roster.csv"), HasSubstr("Windows-1252"), HasSubstr("--encoding")));
  EXPECT_THAT(assumed.at("/remarks/1"),
              AllOf(HasSubstr("class.zip"), HasSubstr("CP850"), HasSubstr("--encoding")));
  EXPECT_EQ(run({"sum", "--encoding", "klingon"}, "class.zip").status, 2);
}

TEST_F(GradebookOwners, TheRosterSettlesTheCodePageOfEachName) {
  const std::vector<std::string> names{"\x88\xA2\xA0\xAD", "\x9Duka", "\xC0\xEE\xC0\xD7",
                                       "\x94\\\x93o", "\x8E\xAB\xA5\xA3"};
  write_zip(files / "class.zip", {{"###0/a.sh", std::string(right)},
                                  {"###1.sh", std::string(only_small)},
                                  {"###2.sh", std::string(only_large)},
                                  {"###3.sh", std::string(right)},
                                  {"###4.sh", std::string(right)}});
  for (std::size_t index = 0; index < names.size(); ++index) {
    files.write("class.zip",
                replace_all(files.read("class.zip"), "###" + std::to_string(index), names[index]));
  }
  files.write("roster.csv", "name\nИван\nŁuka\n李雷\n能登\n");
  const Finished finished = run({"sum", "--roster", "roster.csv"}, "class.zip");
  // The last name is Олег in CP866, but nobody on the roster is called so.
  EXPECT_THAT(split(totals(), '|'), testing::UnorderedElementsAre("Иван 100", "Łuka 30", "李雷 70",
                                                                  "能登 100", "Ä½Ñú 100"))
      << finished;
  EXPECT_THAT(finished.at("/remarks"), AllOf(HasSubstr("as CP866"), HasSubstr("as CP852"),
                                             HasSubstr("as CP936"), HasSubstr("as CP850")));
}

TEST_F(GradebookOwners, ALongNumberInANameTellsPeopleApartOrGetsARemark) {
  files.write("class/Wei Zhang (1001)/sum.sh", only_small);
  files.write("class/Wei Zhang (1002)/sum.sh", only_large);
  files.write("class/Ann Lee (2026).sh", right);
  files.write("class/Bob Ray (2026).sh", only_small);
  files.write("class/wang_sum_2001.sh", right);
  files.write("class/wang_sum_2002.sh", only_small);
  EXPECT_THAT(run().at("/remarks"), HasSubstr("under the ids 2001, 2002"));
  EXPECT_EQ(
      totals(),
      "Ann Lee (2026) 100|Bob Ray (2026) 30|wang 100|Wei Zhang (1001) 30|Wei Zhang (1002) 70");
}

TEST_F(GradebookOwners, GroupsThatDifferOnlyInPunctuationAreTwo) {
  files.write("roster.csv", "name,group\nAnn Lee,Team 1-11\nBob Ray,Team 11-1\n");
  files.write("class/Team 1-11_501_assignsubmission_file/sum.sh", only_small);
  files.write("class/Team 11-1_502_assignsubmission_file/sum.sh", only_large);
  run({"sum", "--roster", "roster.csv"});
  EXPECT_EQ(totals(), "Ann Lee 30|Bob Ray 70");
}

TEST_F(GradebookOwners, NumberedTestsAreNotTheWorkOfStudentsWithThoseIds) {
  files.write("roster.csv", "id,name\n1,Ann Lee\n2,Bob Ray\n");
  files.write("class/Ann Lee/sum.sh", only_small);
  for (const char* name : {"sum.sh", "1.in", "2.in"}) files.write(Path("class/jdoe") / name, right);
  run({"sum", "--roster", "roster.csv"});
  EXPECT_EQ(totals(), "Ann Lee 30|Bob Ray 0|jdoe 100");
}

TEST_F(GradebookOwners, AMoodleNameMayStartWithADot) {
  files.write("class/. Sari_501_assignsubmission_file/sum.sh", right);
  files.write("class/._. Sari_501_assignsubmission_file", "metadata");
  run();
  EXPECT_EQ(totals(), ". Sari 100");
}

TEST_F(GradebookOwners, OneStudentsLinkDoesNotStopTheClassesArchive) {
  files.write("class/Ann Lee/sum.sh", right);
  files.write("class/Bob Ray/sum.sh", only_small);
  std::filesystem::create_symlink("/usr/bin/python3", files / "class/Ann Lee/python");
  Running({.command = {"/usr/bin/tar", "czf", "class.tgz", "class"}, .folder = files.path()})
      .wait();
  EXPECT_THAT(run({"sum"}, "class.tgz").out, HasSubstr("it is a link"));
  EXPECT_EQ(totals(), "Ann Lee 100|Bob Ray 30");
}

TEST_F(GradebookOwners, ArchivesWithinAnArchiveShareItsLimits) {
  constexpr const char* script = R"(
import io, zipfile
inner = io.BytesIO()
with zipfile.ZipFile(inner, "w") as archive:
    for number in range(26000): archive.writestr(f".idea/{number}", "")
with zipfile.ZipFile("class/Ann Lee.zip", "w") as archive:
    for name in ("a.zip", "b.zip"): archive.writestr(name, inner.getvalue())
)";
  files.write("class/Bob Ray.sh", right);
  Running({.command = {"/usr/bin/python3", "-c", script}, .folder = files.path()}).wait();
  EXPECT_THAT(run().out, testing::ContainsRegex("limit of 23,?997"));
  EXPECT_EQ(totals(), "Ann Lee 0|Bob Ray 100");
}

TEST_F(GradebookOwners, AListOfUsersTakesTheSameOption) {
  files.write("users.csv", "username,name\nlu,\xA3ucja\n");
  const Finished named =
      arbitro({"user", "import", "users.csv", "--data", "a", "--encoding", "cp1250"});
  EXPECT_THAT(named.out, HasSubstr("lu,Łucja,")) << named;
  EXPECT_THAT(named.err, Not(HasSubstr("--encoding")));
  EXPECT_THAT(arbitro({"user", "import", "users.csv", "--data", "b"}).err,
              AllOf(HasSubstr("users.csv is not UTF-8"), HasSubstr("--encoding")));
}

TEST_F(GradebookOwners, ANameIsOneStudentsInEitherNormalForm) {
  files.write("class/Zoe\u0308.sh", only_small);
  files.write("class/Zo\u00EB (1).sh", right);
  run();
  EXPECT_EQ(totals(), "Zo\u00EB 100");
}

TEST_F(GradebookOwners, OtherArchivesAreUnpackedOrNamedAsArchives) {
  for (const char* name : {"al/work.tar.gz", "bo.7z", "cy_1_100_work-1.rar", "di.tar.xz"})
    write_archive(files / "class" / name, {{"work/a.sh", std::string(right)}});
  files.write("class/ed.rar", "damaged");
  const Finished finished = run();
  EXPECT_EQ(totals(), "al 100|bo 100|cy 100|di 100|ed 0") << finished;
  EXPECT_THAT(finished.at("/unassigned/0/reason"),
              AllOf(HasSubstr("is an archive"), HasSubstr("make a zip")));
}

TEST_F(GradebookOwners, AnUngradableFileIsNotNothing) {
  files.write("class/Al Ash.sh", "if then\n");
  files.write("class/Bo Bay.zork", "print 3\n");
  files.write("class/cy/essay.pdf", "%PDF");
  create_directory(files / "class/di");
  const Finished finished = run();
  std::string handed_in;
  for (const char* student : {"0", "1", "2", "3"})
    handed_in += finished.at(std::string("/students/") + student + "/grades/0/handed_in") + " ";
  EXPECT_EQ(handed_in, "true true true false ") << finished;
  EXPECT_THAT(finished.at("/remarks/0"),
              AllOf(HasSubstr("end in .zork;"), HasSubstr("docs/languages.md")));
  EXPECT_THAT(files.read("out/grades.csv"), HasSubstr("Bo Bay,0,0,0,0,\"sum: handed in, but"));
  EXPECT_THAT(files.read("out/index.html"), HasSubstr("nothing to count"));
}

TEST_F(GradebookOwners, ANumberThatMayBeACoincidenceIsNeverTrustedSilently) {
  files.write("roster.csv", "name,id,group\nAl,1,2\nBo,2,1\nCy,3,2\n");
  files.write("class/Group 3_3_assignsubmission_file/a.sh", right);
  EXPECT_THAT(run({"sum", "--roster", "roster.csv"}).at("/remarks"),
              HasSubstr("only because of the number"));
  files.write("groups/2_57_assignsubmission_file_/a.sh", right);
  const Finished finished = run({"sum", "--roster", "roster.csv"}, "groups");
  EXPECT_EQ(totals(), "Al 100|Bo 0|Cy 100") << finished;
}

TEST_F(GradebookOwners, AStudentsFolderMayBeMarkedLate) {
  files.write("class/Late - Jane Doe/solution.sh", right);
  files.write("class/LATE_Bob Ray/solution.sh", only_small);
  const Finished finished = run();
  EXPECT_THAT(totals(), AllOf(HasSubstr("Jane Doe 100"), HasSubstr("Bob Ray 30"))) << finished;
}

}  // namespace
}  // namespace arbitro::test
