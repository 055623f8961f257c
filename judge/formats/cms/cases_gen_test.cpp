#include <gmock/gmock.h>

#include "formats/cms/plan.hpp"

namespace arbitro::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Plan plan_of(const std::string& text) { return read_cases_gen("cases.gen", text); }

std::string refusal_of(const std::string& text) {
  try {
    plan_of(text);
    return "";
  } catch (const PackageError& error) {
    return to_string(error.diagnostics()[0]);
  }
}

TEST(CasesGen, TheUsualProgramIsTheOneNamedDefaultOrElseTheFirst) {
  const PlannedTest test = plan_of(R"(: GEN one one.py
: GEN two two.py
: VAL strict strict.py
: VAL default usual.py
: SUBTASK 100
5)")[0]
                               .tests.at(0);
  EXPECT_EQ(test.generator, "one.py");
  EXPECT_EQ(test.validator, "usual.py");
  EXPECT_THAT(test.validator_arguments, ElementsAre("input.txt", "0"));
}

TEST(CasesGen, AValidatorsArgumentsAreVariablesAndANameHasNoBlanks) {
  const Plan plan = plan_of(": GEN g g.py\n: VAL v v.py INPUT $ST_NAME\n: SUBTASK 9 small n\n5\n");
  EXPECT_EQ(plan[0].name, "smalln");
  EXPECT_THAT(plan[0].tests.at(0).validator_arguments, ElementsAre("input.txt", "smalln"));
}

TEST(CasesGen, AConstraintHoldsEverywhereOrInItsSubtask) {
  const std::string start =
      ": GEN g g.py N M\n: CONSTRAINT 1 <= $N < $M\n: SUBTASK 40\n: CONSTRAINT $M <= 10\n";
  EXPECT_EQ(refusal_of(start + "1 10\nrandom 10\n: SUBTASK 60\n1 11\n"), "");
  EXPECT_THAT(refusal_of(start + "1 11\n"), HasSubstr("cases.gen:5: this test breaks"));
  EXPECT_THAT(refusal_of(start + ": SUBTASK 60\n7 7\n"), HasSubstr("'1 <= $N < $M'"));
}

TEST(CasesGen, MistakesAreNamed) {
  EXPECT_THAT(refusal_of(": GEN g g.py\n5\n"), HasSubstr("before the first subtask"));
  EXPECT_THAT(refusal_of(": GEN g g.py\n: GEN g h.py\n"), HasSubstr("declared twice"));
  EXPECT_THAT(refusal_of(": SUBTASK 5\n: RUN g 5\n"), HasSubstr("'g' is not declared"));
  EXPECT_THAT(refusal_of(": SUBTASKS 5\n"), HasSubstr("unknown command"));
}

}  // namespace
}  // namespace arbitro::formats
