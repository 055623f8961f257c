// One student's grades: what is due, what each submission counts for, and the total. The staff see
// the same page for any student, with forms to excuse them or to set a score.
#include <algorithm>

#include "base/text/text.hpp"
#include "contest/attempt_policy.hpp"
#include "contest/settings_reader.hpp"
#include "db/comments.hpp"
#include "model/assignments.hpp"
#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/submission_parts.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

using CommentCounts = std::map<contest::Id, std::size_t>;

std::string adjustment_text(const contest::Member& member, const std::string& slug) {
  const contest::Adjustment* adjustment = member.adjustment_of(slug);
  return adjustment != nullptr ? to_string(*adjustment) : "";
}

views::List attempt_rows(const Visit& visit, const SiteProblem& problem, const service::Work& work,
                         const CommentCounts& comments) {
  return views::list_of(work.submissions, [&](const contest::Submission& one) {
    const auto found = comments.find(one.id);
    return views::joined(
        submission_values(visit, one),
        {{"net", net_score(problem, work, one)},
         {"exclusion", work.counted.contains(one.id)
                           ? views::Value()
                           : report::exclusion_in_words(contest::exclusion_of(one, work.period))},
         {"comment_count", found == comments.end() ? 0 : found->second}});
  });
}

/// After a refusal, the form shows what was typed into it.
views::Values adjustment_form(const Visit& visit, const contest::Member& member,
                              const std::string& slug) {
  const contest::Adjustment* stored = member.adjustment_of(slug);
  const bool was_sent = visit.form.value("problem") == slug;
  const std::string score = stored != nullptr && stored->score ? stored->score->rounded(6) : "";
  const std::string reason = stored != nullptr ? stored->reason : "";
  return {{"was", adjustment_text(member, slug)},
          {"was_sent", was_sent},
          {"typed_score", was_sent ? visit.form.value("score") : score},
          {"typed_reason", was_sent ? visit.form.value("reason") : reason}};
}

views::Values graded_problem(const Visit& visit, const contest::Member& member,
                             const SiteProblem& problem, const service::Work& work,
                             const CommentCounts& comments) {
  const Score& weight = problem.entry.rules.weight;
  const Grade& grade = work.grade;
  const AttemptPolicy policy = contest::policy_of(problem.handout(), visit.snapshot->scoring);
  return {
      {"slug", problem.slug()},
      {"problem", problem_link(visit, problem.key())},
      {"deadline", deadline_values(visit, problem, work.period, work.counted.size())},
      {"grade", grade_values(grade, problem.handout().max_score)},
      {"reason", grade.reason},
      {"earned",
       grade.is_adjusted() && grade.verdict ? report::points(work.earned) : views::Value()},
      {"weighted",
       weight == 1 || grade.is_excused
           ? views::Value()
           : report::points_out_of(weight * grade.score, weight * problem.handout().max_score)},
      {"counts_best", policy == AttemptPolicy::best},
      {"counts_last", policy == AttemptPolicy::last},
      {"counts_each_subtask", policy == AttemptPolicy::best_per_subtask},
      {"attempts", attempt_rows(visit, problem, work, comments)},
      {"form", visit.is_staff() ? adjustment_form(visit, member, problem.slug()) : views::Value()}};
}

http::Response grades_of(const Visit& visit, const contest::Participant& student,
                         const std::optional<Denial>& refusal) {
  service::LoadedContest loaded = *visit.snapshot;
  if (!visit.may(Access::problems)) loaded.problems.clear();
  const std::vector<service::Work> work = service::work_of(visit.database(), loaded, student);
  const std::vector<Gradebook::Problem> outlines = service::outlines_of(loaded);
  const std::vector<Grade> grades = service::grades_in(work);
  CommentCounts comments;
  for (const contest::Comment& comment :
       db::comments_in(visit.database(), visit.contest().id, student.user.id))
    ++comments[comment.submission];

  std::vector<std::string> assignments = assignments_of(outlines, &Gradebook::Problem::assignment);
  assignments.emplace_back();
  views::List groups;
  for (const std::string& assignment : assignments) {
    views::List cards;
    for (std::size_t index = 0; index < work.size(); ++index) {
      if (outlines[index].assignment == assignment)
        cards.emplace_back(
            graded_problem(visit, student.member, loaded.problems[index], work[index], comments));
    }
    if (cards.empty()) continue;
    groups.emplace_back(views::Values{
        {"assignment", assignment},
        {"subtotal", assignment.empty() ? views::Value()
                                        : total_values(total_of(outlines, grades, assignment))},
        {"problems", cards}});
  }
  const std::string own = visit.is_staff() ? student_grades_address(visit, student.user.id)
                                           : address_in(visit, address::grades);
  const views::Values values{
      {"student", visit.is_staff() ? user_link(visit, student.user.id) : views::Value()},
      {"is_unranked", !contest::is_ranked(visit.contest(), student)},
      {"extension", visit.is_owner() ? member_address(visit, student.user.id) + "#time" : ""},
      {"action", own},
      {"total", total_values(total_of(outlines, grades))},
      {"groups", groups},
      {"next_opening", moment(visit, loaded.next_opening)},
      {"refusal", reason_for(refusal)}};
  return page_response(visit, {"grades", address::grades, values, own});
}

http::Response student_grades_form(Visit& visit, const std::optional<Denial>& refusal) {
  return grades_of(visit, visible_student(visit, visit.id()), refusal);
}

/// Returns nullopt if the form takes the adjustment back.
std::optional<contest::Adjustment> adjustment_sent(const Visit& visit, const SiteProblem& problem) {
  const std::string decision = visit.form.value("decision");
  if (decision == "undo") return std::nullopt;
  const auto reason = contest::parse_line(visit.form.value("reason"), 200);
  if (!reason)
    throw bad_request("Give a reason, as one line of up to 200 bytes. The student sees it.");
  if (decision == "excuse") return contest::Adjustment{std::nullopt, *reason};

  const Score& maximum = problem.handout().max_score;
  const auto score = Score::parse(replace_all(trim(visit.form.value("score")), ",", "."));
  if (!score || score->nearest(6) != *score)
    throw bad_request("The score must be a number, with up to 6 decimal places.");
  if (!contest::is_possible_score(*score, maximum))
    throw bad_request(views::phrase("The score must be from 0 to {{maximum}}.",
                                    {{"maximum", report::points(maximum)}}));
  return contest::Adjustment{score, *reason};
}

http::Response try_adjustment(Visit& visit) {
  const contest::Id user = visible_student(visit, visit.id()).user.id;
  const std::string slug = visit.form.value("problem");
  const SiteProblem* problem = visit.snapshot->problem(slug);
  if (problem == nullptr) throw bad_request("Choose one of the problems.");
  const std::optional<contest::Adjustment> wanted = adjustment_sent(visit, *problem);
  change_memberships(visit, {user}, [&](contest::Member& member) {
    if (member.role != contest::Role::contestant)
      throw bad_request("Only a contestant has grades.");
    const std::string stored = adjustment_text(member, slug);
    if (stored != visit.form.value("was") && stored != (wanted ? to_string(*wanted) : ""))
      throw Denial(
          409, "conflict",
          "Somebody else has just changed this grade. Check it, and save again to replace it.");
    member.adjustments.erase(slug);
    if (wanted) member.adjustments[slug] = *wanted;
  });
  return redirect_to(student_grades_address(visit, user) + "#problem-" + slug);
}

}  // namespace

http::Response grades_page(Visit& visit) {
  if (visit.is_staff()) return grade_table_page(visit);
  return grades_of(visit, visit.participant(), std::nullopt);
}

http::Response student_grades_page(Visit& visit) {
  return student_grades_form(visit, std::nullopt);
}
http::Response adjust_grade(Visit& visit) {
  return or_form_again(visit, try_adjustment, student_grades_form);
}

}  // namespace arbitro::web
