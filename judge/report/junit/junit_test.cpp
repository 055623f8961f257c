#include "report/junit/junit.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text/encoding.hpp"

namespace arbitro::report {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(JUnit, TellsFailuresFromErrorsAndSkips) {
  const Report report{
      .problem = "sum",
      .language = "c",
      .verdict = Verdict::JE,
      .subtasks = {{.name = "small", .tests = {0}}, {.name = "large", .tests = {0, 1, 2, 3}}},
      .tests = {{"1", {Verdict::AC}, {std::chrono::milliseconds(1500)}},
                {"2", {Verdict::WA, 0, "too big\nby far"}},
                {"3", {Verdict::JE, 0, "crashed"}},
                {"4"}}};
  EXPECT_THAT(to_junit(report),
              AllOf(HasSubstr(R"(name="sum" tests="5" failures="1" errors="1" skipped="1")"),
                    HasSubstr(R"(<testcase classname="sum.small" name="1" time="1.500" />)"),
                    HasSubstr(R"(<failure message="WA: too big" type="WA">)"),
                    HasSubstr(R"(<error message="JE: crashed")"), Not(HasSubstr("\"score\""))));
}

TEST(JUnit, FailsForAVerdictThatNoTestShows) {
  const Report report{.verdict = Verdict::PA, .score = 70, .tests = {{"1", {Verdict::AC}}}};
  EXPECT_THAT(to_junit(report), HasSubstr(R"(<failure message="PA: 70 points")"));
}

TEST(JUnit, SpellsOutWhatXmlCannotHold) {
  const std::string log = std::string("<a>]]>\0", 7) + "\x1b\xff\xEF\xBF\xBF";
  const std::string xml = to_junit(Report{.verdict = Verdict::CE, .compile = {false, log}});
  EXPECT_TRUE(is_utf8(xml));
  EXPECT_THAT(xml, HasSubstr("&lt;a&gt;]]&gt;\\x00\\x1b\\xff\\uffff</failure>"));
}

}  // namespace
}  // namespace arbitro::report
