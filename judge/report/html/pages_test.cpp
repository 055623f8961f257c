#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/html/gradebook.hpp"
#include "report/html/report.hpp"

namespace arbitro::report {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* hostile = "<b>x</b>\"\xff";

std::string body_of(const std::string& page) { return page.substr(page.find("<main>")); }

auto keeps_text_as_text() {
  return AllOf(Not(HasSubstr("<b>")), Not(HasSubstr("\xff")),
               HasSubstr("&lt;b&gt;x&lt;/b&gt;&quot;\\xff"));
}

Grade grade_of(Verdict verdict, int score) { return {verdict, score, {score}, 1, "a.c"}; }

Gradebook::Problem sum_problem() {
  return {"sum", "Sum",          "abc",
          100,   {{"all", 100}}, {{"easy", 3, 1}, {"hard", 3, 2}, {"free", 3, 0}}};
}

Gradebook small_class() {
  return {.problems = {sum_problem()},
          .students = {{"Ann", "", "feedback/Ann #1?.html", {grade_of(Verdict::AC, 100)}},
                       {"Bob", "", "", {grade_of(Verdict::WA, 50)}},
                       {"Cem", "", "", {grade_of(Verdict::JE, 0)}},
                       {"Dee", "", "", {Grade()}}}};
}

std::string row_of(const std::string& page, const std::string& name) {
  const std::size_t start = page.find(name, page.find("class=\"sortable\""));
  return page.substr(start, page.find("</tr>", start) - start);
}

/// Returns a report with one public test and one hidden test.
Report report_of(Verdict verdict) {
  return {.problem = "sum",
          .submission = "a.c",
          .language = "c",
          .verdict = verdict,
          .max_score = 100,
          .subtasks = {{"all", verdict, 0, 100, {0, 1}, 0}},
          .tests = {{"open", {verdict, 0, "said of open"}, {}, "", true},
                    {"closed", {verdict, 0, "secret message"}, {}, "secret stderr", false}}};
}

Feedback feedback_with(Verdict verdict) {
  Grade grade = grade_of(verdict, 0);
  grade.note = "secret note";
  const Feedback::Attempt attempt{report_of(verdict),
                                  {{"open", "1 2\n", "7 4\n", "7 3\n", "<svg/>"},
                                   {"closed", "secret input", "", "secret answer"}}};
  return {"Ann", {{sum_problem(), grade, {attempt}}}};
}

TEST(Overview, CannotLinkToAScript) {
  Gradebook gradebook = small_class();
  gradebook.students[0].page = "javascript:ü";
  EXPECT_THAT(to_html(gradebook), HasSubstr("<a href=\"javascript%3A%C3%BC\">"));
}

TEST(Overview, IsWrittenInTheChosenLanguage) {
  Gradebook gradebook = small_class();
  gradebook.students[1].grades[0].score = 51;
  EXPECT_THAT(
      to_html(gradebook, *views::find_page_language("it")),
      AllOf(HasSubstr("<html lang=\"it\">"), HasSubstr("Media 75,5 · mediana 75,5 · 2 studenti")));
}

TEST(Overview, NeitherScoresNorAveragesAJudgeError) {
  const std::string page = body_of(to_html(small_class()));
  EXPECT_THAT(row_of(page, "Cem"), AllOf(HasSubstr(">JE<"), Not(HasSubstr("0"))));
  EXPECT_THAT(row_of(page, "Bob"), HasSubstr("data-value=\"50\""));
  EXPECT_THAT(page, AllOf(HasSubstr("Mean 75 · median 75 · 2 students"), HasSubstr("\">75<small>"),
                          HasSubstr("Scores. 50 to under 60: 1 student; 100: 1 student\"")));
}

TEST(Overview, LinksToFeedbackAndListsWhatNeedsALook) {
  Gradebook gradebook = small_class();
  gradebook.score_changes = {{"Bob", "sum", "", "50"}};
  const std::string page = body_of(to_html(gradebook));
  EXPECT_THAT(page, HasSubstr("<a href=\"feedback/Ann%20%231%3F.html\"><bdi>Ann</bdi></a>"));
  EXPECT_THAT(page, HasSubstr("<ul class=\"names\"><li><bdi>Dee</bdi></li></ul>"));
  EXPECT_THAT(page, ContainsRegex("Bob.*sum.*>none<.*>50<"));
  EXPECT_THAT(page, AllOf(ContainsRegex(">hard<.*2 of 3.*>easy<"), Not(HasSubstr(">free<"))));
}

TEST(Overview, CopesWithNoStudentsAndWithNoBound) {
  Gradebook gradebook = small_class();
  gradebook.problems[0].max_score = 0;
  EXPECT_THAT(to_html(gradebook), HasSubstr("75<small> points"));
  gradebook.students.clear();
  EXPECT_THAT(to_html(gradebook), HasSubstr("No student was found"));
}

TEST(Overview, TellsAnUngradableFileFromNothing) {
  Gradebook gradebook = small_class();
  gradebook.students.push_back({"Eli", "", "", {{.ungradable = {{"a.docx", "it is no source"}}}}});
  const std::string page = body_of(to_html(gradebook));
  EXPECT_THAT(page, AllOf(HasSubstr("<ul class=\"names\"><li><bdi>Dee</bdi></li></ul>"),
                          HasSubstr("4 of 5"), HasSubstr("a.docx: it is no source")));
  EXPECT_THAT(row_of(page, "Eli"), AllOf(HasSubstr("not graded"), Not(HasSubstr("no work"))));
}

TEST(Overview, ClaimsOfTestsOnlyWhatWasCounted) {
  Gradebook gradebook = small_class();
  EXPECT_THAT(to_html(gradebook), Not(HasSubstr("incomplete")));
  gradebook.problems[0].tests[2].skipped = 2;
  EXPECT_THAT(to_html(gradebook), AllOf(HasSubstr("incomplete"), HasSubstr("--all-tests")));
  gradebook.problems[0].tests = {{"easy", 0, 0}};
  EXPECT_THAT(to_html(gradebook),
              AllOf(HasSubstr("nothing to count"), Not(HasSubstr("failed a test"))));
}

TEST(Overview, KeepsTextAsText) {
  const Grade grade{Verdict::JE, 0, {}, 1, hostile, hostile, {{hostile}}, {{hostile, hostile}}};
  const Gradebook gradebook{hostile,
                            hostile,
                            {{hostile, hostile, hostile, 1, {{hostile, 1}}, {{hostile, 1, 1}}}},
                            {{hostile, hostile, hostile, {grade}}},
                            {{hostile, hostile}},
                            {hostile},
                            {{hostile, hostile, hostile, hostile}}};
  EXPECT_THAT(to_html(gradebook), keeps_text_as_text());
}

TEST(FeedbackPage, ExplainsAPublicTestAndNothingHidden) {
  EXPECT_THAT(to_html(feedback_with(Verdict::WA)),
              AllOf(HasSubstr("not a right answer"), HasSubstr("said of open"),
                    HasSubstr("7 <mark>4</mark>"), HasSubstr("7 <mark>3</mark>"),
                    HasSubstr("src=\"data:image/svg+xml;base64,PHN2Zy8+\""), Not(HasSubstr("<svg")),
                    Not(HasSubstr("<script")), Not(HasSubstr("secret"))));
}

TEST(FeedbackPage, GivesNoScoreAfterAJudgeError) {
  EXPECT_THAT(
      body_of(to_html(feedback_with(Verdict::JE))),
      AllOf(HasSubstr("not your fault"), HasSubstr("Score not known yet"), Not(HasSubstr("/ 100")),
            Not(HasSubstr("said of open")), Not(HasSubstr("secret"))));
}

TEST(FeedbackPage, SaysWhenNothingWasHandedInAndWhenAttemptsCombine) {
  EXPECT_THAT(to_html(Feedback{"Dee", {{sum_problem()}}}), HasSubstr("Nothing was handed in"));
  Feedback feedback = feedback_with(Verdict::WA);
  feedback.parts[0].attempts.push_back({report_of(Verdict::TLE)});
  EXPECT_THAT(to_html(feedback), AllOf(HasSubstr("Your best points"), HasSubstr("finish in time")));
}

TEST(FeedbackPage, SaysThatEveryTestPassedOnlyIfItDid) {
  Feedback feedback = feedback_with(Verdict::AC);
  EXPECT_THAT(to_html(feedback), HasSubstr("Every test passed"));
  feedback.parts[0].attempts = {{report_of(Verdict::WA)}};
  EXPECT_THAT(to_html(feedback), Not(HasSubstr("Every test passed")));
  feedback.parts[0].attempts.push_back({report_of(Verdict::WA)});
  EXPECT_THAT(to_html(feedback),
              AllOf(HasSubstr("Together, your attempts"), Not(HasSubstr("Every test passed"))));
}

TEST(GradePage, KeepsTextAsText) {
  const Report report{.problem = hostile,
                      .submission = hostile,
                      .language = hostile,
                      .verdict = Verdict::JE,
                      .compile = {true, hostile},
                      .subtasks = {{hostile, Verdict::WA, 0, 1, {0}, 0, hostile}},
                      .tests = {{hostile, {Verdict::WA, 0, hostile}, {}, hostile, true}},
                      .fault = hostile};
  const std::vector<TestPreview> previews{{hostile, hostile, hostile, "<b>y", hostile}};
  EXPECT_THAT(to_html(GradedSubmission{report, hostile, previews}), keeps_text_as_text());
  EXPECT_THAT(to_html(Feedback{
                  hostile, {{{hostile}, {Verdict::WA, 0, {}, 2, hostile}, {{report, previews}}}}}),
              keeps_text_as_text());
  const Diagnostic finding{hostile, 1, hostile, hostile};
  const Verification verification{hostile,   1,         {},
                                  {finding}, {finding}, {{report, {{hostile, finding}}}}};
  EXPECT_THAT(
      to_html(std::vector<VerifiedProblem>{{verification, hostile, hostile}, {.error = hostile}}),
      keeps_text_as_text());
}

}  // namespace
}  // namespace arbitro::report
