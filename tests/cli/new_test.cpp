// These tests cover `arbitro new` and the examples that it copies.

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class EachExample : public Workspace, public testing::WithParamInterface<std::string> {};

TEST_P(EachExample, VerifiesUnderAnotherNameWithoutAWarning) {
  const Finished made = arbitro({"new", "my problem", "--type", GetParam(), "--json"});
  ASSERT_EQ(made.status, 0) << made;
  EXPECT_EQ(made.at("/type"), GetParam());
  const Finished verified = arbitro({made.at("/next/1/1"), made.at("/next/1/2"), "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/warnings"), "[]");
  EXPECT_EQ(verified.err, "");
  EXPECT_THAT(verified.column("/problems/0/solutions", "ok"), StartsWith("true true"));

  const Finished graded =
      arbitro({made.at("/next/2/1"), made.at("/next/2/2"), made.at("/next/2/3"), "--json"});
  EXPECT_EQ(graded.at("/score"), GetParam() == "output-only" ? "75" : "100") << graded;
}

INSTANTIATE_TEST_SUITE_P(, EachExample,
                         testing::Values("batch", "grader", "output-only", "interactive",
                                         "communication", "multi-pass", "unit-tests", "tree"),
                         [](const auto& one) { return replace_all(one.param, "-", "_"); });

using NewCommand = Workspace;

TEST_F(NewCommand, ListsTheFilesAndCommandsThatCanBePasted) {
  const Finished made = arbitro({"new", "week 1/Pat's sum/"});
  EXPECT_EQ(made.status, 0) << made;
  EXPECT_THAT(made.out, AllOf(HasSubstr("batch example"), HasSubstr("  checkers/checker.cpp\n"),
                              HasSubstr(R"(arbitro verify 'week 1/Pat'\''s sum/')")));
  EXPECT_THAT(files.read("week 1/Pat's sum/statement.md"), StartsWith("# Pat's sum\n"));
}

TEST_F(NewCommand, AnyNameBecomesTheTitle) {
  for (const char* name : {"null", "a: b #c", R"("x" \n 'y')", "[1, {2}]", "*&!|>%@", "müller"}) {
    ASSERT_EQ(arbitro({"new", name}).status, 0) << name;
    EXPECT_EQ(arbitro({"show", name, "--json"}).at("/title"), name);
  }
  const std::string unruly = "a\nb\x1b[0m\xff";
  EXPECT_EQ(arbitro({"new", unruly}).out.find('\x1b'), std::string::npos);
  EXPECT_EQ(arbitro({"show", unruly, "--json"}).at("/title"), R"(a b\x1b[0m\xff)");
}

TEST_F(NewCommand, FillsAnEmptyFolderButNoOther) {
  make_folder(files / "empty");
  Launch inside = launch({"new", ".", "--json"});
  inside.folder = files / "empty";
  EXPECT_EQ(Running(inside).wait().at("/title"), "empty");
  EXPECT_TRUE(exists(files / "empty/problem.yaml"));

  files.write("used/problem.yaml", "mine");
  for (const auto& [name, reason] : {std::pair("used", "is not empty"),
                                     {"used/absent/..", "is not empty"},
                                     {"used/problem.yaml", "is not a folder"},
                                     {"", "name is empty"}}) {
    const Finished refused = arbitro({"new", name});
    EXPECT_EQ(refused.status, 2) << name;
    EXPECT_THAT(refused.err, HasSubstr(reason));
  }
  EXPECT_EQ(files.read("used/problem.yaml"), "mine");
  EXPECT_THAT(folder_names_in(files / "used"), testing::IsEmpty());
}

TEST_F(NewCommand, AnUnknownTypeMakesNothing) {
  const Finished misspelt = arbitro({"new", "a", "--type", "interactve", "--json"});
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.at("/error/message"), HasSubstr("did you mean 'interactive'?"));
  EXPECT_THAT(arbitro({"new", "a", "--type", "../problems/castle"}).err, HasSubstr("multi-pass"));
  EXPECT_FALSE(exists(files / "a"));
}

TEST_F(NewCommand, AFailureHalfwayLeavesNothing) {
  // A path may have 4095 bytes. The first files' paths fit in that, but a later one does not.
  std::string name = "top";
  while (name.size() < 4067) name += name.size() % 100 == 0 ? '/' : 'x';
  const Finished failed = arbitro({"new", name});
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("neighbours_only.py: File name too long"));
  EXPECT_FALSE(exists(files / "top"));
}

}  // namespace
}  // namespace arbitro::test
