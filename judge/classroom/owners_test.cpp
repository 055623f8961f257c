#include "classroom/owners.hpp"

#include <gtest/gtest.h>

#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

/// Returns the student of each path, with the problem's index if the path names a problem.
std::string students(const std::vector<std::string>& paths, const std::string& roster = "",
                     const std::string& pattern = "") {
  const languages::LanguageTable languages{
      .languages = {{.extensions = {"c", "sh"}, .source = "main.c"}}};
  const std::vector<std::string> problems{"castle", "park"};
  std::optional<Roster> listed;
  if (!roster.empty()) listed.emplace(parse_roster("", roster));
  std::vector<std::string> names;
  for (const auto& owner : owners_of(paths, pattern, {problems, languages, listed})) {
    names.push_back(
        !owner ? "-" : owner->student + (owner->problem ? std::to_string(*owner->problem) : ""));
  }
  return join(names, " ");
}

TEST(Owners, WrappersAreIgnoredAtEveryLevel) {
  EXPECT_EQ(students({"hw/3b/Jane/castle.c", "hw/3b/Bob/castle.c"}), "Jane Bob");
  EXPECT_EQ(
      students({"castle.zip/castle/Jane.c", "castle.zip/castle/Bob.c", "park.zip/all/Jin Park.c"}),
      "Jane0 Bob0 Jin Park1");
  EXPECT_EQ(students({"castle/submissions.zip/doe_12_3456_a.c", "park/x/doe_12_3457_a.c"}),
            "doe0 doe1");
  EXPECT_EQ(students({"homework/solution.c", "homework/Jane.c", "handouts/a.pdf"}),
            "solution Jane handouts");
  EXPECT_EQ(students({"hw/Jane/1.out", "hw/Bob/1.out"}), "Jane Bob");
}

TEST(Owners, SeveralDownloadsAreNotStudents) {
  EXPECT_EQ(students({"CS-Castle-7.zip/Jane_1_assignsubmission_file_/a.c",
                      "CS-Park-8.zip/Jane_2_assignsubmission_file_/a.c"}),
            "Jane Jane");
  EXPECT_EQ(students({"a/doe_1_100_x.c", "a/roe_2_101_x.c", "b/x.c"}), "doe roe b");
  EXPECT_EQ(students({"3a/Jane.c", "3a/Bob.c", "run.sh"}, "Jane\nBob\n"), "Jane Bob run");
}

TEST(Owners, ASideFolderIsNoStudent) {
  EXPECT_EQ(students({"Al/castle.c", "late/bo.c"}), "Al bo");
  EXPECT_EQ(students({"Al/castle.c", "x/Hana Kim castle.c", "x/Gus Mail park.c"}),
            "Al Hana Kim0 Gus Mail1");
  EXPECT_EQ(students({"Al/castle.c", "x/Hana Kim.c"}, "Al\nHana Kim\n"), "Al Hana Kim");
  EXPECT_EQ(students({"Al/castle.c", "x/Hana Kim castle.c", "x/Hana Kim park.c"}), "Al x x");
}

TEST(Owners, ALoneStudentIsNoWrapperAndNoProblem) {
  EXPECT_EQ(students({"Jane/castle.c", "Jane/notes.txt"}), "Jane Jane");
  EXPECT_EQ(students({"Jane/hw2_park/Main.c", "Jane/castle/main.c"}), "Jane Jane");
  EXPECT_EQ(students({"Jane/hw1.c"}, "Jane\n"), "Jane");
  EXPECT_EQ(students({"Park/castle.c", "Lee/castle.c"}), "Park Lee");
  EXPECT_EQ(students({"Jane/1.out"}), "Jane");
}

TEST(Owners, APatternWorksWithOrWithoutTheWrapper) {
  EXPECT_EQ(students({"hw/Jane/a.c", "hw/Bob/a.c"}, "", "{student}/"), "Jane Bob");
  EXPECT_EQ(students({"hw/Jane/a.c", "hw/Bob/a.c"}, "", "hw/{student}/"), "Jane Bob");
  EXPECT_EQ(students({"hw1-Jane/a.c", "hw1-Bob/"}, "", "hw1-{student}"), "Jane Bob");
}

TEST(Owners, TheFolderThatNamesAStudentWinsOverTheNamesInIt) {
  const std::string roster = "Jane Doe\nBob Ray\n";
  EXPECT_EQ(students({"Jane Doe (1)/Bob Ray.c", "Bob Ray/a.c"}, roster), "Jane Doe Bob Ray");
  EXPECT_EQ(students({"New Comer/Jane Doe.c", "Bob Ray/a.c"}, roster), "New Comer Bob Ray");
  EXPECT_EQ(students({"hw1 jane doe/Bob Ray.c", "x/a.c"}, roster), "hw1 jane doe x");
  EXPECT_EQ(students({"Jane Doe/Task One castle.c", "Jane Doe/Task Two park.c", "Bob Ray/a.c"}),
            "Jane Doe Jane Doe Bob Ray");
  EXPECT_EQ(students({"Élise Roy/hw1.c", "Иван Петров/essay.pdf"}), "Élise Roy Иван Петров");
  EXPECT_EQ(students({"Late Work/Jane Doe.c", "Bob Ray/a.c"}, roster), "Jane Doe Bob Ray");
  EXPECT_EQ(students({"Morning Class/Jane Doe.c", "Morning Class/Bob Ray.c", "Cy Poe/a.c"}, roster),
            "Jane Doe Bob Ray Cy Poe");
}

}  // namespace
}  // namespace arbitro::classroom
