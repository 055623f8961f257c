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
  return std::ranges::any_of(student.grades, &Grade::is_handed_in);
}

bool has_a_verdict(const Gradebook::Student& student) {
  return std::ranges::any_of(student.grades,
                             [](const Grade& grade) { return grade.verdict.has_value(); });
}

/// Returns the total scores of the students who have graded work and no judge error.
std::vector<Score> known_totals(const Gradebook& gradebook) {
  std::vector<Score> totals;
  for (const Gradebook::Student& student : gradebook.students) {
    const std::optional<Score> total = total_of(student);
    if (total && has_a_verdict(student)) totals.push_back(*total);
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

Html ungradable_work(const Gradebook& gradebook) {
  constexpr std::size_t max_files_shown = 3;
  const std::string heading = "Handed in, but no file could be graded";
  HtmlTable table(heading, {"Student", "Problem", "Why"}, "llw");
  std::size_t count = 0;
  for (const Gradebook::Student& student : gradebook.students) {
    for (std::size_t i = 0; i < gradebook.problems.size(); ++i) {
      std::vector<std::string> lines;
      for (const auto& [file, reason] : student.grades.at(i).ungradable)
        lines.push_back(lines.size() < max_files_shown ? file + ": " + reason : "... and more");
      if (lines.empty()) continue;
      lines.resize(std::min(lines.size(), max_files_shown + 1));
      table.add({name_of(student), gradebook.problems[i].name, join(lines, "\n")});
      ++count;
    }
  }
  return review_list(StatusColour::doubtful, heading, count, table.render());
}

Html attempts_not_counted(const Gradebook& gradebook) {
  const std::string heading = "Attempts that do not count";
  HtmlTable table(heading, {"Student", "File", "Result", "What counts"}, "lwlw");
  std::size_t count = 0;
  for (const Gradebook::Student& student : gradebook.students) {
    for (const Grade& grade : student.grades) {
      for (const Grade::OtherAttempt& attempt : grade.other_attempts) {
        table.add({name_of(student), attempt.file, result_of(attempt), grade.file});
        ++count;
      }
    }
  }
  return review_list(StatusColour::plain, heading, count, table.render());
}

/// Renders the issues that could make a grade wrong or unknown. They are shown above the grades.
Html grade_warnings(const Gradebook& gradebook) {
  HtmlTable unassigned("Unassigned files", {"File", "Why"}, "ww");
  for (const auto& [file, reason] : gradebook.unassigned) unassigned.add({file, reason});
  Html remarks;
  for (const std::string& remark : gradebook.remarks) remarks += markup("<li>{}</li>", remark);
  return grades_with(Verdict::JE, "Judge errors: these scores are not known", gradebook) +
         ungradable_work(gradebook) +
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
         absentees(gradebook) + grades_with(Verdict::CE, "Did not compile", gradebook) +
         attempts_not_counted(gradebook);
}

Html hardest_tests(const Gradebook::Problem& problem) {
  constexpr std::size_t max_tests_shown = 6;
  std::vector<Gradebook::Test> tests = problem.tests;
  const auto is_any = [&](std::size_t Gradebook::Test::* count) {
    return std::ranges::any_of(problem.tests,
                               [&](const Gradebook::Test& test) { return test.*count > 0; });
  };
  if (!is_any(&Gradebook::Test::ran))
    return markup(
        R"(<p class="faint">There is nothing to count: no work was judged on a test.</p>)");
  std::erase_if(tests, [](const Gradebook::Test& test) { return test.failed == 0; });
  if (tests.empty()) return markup(R"(<p class="faint">No work that was run failed a test.</p>)");
  std::ranges::stable_sort(tests, std::greater(), &Gradebook::Test::failed);
  tests.resize(std::min(tests.size(), max_tests_shown));
  HtmlTable table("Tests of " + problem.name + " that trip most students",
                  {"Test", "Failed, of those run on it"}, "lr");
  for (const Gradebook::Test& test : tests) {
    const double share = static_cast<double>(test.failed) / static_cast<double>(tests[0].failed);
    table.add(
        {test.name, markup("{} of {} {}", test.failed, test.ran, meter(share, StatusColour::bad))});
  }
  if (!is_any(&Gradebook::Test::skipped)) return table.render();
  return markup(
             R"(<p class="faint"><strong>This ranking is incomplete.</strong> Tests were skipped )"
             "once they could not change a student's score, so a later test may trip more "
             "students. Run again with <code>--all-tests</code> for the full count.</p>") +
         table.render();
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
                      "handed in nothing that could be graded.</p>");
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
