// These tests cover zipped packages. The tests of damaged and unsafe zips are in
// base/archive/zip_reader_test.cpp.

#include "support/zip.hpp"

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Returns the files of a Kattis package, with `top` in front of each path.
std::vector<ZipEntry> kattis_entries(const std::string& top) {
  return {{top + "problem.yaml", "type: scoring\nlimits: {time_limit: 5}\n"},
          {top + "data/secret/1.in", "1\n"},
          {top + "data/secret/1.ans", "2\n"},
          {top + "data/secret/2.in", "2\n"},
          {top + "data/secret/2.ans", "4\n"}};
}

class Zip : public PackageFixture {
 protected:
  Zip() {
    package = "twice.zip";
    create_directories(files / "temporary");
    environment["TMPDIR"] = files / "temporary";
  }

  void pack(std::vector<ZipEntry> entries, const std::vector<ZipEntry>& more = {}) const {
    entries.insert(entries.end(), more.begin(), more.end());
    write_zip(files / package, entries);
  }
};

TEST_F(Zip, AZipIsGradedAsItsFolderIsAndLeavesNothingBehind) {
  for (const ZipEntry& entry : kattis_entries("twice/")) files.write(entry.name, entry.text);
  pack(kattis_entries(""));
  const Finished zipped = submit(doubler());
  EXPECT_EQ(summary(zipped), "AC 2/2");
  EXPECT_EQ(zipped.at("/problem"), "twice");
  EXPECT_TRUE(std::filesystem::is_empty(files / "temporary"));
  package = "twice";
  EXPECT_EQ(submit(doubler()).at("/revision"), zipped.at("/revision"));
}

TEST_F(Zip, TopFoldersAndClutterMakeNoDifference) {
  pack(kattis_entries("My problems/twice/"),
       {{"__MACOSX/My problems/twice/data/secret/._1.in", "x"},
        {".DS_Store", "x"},
        {"My problems/Thumbs.db", "x"},
        {"My problems/twice/data/secret/._3.in", "x"},
        {"My problems/twice/data/secret/desktop.ini", "x"}});
  EXPECT_EQ(score(doubler()), "AC 2/2");
}

TEST_F(Zip, NorDoBackslashesAndCrlf) {
  std::vector<ZipEntry> entries = kattis_entries("twice/");
  for (ZipEntry& entry : entries)
    entry = {replace_all(entry.name, "/", "\\"), replace_all(entry.text, "\n", "\r\n")};
  pack(entries, {{"twice\\data\\", ""}});
  EXPECT_EQ(score("import sys\nprint({b'1\\n': 2, b'2\\n': 4}[sys.stdin.buffer.read()])\n"),
            "AC 2/2");
}

TEST_F(Zip, AKppIsAZipAndMayHoldLinks) {
  package = "twice.kpp";
  pack(kattis_entries(""),
       {{"data/secret/3.in", "1.in", true}, {"data/secret/3.ans", "1.ans", true}});
  EXPECT_EQ(score(doubler()), "AC 3/3");
}

TEST_F(Zip, BareTestsMayBeZipped) {
  pack({{"tests/1.in", "1"}, {"tests/1.out", "2"}, {"tests/2.in", "2"}, {"tests/2.out", "4"}});
  EXPECT_EQ(score(doubler("1: 0")), "WA 50/100");
}

TEST_F(Zip, TheOnlyPackageIsFoundBesideOtherFiles) {
  pack(kattis_entries("twice/"), {{"README.txt", "Hello"}});
  EXPECT_EQ(score(doubler()), "AC 2/2");
  pack({{"old.yaml", "nome_breve: doppio\n"},
        {"old/input/input0.txt", "1\n"},
        {"old/output/output0.txt", "2\n"}});
  EXPECT_EQ(show().at("/name"), "doppio");
}

TEST_F(Zip, AContestIsNotAProblem) {
  pack(kattis_entries("contest/a/"), kattis_entries("contest/b/"));
  EXPECT_THAT(refusal(), HasSubstr("unpack it and name one of: contest/a, contest/b"));
}

TEST_F(Zip, AMistakeIsNamedByItsPlaceInTheZip) {
  pack(kattis_entries(""), {{"data/testdata.yaml", "\non_reject: stop\n"}});
  EXPECT_THAT(refusal(),
              AllOf(HasSubstr("twice.zip/data/testdata.yaml:2"), Not(HasSubstr("temporary"))));
}

/// A zip is unpacked into a temporary folder, whose path must never reach the user.
class ZipPaths : public Zip {
 protected:
  /// Runs the command for text and for JSON, and checks all that it prints and all `reports`.
  void expect_no_temporary_path(std::vector<std::string> arguments, int status,
                                const std::vector<std::string>& reports = {}) const {
    const auto is_clean = AllOf(Not(HasSubstr(".shown-as")), Not(HasSubstr("arbitro-zips")));
    for (const bool as_json : {false, true}) {
      if (as_json) arguments.emplace_back("--json");
      SCOPED_TRACE(join(arguments, " "));
      const Finished done = arbitro(arguments);
      EXPECT_EQ(done.status, status) << done;
      EXPECT_THAT(done.out + done.err, is_clean);
      for (const std::string& report : reports) {
        EXPECT_THAT(files.read(report), AllOf(HasSubstr("twice"), is_clean)) << report;
        remove(files / report);
      }
    }
  }

  void expect_clean_reports(std::vector<std::string> arguments, int status) const {
    arguments.insert(arguments.end(), {"--html", "out.html", "--junit", "out.xml"});
    expect_no_temporary_path(arguments, status, {"out.html", "out.xml"});
  }
};

TEST_F(ZipPaths, AreHiddenForASoundPackage) {
  pack(kattis_entries("twice/"), {{"twice/submissions/accepted/right.py", doubler()}});
  expect_no_temporary_path({"show", package}, 0);
  expect_clean_reports({"verify", package}, 0);
}

TEST_F(ZipPaths, AreHiddenForAPackageWhoseSolutionsFail) {
  pack(kattis_entries("twice/"), {{"twice/submissions/accepted/wrong.py", doubler("1: 0")},
                                  {"twice/submissions/accepted/broken.c", "oops"}});
  expect_clean_reports({"verify", package}, 1);
}

TEST_F(ZipPaths, AreHiddenForAPackageThatCannotBeRead) {
  pack(kattis_entries("twice/"), {{"twice/data/testdata.yaml", "on_reject: stop\n"}});
  expect_no_temporary_path({"show", package}, 2);
  expect_clean_reports({"verify", package}, 2);
}

TEST_F(ZipPaths, AreHiddenForASubmission) {
  pack(kattis_entries("twice/"));
  for (const auto& [file, status] :
       std::vector<std::pair<ZipEntry, int>>{{{"mine/right.py", doubler()}, 0},
                                             {{"mine/crash.py", "raise ValueError\n"}, 1},
                                             {{"mine/broken.c", "oops"}, 1}}) {
    write_zip(files / "mine.zip", {file});
    expect_clean_reports({"grade", package, "mine.zip"}, status);
  }
}

TEST_F(Zip, AnUnsoundZipIsBadUsage) {
  pack(kattis_entries(""), {{"../escaped.txt", "x"}});
  EXPECT_THAT(refusal(), HasSubstr("'../escaped.txt' leads outside the zip"));
  pack(kattis_entries(""));
  files.write(package, files.read(package).substr(0, 200));
  EXPECT_THAT(refusal(), HasSubstr("cut short"));
  EXPECT_TRUE(std::filesystem::is_empty(files / "temporary"));
}

}  // namespace
}  // namespace arbitro::test
