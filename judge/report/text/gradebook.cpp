#include "report/text/gradebook.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "model/assignments.hpp"

namespace arbitro::report {
namespace {

const char* unknown_text(const std::vector<Grade>& grades) {
  return std::ranges::any_of(grades, &Grade::is_pending) ? "pending" : "JE";
}

std::string total_text(const Total& total, const std::vector<Grade>& grades) {
  if (total.is_excused && !grades.empty()) return "excused";
  return total.is_known ? total.score.rounded() : unknown_text(grades);
}

std::string score_text(const Grade& grade, const Score& score) {
  if (grade.is_excused) return "excused";
  return grade.is_unknown() ? unknown_text({grade}) : score.rounded();
}

std::string notes_on(const Gradebook& gradebook, const Gradebook::Student& student) {
  std::vector<std::string> notes;
  for (std::size_t problem = 0; problem < student.grades.size(); ++problem) {
    for (const std::string& note : model::notes_on(student.grades[problem]))
      notes.push_back(gradebook.problems[problem].name + ": " + note);
  }
  notes.insert(notes.end(), student.notes.begin(), student.notes.end());
  return join(notes, " | ");
}

Table summary_of(const Gradebook& gradebook) {
  Table table({"problem", "handed in", "ungradable", "full marks", "mean", "CE", "JE"}, "lrrrrrr");
  for (std::size_t problem = 0; problem < gradebook.problems.size(); ++problem) {
    std::map<Verdict, std::int64_t> count;
    std::int64_t handed_in = 0;
    std::int64_t ungradable = 0;
    std::int64_t known = 0;
    Score total;
    for (const Gradebook::Student& student : gradebook.students) {
      const Grade& grade = student.grades[problem];
      if (grade.is_handed_in()) ++handed_in;
      if (!grade.ungradable.empty()) ++ungradable;
      if (grade.verdict) ++count[*grade.verdict];
      if (!grade.has_score()) continue;
      total = total + grade.score;
      ++known;
    }
    table.add(
        {{gradebook.problems[problem].name, TextStyle::strong},
         {fmt::format("{}/{}", handed_in, gradebook.students.size())},
         {std::to_string(ungradable), ungradable > 0 ? TextStyle::doubtful : TextStyle::plain},
         {std::to_string(count[Verdict::AC])},
         {known == 0 ? "" : (total / known).rounded(1)},
         {std::to_string(count[Verdict::CE])},
         {std::to_string(count[Verdict::JE]),
          count[Verdict::JE] > 0 ? TextStyle::bad : TextStyle::plain}});
  }
  return table;
}

std::string section(const std::string& heading, TextStyle style, std::vector<std::string> lines,
                    const Palette& palette) {
  constexpr std::size_t max_list_lines = 30;
  if (lines.empty()) return "";
  std::string text = fmt::format("\n{} ({}):\n", palette.paint(heading, style), lines.size());
  if (lines.size() > max_list_lines) {
    lines.resize(max_list_lines);
    lines.emplace_back("... and more, which index.html lists");
  }
  for (const std::string& line : lines)
    text += "  " + replace_all(palette.paint(line), "\n", "\n    ") + "\n";
  return text;
}

std::vector<std::string> judge_errors(const Gradebook& gradebook) {
  std::map<std::string, std::vector<std::string>> students;
  for (const Gradebook::Student& student : gradebook.students) {
    for (std::size_t problem = 0; problem < student.grades.size(); ++problem) {
      const Grade& grade = student.grades[problem];
      if (grade.is_unknown())
        students[gradebook.problems[problem].name + ": " + grade.note].push_back(student.name);
    }
  }
  std::vector<std::string> lines;
  lines.reserve(students.size());
  for (const auto& [cause, names] : students) lines.push_back(join_some(names) + " on " + cause);
  return lines;
}

/// Returns a student's ids, user names and addresses, each after the heading of its column.
std::vector<std::pair<std::string, std::string>> identifiers_of(const Gradebook::Student& student) {
  std::vector<std::pair<std::string, std::string>> identifiers{
      {"id", student.id},
      {"username", student.accounts.username},
      {"email", student.accounts.email}};
  std::ranges::copy(student.accounts.others, std::back_inserter(identifiers));
  return identifiers;
}

/// Returns the headings of identifiers_of() under which some student has a value.
std::vector<std::string> identifier_headings(const Gradebook& gradebook) {
  std::vector<std::string> headings;
  std::set<std::string> filled;
  for (const Gradebook::Student& student : gradebook.students) {
    for (const auto& [heading, value] : identifiers_of(student)) {
      if (std::ranges::count(headings, heading) == 0) headings.push_back(heading);
      if (!value.empty()) filled.insert(heading);
    }
  }
  std::erase_if(headings, [&](const std::string& heading) { return !filled.contains(heading); });
  return headings;
}

std::string what_counts(const Gradebook& gradebook) {
  if (const auto policy = common_policy(gradebook))
    return fmt::format("the {} attempt counts", to_string(*policy));
  std::vector<std::string> rules;
  rules.reserve(gradebook.problems.size());
  for (const Gradebook::Problem& problem : gradebook.problems)
    rules.push_back(to_string(problem.policy) + " for " + problem.name);
  return "the attempts that count: " + join(rules, ", ");
}

}  // namespace

std::string to_csv(const Gradebook& gradebook) {
  const std::vector<std::string> id_headings = identifier_headings(gradebook);
  std::vector<std::string> cells{"student", "total"};
  const std::vector<std::string> assignments =
      assignments_of(gradebook.problems, &Gradebook::Problem::assignment);
  if (gradebook.is_course) cells.emplace_back("maximum");
  for (const std::string& assignment : assignments)
    cells.push_back(csv_text(assignment + " total"));
  for (const Gradebook::Problem& problem : gradebook.problems) {
    cells.push_back(csv_text(problem.name));
    for (const Gradebook::Subtask& subtask : problem.subtasks)
      cells.push_back(csv_text(problem.name + "/" + subtask.name));
  }
  for (const std::string& heading : id_headings) cells.push_back(csv_text(heading));
  std::string text = fmt::format("{}{},notes\r\n", byte_order_mark, join(cells, ","));
  for (const Gradebook::Student& student : gradebook.students) {
    const Total total = total_of(gradebook.problems, student.grades);
    cells = {csv_text(student.name), total_text(total, student.grades)};
    if (gradebook.is_course) cells.push_back(total.is_bounded ? total.maximum.rounded() : "");
    for (const std::string& assignment : assignments)
      cells.push_back(
          total_text(total_of(gradebook.problems, student.grades, assignment), student.grades));
    for (const Grade& grade : student.grades) {
      cells.push_back(score_text(grade, grade.score));
      for (const Score& score : grade.subtasks)
        cells.push_back(grade.is_overridden ? "" : score_text(grade, score));
    }
    std::map<std::string, std::string> identifiers;
    for (const auto& [heading, value] : identifiers_of(student)) identifiers[heading] = value;
    for (const std::string& heading : id_headings) cells.push_back(csv_text(identifiers[heading]));
    cells.push_back(csv_text(notes_on(gradebook, student)));
    text += join(cells, ",") + "\r\n";
  }
  return text;
}

std::string to_text(const Gradebook& gradebook, const Palette& palette) {
  std::vector<std::string> unassigned;
  unassigned.reserve(gradebook.unassigned.size());
  for (const auto& [file, reason] : gradebook.unassigned)
    unassigned.push_back(file + ": " + reason);
  std::vector<std::string> score_changes;
  score_changes.reserve(gradebook.score_changes.size());
  for (const auto& [student, problem, before, after] : gradebook.score_changes) {
    score_changes.push_back(fmt::format("{}, {}: {} -> {}", student, problem,
                                        before.empty() ? "none" : before,
                                        after.empty() ? "none" : after));
  }
  return fmt::format("{} ({}); {}\n\n", counted(gradebook.students.size(), "student"),
                     gradebook.layout, what_counts(gradebook)) +
         summary_of(gradebook).render(palette) +
         section("judge errors, for which there is no score yet", TextStyle::bad,
                 judge_errors(gradebook), palette) +
         section("files that were not graded", TextStyle::doubtful, unassigned, palette) +
         section("remarks", TextStyle::doubtful, gradebook.remarks, palette) +
         section("scores that moved since the last run", TextStyle::strong, score_changes,
                 palette) +
         fmt::format("\nwritten to {}: grades.csv, grades.json, index.html, feedback/\n",
                     palette.paint(gradebook.folder));
}

}  // namespace arbitro::report
