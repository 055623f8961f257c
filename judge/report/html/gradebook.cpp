#include "report/html/gradebook.hpp"

#include <algorithm>
#include <array>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "report/html/distribution.hpp"
#include "report/html/parts.hpp"
#include "report/html/student_table.hpp"

namespace arbitro::report {
namespace {

bool handed_in_something(const Gradebook::Student& student) {
  return std::ranges::any_of(student.grades,
                             [](const Grade& grade) { return grade.verdict.has_value(); });
}

/// Returns the total scores of the students who handed something in and have no judge error.
std::vector<Score> known_totals(const Gradebook& gradebook) {
  std::vector<Score> totals;
  for (const Gradebook::Student& student : gradebook.students) {
    const std::optional<Score> total = total_of(student);
    if (total && handed_in_something(student)) totals.push_back(*total);
  }
  return totals;
}

/// Renders a list of `count` items for the teacher to review. A long list starts collapsed.
Html review_list(StatusColour colour, const std::string& heading, std::size_t count,
                 const Html& list) {
  constexpr std::size_t max_expanded_items = 6;
  if (count == 0) return {};
  return disclosure(heading + " " + badge(std::to_string(count), colour), list,
                    count <= max_expanded_items);
}

Html grades_with(Verdict verdict, const std::string& heading, const Gradebook& gradebook) {
  HtmlTable table(heading, {"Student", "Problem", "File", "Why"}, "llww");
  std::size_t count = 0;
  for (const Gradebook::Student& student : gradebook.students) {
    for (std::size_t i = 0; i < gradebook.problems.size(); ++i) {
      const Grade& grade = student.grades.at(i);
      if (grade.verdict != verdict) continue;
      table.add(
          {name_of(student), gradebook.problems[i].name, grade.file, abridge(grade.note, 600)});
      ++count;
    }
  }
  return review_list(status_colour_of(verdict), heading, count, table.render());
}

Html absentees(const Gradebook& gradebook) {
  Html names;
  std::size_t count = 0;
  for (const Gradebook::Student& student : gradebook.students) {
    if (handed_in_something(student)) continue;
    names += markup("<li>{}</li>", name_of(student));
    ++count;
  }
  return review_list(StatusColour::plain, "Handed in nothing", count,
                     markup(R"(<ul class="names">{}</ul>)", names));
}

/// Renders the issues that could make a grade wrong or unknown. They are shown above the grades.
Html grade_warnings(const Gradebook& gradebook) {
  HtmlTable unassigned("Unassigned files", {"File", "Why"}, "ww");
  for (const auto& [file, reason] : gradebook.unassigned) unassigned.add({file, reason});
  Html remarks;
  for (const std::string& remark : gradebook.remarks) remarks += markup("<li>{}</li>", remark);
  return grades_with(Verdict::JE, "Judge errors: these scores are not known", gradebook) +
         review_list(StatusColour::doubtful, "Files that are part of no grade",
                     gradebook.unassigned.size(), unassigned.render()) +
         review_list(StatusColour::doubtful, "Remarks", gradebook.remarks.size(),
                     markup("<ul>{}</ul>", remarks));
}

Html follow_ups(const Gradebook& gradebook) {
  HtmlTable score_changes("Scores that moved", {"Student", "Problem", "Before", "Now"}, "llrr");
  for (const auto& [student, problem, before, after] : gradebook.score_changes)
    score_changes.add(
        {student, problem, before.empty() ? "none" : before, after.empty() ? "none" : after});
  return review_list(StatusColour::doubtful, "Scores that moved since the last run",
                     gradebook.score_changes.size(), score_changes.render()) +
         absentees(gradebook) + grades_with(Verdict::CE, "Did not compile", gradebook);
}

Html hardest_tests(const Gradebook::Problem& problem) {
  constexpr std::size_t max_tests_shown = 6;
  std::vector<Gradebook::Test> tests = problem.tests;
  std::erase_if(tests, [](const Gradebook::Test& test) { return test.failed == 0; });
  if (tests.empty()) return markup(R"(<p class="faint">Nobody failed a test.</p>)");
  std::ranges::stable_sort(tests, std::greater(), &Gradebook::Test::failed);
  tests.resize(std::min(tests.size(), max_tests_shown));
  HtmlTable table("Tests of " + problem.name + " that trip most students",
                  {"Test", "Failed, of those run on it"}, "lr");
  for (const auto& [name, ran, failed] : tests) {
    const double share = static_cast<double>(failed) / static_cast<double>(tests[0].failed);
    table.add({name, markup("{} of {} {}", failed, ran, meter(share, StatusColour::bad))});
  }
  return table.render();
}

Html card_on(const Gradebook& gradebook, std::size_t index) {
  const Gradebook::Problem& problem = gradebook.problems[index];
  std::vector<Score> scores;
  for (const Gradebook::Student& student : gradebook.students) {
    const Grade& grade = student.grades.at(index);
    if (grade.verdict && !grade.is_unknown()) scores.push_back(grade.score);
  }
  return markup(R"(<article class="card halves"><div><h4>{}</h4>{}</div>)"
                "<div><h4>Tests that trip most students</h4>{}</div></article>\n",
                title_or(problem.title, problem.name), distribution_of(scores, problem.max_score),
                hardest_tests(problem));
}

Html statistics(const Gradebook& gradebook) {
  Html cards = markup(R"(<p class="faint">Means and charts leave out judge errors, and those who )"
                      "handed in nothing.</p>");
  if (gradebook.problems.size() > 1) {
    cards += markup(R"(<article class="card halves"><div><h4>Total</h4>{}</div></article>)",
                    distribution_of(known_totals(gradebook), max_total_if_bounded(gradebook)));
  }
  for (std::size_t i = 0; i < gradebook.problems.size(); ++i) cards += card_on(gradebook, i);
  return cards;
}

}  // namespace

std::string to_html(const Gradebook& gradebook) {
  constexpr std::array policies{"the best attempt counts", "the last attempt counts",
                                "the best attempt at each subtask counts"};
  std::vector<std::string> titles;
  std::vector<std::string> revisions;
  for (const Gradebook::Problem& problem : gradebook.problems) {
    titles.push_back(title_or(problem.title, problem.name));
    revisions.push_back(problem.name + " " + problem.revision.substr(0, 12));
  }
  const std::string detail = fmt::format(
      "{} of {} handed in · {}", std::ranges::count_if(gradebook.students, handed_in_something),
      counted(gradebook.students.size(), "student"),
      policies[static_cast<std::size_t>(gradebook.policy)]);
  const std::vector<Score> totals = known_totals(gradebook);
  const Html mean = totals.empty() ? Html()
                                   : large_score(mean_of(totals), max_total_if_bounded(gradebook)) +
                                         markup(R"(<p class="faint">mean total</p>)");
  Html body = masthead("Gradebook", join_some(titles, 4), detail, mean);
  body += section("To look at first", grade_warnings(gradebook));
  body += section("Grades", student_table(gradebook));
  body += section("To follow up", follow_ups(gradebook));
  body += section("How the class did", statistics(gradebook));
  body += markup(R"(<p class="colophon">Layout: {}. Revisions: {}.</p>)", gradebook.layout,
                 join(revisions, ", "));
  return render(
      {.title = "Gradebook: " + join_some(titles), .body = body, .has_sortable_tables = true});
}

}  // namespace arbitro::report
