#include "classroom/adjustments_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/name_words.hpp"
#include "base/text/text.hpp"
#include "classroom/named_columns.hpp"
#include "classroom/roster.hpp"
#include "model/assignments.hpp"

namespace arbitro::classroom {
namespace {

Roster roster_of(const std::vector<Student>& students) {
  std::vector<RosterEntry> entries;
  for (const Student& student : students) {
    RosterEntry entry{.name = student.name, .id = student.id, .accounts = student.accounts};
    entry.aliases = {student.id, student.accounts.username, student.accounts.email};
    for (const auto& [heading, value] : student.accounts.others) entry.aliases.push_back(value);
    std::erase(entry.aliases, "");
    entries.push_back(std::move(entry));
  }
  return Roster(std::move(entries));
}

class AdjustmentsReader {
 public:
  AdjustmentsReader(NamedColumns& sheet, const contest::Contest& course,
                    const std::map<std::string, Score>& maxima, std::vector<Student>& students)
      : sheet_(sheet),
        course_(course),
        maxima_(maxima),
        students_(students),
        roster_(roster_of(students)) {
    for (Student& student : students) {
      if (!student.accounts.username.empty())
        by_username_.emplace(student.accounts.username, &student);
    }
  }

  void read(const CsvRow& row) {
    Student* student = student_of(row);
    const std::vector<std::string> slugs = slugs_of(row);
    if (student == nullptr || slugs.empty()) return;
    if (sheet_.cell(row, "extension").empty() && sheet_.cell(row, "late").empty() &&
        sheet_.cell(row, "score").empty())
      sheet_.add_error(row, "this row changes nothing", "fill in 'extension', 'late' or 'score'");

    if (const auto extension = length_in(row, "extension")) {
      // An extension for all problems adds to those for single ones, as on a site.
      for (const std::string& slug :
           sheet_.cell(row, "problem").empty() ? std::vector<std::string>{""} : slugs) {
        if (claim(row, "extension", *student, slug)) student->member.extra_time[slug] += *extension;
      }
    }
    const auto delay = length_in(row, "late");
    for (const std::string& slug : slugs) {
      if (delay && claim(row, "late", *student, slug)) student->delays[slug] = *delay;
    }
    read_score(row, *student, slugs);
  }

 private:
  Student* student_of(const CsvRow& row) {
    const std::string name = sheet_.cell(row, "student");
    if (const auto found = by_username_.find(name); found != by_username_.end())
      return found->second;
    const std::vector<std::size_t> found = roster_.match(name).entries;
    if (found.size() == 1) return &students_[found[0]];
    if (found.empty()) {
      sheet_.add_error(
          row, "the class has no student " + quoted_excerpt(name),
          "spell the name as grades.csv does; a student who handed in nothing needs --roster");
    } else {
      sheet_.add_error(row, quoted_excerpt(name) + " fits several students",
                       "give the id or the e-mail address");
    }
    return nullptr;
  }

  /// Returns the problems that the row names: one, those of an assignment, or all.
  std::vector<std::string> slugs_of(const CsvRow& row) {
    const std::string name = sheet_.cell(row, "problem");
    if (course_.find(name) != nullptr) return {name};
    std::vector<std::string> slugs;
    std::vector<std::string> known =
        assignments_of(course_.problems, &contest::ContestProblem::assignment);
    for (const contest::ContestProblem& problem : course_.problems) {
      known.push_back(problem.slug);
      if (lower_case(name) == lower_case(problem.slug)) return {problem.slug};
      if (name.empty() || case_folded(composed(name)) == case_folded(problem.rules.assignment))
        slugs.push_back(problem.slug);
    }
    if (slugs.empty())
      sheet_.add_error(row, "there is no problem or assignment " + quoted_excerpt(name),
                       suggest(name, known));
    return slugs;
  }

  std::optional<Milliseconds> length_in(const CsvRow& row, const std::string& heading) {
    const std::string text = people::with_single_spaces(sheet_.cell(row, heading));
    const auto length = parse_duration(text);
    if (length) return std::chrono::round<Milliseconds>(*length);
    if (!text.empty())
      sheet_.add_error(row, fmt::format("'{}' cannot be {}", heading, quoted_excerpt(text)),
                       "write a length such as 2d or 3h, or 0");
    return std::nullopt;
  }

  void read_score(const CsvRow& row, Student& student, const std::vector<std::string>& slugs) {
    const std::string text = lower_case(people::with_single_spaces(sheet_.cell(row, "score")));
    if (text.empty()) return;
    const contest::Adjustment adjustment{Score::parse(replace_all(text, ",", ".")),
                                         sheet_.cell(row, "reason")};
    if (!adjustment.score && text != "excused") {
      sheet_.add_error(row, "'score' cannot be " + quoted_excerpt(text),
                       "write a number, or 'excused'");
      return;
    }
    if (adjustment.score && slugs.size() > 1) {
      sheet_.add_error(row, "a score is for one problem, and this row names several",
                       "give each problem a row");
      return;
    }
    for (const std::string& slug : slugs) {
      const auto maximum = maxima_.find(slug);
      if (adjustment.score && maximum != maxima_.end() &&
          !contest::is_possible_score(*adjustment.score, maximum->second)) {
        sheet_.add_error(row, fmt::format("{} is not a possible score for {}", text, slug),
                         "write one from 0 to " + maximum->second.rounded());
      }
      if (claim(row, "score", student, slug)) student.member.adjustments[slug] = adjustment;
    }
  }

  /// Returns whether this is the file's first row to set the column for the student and problem.
  bool claim(const CsvRow& row, const std::string& heading, const Student& student,
             const std::string& slug) {
    const auto [first, is_new] = lines_.emplace(std::tuple(heading, &student, slug), row.line);
    if (!is_new) {
      sheet_.add_error(row,
                       fmt::format("line {} also sets '{}' for {} on {}", first->second, heading,
                                   student.name, slug.empty() ? "all problems" : slug),
                       "keep one of the two");
    }
    return is_new;
  }

  NamedColumns& sheet_;
  const contest::Contest& course_;
  const std::map<std::string, Score>& maxima_;
  std::vector<Student>& students_;
  Roster roster_;
  std::map<std::string, Student*> by_username_;
  std::map<std::tuple<std::string, const Student*, std::string>, int> lines_;
};

}  // namespace

void read_adjustments(const Path& file, const LegacyEncoding& encoding,
                      const contest::Contest& course, const std::map<std::string, Score>& maxima,
                      std::vector<Student>& students) {
  NamedColumns sheet(file, {"problem", "extension", "late", "score", "reason"}, encoding);
  AdjustmentsReader reader(sheet, course, maxima, students);
  for (const CsvRow& row : sheet.rows()) reader.read(row);
  sheet.throw_if_any();
}

}  // namespace arbitro::classroom
