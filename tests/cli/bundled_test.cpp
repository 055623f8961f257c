#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::HasSubstr;

class Bundled : public Workspace {
 protected:
  void SetUp() override { share_bundled_cache(); }
  static Path bundled(const std::string& path) { return build_folder() / "share/arbitro" / path; }
};

TEST_F(Bundled, AreListed) {
  EXPECT_EQ(arbitro({"list", "--json"}).column("/problems", "name"), "board2tok castle park");
}

TEST_F(Bundled, CastleVerifiesAndJudgesOutputsByItsRules) {
  const Finished verified = arbitro({"verify", "castle", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/warnings"), "[]");

  const Path sample = bundled("testcases/castle/sample.in");
  const Finished other_wall =
      arbitro({"check", "castle", sample, files.write("a", "5\n9\n3 3 S\n")});
  EXPECT_EQ(other_wall.status, 0) << other_wall;
  const Finished half =
      arbitro({"check", "castle", sample, files.write("b", "5\n9\n1 1 N\n"), "--json"});
  EXPECT_EQ(half.status, 1);
  EXPECT_EQ(half.at("/verdict") + " " + half.at("/score"), "PA 0.5");
  EXPECT_EQ(arbitro({"validate", "castle", sample, "--json"}).column("/subtasks", "satisfied"),
            "true false true true");
}

TEST_F(Bundled, ParkVerifiesAndRanksByTime) {
  const Finished verified = arbitro({"verify", "park", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/warnings"), "[]");
  const Finished graded =
      arbitro({"grade", "park", bundled("reference/park/solution.cpp"), "--json"});
  EXPECT_EQ(graded.at("/ranking/subtask"), "n12");
  EXPECT_GT(std::stod(graded.at("/ranking/wall_ms")), 0);
}

TEST_F(Bundled, Board2tokVerifiesWithPartialScoresOfFortyAndTen) {
  const Finished verified = arbitro({"verify", "board2tok", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/warnings"), "[]");
  for (const auto& [solution, score] :
       {std::pair("corners_only.py", "40"), std::pair("k2_only.cpp", "10")}) {
    EXPECT_EQ(arbitro({"grade", "board2tok", bundled("reference/board2tok") / solution, "--json"})
                  .at("/score"),
              score);
  }
  const Finished untidy = arbitro({"check", "board2tok",
                                   files.write("in",
                                               "\xEF\xBB\xBF"
                                               "1 0 0 \r\n\r\n"),
                                   files.write("out", "NONE\n")});
  EXPECT_EQ(untidy.status, 1) << untidy;
  EXPECT_THAT(untidy.out, HasSubstr("WA"));
}

}  // namespace
}  // namespace arbitro::test
