// The input is read as a grade sheet from Moodle or Canvas, and every row is given a grade.

#include <set>

#include "base/text/encoding.hpp"
#include "lms/filling.hpp"
#include "lms/moodle_lateness.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace lms = arbitro::lms;

/// Returns nullopt if the bytes are refused.
std::optional<lms::GradeSheet> sheet_in(std::string_view bytes) {
  try {
    for (const auto& [participant, lateness] : lms::read_lateness("sheet.csv", bytes)) {
      require(!lateness.amount || (lateness.state == lms::Lateness::State::late &&
                                   lateness.amount->at_least < lateness.amount->less_than),
              "only late work is late by some amount");
    }
    return lms::read_grade_sheet("sheet.csv", bytes);
  } catch (const arbitro::PackageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
    return std::nullopt;
  }
}

std::string with_half_marks(const lms::GradeSheet& sheet) {
  std::vector<lms::StudentResult> students;
  students.reserve(sheet.rows.size());
  for (const lms::SheetRow& row : sheet.rows) {
    students.push_back({.name = row.name,
                        .id = row.identifier,
                        .outcome = lms::StudentResult::Outcome::graded,
                        .fraction = arbitro::Score(1) / 2,
                        .comment = "sum [1/2]"});
  }
  std::set<std::size_t> matched;
  for (const lms::RowMatch& match : lms::match_rows(sheet, students))
    require(!match.row || matched.insert(*match.row).second, "no two students share a row");
  return lms::fill_in(sheet, students, lms::match_rows_by_identifier(sheet, students)).csv;
}

std::vector<std::vector<std::string>> other_cells(const lms::GradeSheet& sheet) {
  std::vector<std::vector<std::string>> cells = sheet.cells;
  for (const lms::SheetRow& row : sheet.rows) {
    cells.at(row.index).at(sheet.grade_column).clear();
    if (sheet.comment_column) cells[row.index].at(*sheet.comment_column).clear();
  }
  return cells;
}

}  // namespace

void try_input(std::string_view input) {
  const std::optional<lms::GradeSheet> sheet = sheet_in(input);
  if (!sheet) return;
  require(sheet->maximum > 0, "a grade has a maximum");
  const std::string filled = with_half_marks(*sheet);
  const std::optional<lms::GradeSheet> again = sheet_in(filled);
  require(again && other_cells(*again) == other_cells(*sheet), "only grades and comments change");
  require(again && with_half_marks(*again) == filled, "filling a sheet again changes nothing");
}

}  // namespace fuzz
