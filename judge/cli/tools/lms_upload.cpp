#include "cli/tools/lms_upload.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/prose.hpp"
#include "base/text/text.hpp"
#include "cli/destination.hpp"
#include "cli/tools/upload_files.hpp"
#include "lms/filling.hpp"
#include "lms/gradebook_row.hpp"
#include "people/moodle_worksheet.hpp"

namespace arbitro::cli {
namespace {

bool is_moodles(const lms::GradeSheet& sheet) { return sheet.system == lms::System::moodle; }

std::string upload_name(const lms::GradeSheet& sheet) {
  return is_moodles(sheet) ? moodle_file : canvas_file;
}

bool has_work(const classroom::Student& student) {
  return !student.not_graded.empty() ||
         !std::ranges::all_of(student.hand_ins, &std::vector<classroom::HandIn>::empty);
}

std::vector<lms::StudentResult> lms_results_of(const lms::GradeSheet& sheet,
                                               const classroom::ClassWork& class_work,
                                               const Path& folder, const Gradebook& book) {
  std::vector<lms::StudentResult> results;
  for (std::size_t index = 0; index < book.students.size(); ++index) {
    const Gradebook::Student& student = book.students[index];
    lms::StudentResult& result = results.emplace_back(lms::result_of(book, student));
    // Namesakes must stay namesakes, or one of them would be matched to a row by name.
    if (class_work.is_site_export) result.name = class_work.students[index].site_name;
    // Such a student's id is from a file's name, and may be somebody else's on the roster.
    if (!class_work.is_site_export && !class_work.students[index].is_on_roster) result.id.clear();
    if (class_work.students[index].may_have_row_apart) {
      result.outcome = lms::StudentResult::Outcome::no_grade;
      result.reason = "work that may be theirs has a row apart";
    }
    if (is_moodles(sheet))
      result.files.push_back({"feedback.html", read_file(folder / student.page, gibibyte)});
  }
  return results;
}

std::string upload_instructions(const lms::GradeSheet& sheet, std::size_t grade_count) {
  const std::string grades =
      fmt::format("{} out of {}", counted(grade_count, "grade"), sheet.maximum.rounded());
  if (!is_moodles(sheet)) {
    return fmt::format(
        "\n{} has {} under '{}'.\n"
        "  In Canvas, open Grades, choose Import, and check the changes that it lists.\n",
        canvas_file, grades, printable_prose(sheet.grade_heading()));
  }
  return fmt::format(
      "\n{} has {}. On the assignment's page of submissions in Moodle:\n"
      "  1. Choose \"Upload grading worksheet\", and give it {}. To replace earlier grades,\n"
      "     tick \"Allow updating records that have been modified more recently\".\n"
      "  2. Choose \"Upload multiple feedback files in a zip\", and give it {}.\n",
      moodle_file, grades, moodle_file, moodle_feedback_file);
}

}  // namespace

void LmsOptions::declare(OptionList& options) {
  options.text("--column", "NAME", column,
               "The assignment to fill in, if the roster is Canvas's export");
  options.flag("--roster-only", roster_only,
               "Do not fill in the roster to give moodle.csv or canvas.csv");
}

LmsUpload::LmsUpload(const LmsOptions& options, std::string roster, const LegacyEncoding& encoding,
                     const classroom::ClassWork& class_work)
    : roster_(std::move(roster)), class_work_(class_work) {
  if (options.roster_only && !options.column.empty())
    throw UsageError("give either --column or --roster-only");
  if (!roster_.empty() && !options.roster_only) read_sheet(options, encoding);
  if (!options.column.empty() && (!sheet_ || is_moodles(*sheet_)))
    throw UsageError("--column needs Canvas's export of grades as the --roster");
  if (!sheet_) return;
  if (is_moodles(*sheet_)) check_assignment(*sheet_);
  const auto is_listed_with_work = [](const classroom::Student& student) {
    return student.is_on_roster && has_work(student);
  };
  if (!is_declined_ && !class_work.is_site_export &&
      std::ranges::none_of(class_work.students, is_listed_with_work))
    decline("none of the work is by anybody in it, so every grade would be 0");
}

void LmsUpload::read_sheet(const LmsOptions& options, const LegacyEncoding& encoding) {
  try {
    sheet_ =
        lms::read_grade_sheet(roster_, read_file(roster_, 16 * mebibyte), options.column, encoding);
  } catch (const PackageError& error) {
    if (!options.column.empty()) throw;
    decline(error.diagnostics()[0].message + "; " + error.diagnostics()[0].remedy);
  }
}

/// Moodle numbers the participants anew for each assignment, and never reuses a number.
void LmsUpload::check_assignment(const lms::GradeSheet& sheet) {
  std::set<std::string> listed;
  for (const lms::SheetRow& row : sheet.rows)
    listed.insert(people::participant_number(row.identifier));
  for (const auto& [download, numbers] : class_work_.participant_numbers) {
    if (std::ranges::any_of(numbers, [&](const auto& number) { return listed.contains(number); }))
      continue;
    if (class_work_.participant_numbers.size() > 1) {
      decline("it is for one assignment, and some of the downloads are from another");
      return;
    }
    throw UsageError(fmt::format(
        "{} is the grading worksheet of another assignment or group: it has none of the download's "
        "participant numbers, such as {}; download this assignment's worksheet, or add "
        "--roster-only to use this one just as a class list",
        display_name(roster_), printable_prose(*numbers.begin())));
  }
}

void LmsUpload::check_destinations(const Path& folder) {
  if (!sheet_ || is_declined_) return;
  const Path path = folder / upload_name(*sheet_);
  if (std::error_code missing; equivalent(path, roster_, missing)) {
    decline("the result would overwrite it; rename it, or give another --out");
    return;
  }
  destination_of(path, {});
  if (is_moodles(*sheet_)) destination_of(folder / moodle_feedback_file, {roster_});
}

void LmsUpload::write(const Path& folder, Gradebook& book) {
  std::map<std::string, std::string> files;
  if (sheet_ && !is_declined_) files = filled_files(*sheet_, folder, book);
  std::ranges::copy(remarks_, std::back_inserter(book.remarks));
  std::ranges::move(replace_upload_files(folder, files, roster_), std::back_inserter(book.remarks));
}

std::map<std::string, std::string> LmsUpload::filled_files(const lms::GradeSheet& sheet,
                                                           const Path& folder,
                                                           const Gradebook& book) {
  const std::vector<lms::StudentResult> results = lms_results_of(sheet, class_work_, folder, book);
  const std::vector<lms::RowMatch> matches = class_work_.is_site_export
                                                 ? lms::match_rows(sheet, results)
                                                 : lms::match_rows_by_identifier(sheet, results);
  lms::FilledSheet filled = lms::fill_in(sheet, results, matches);
  lms::Remark missed{"graded as having handed in nothing, though Moodle has a submission"};
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::optional<std::size_t> row = matches[index].row;
    if (row && !class_work_.is_site_export && sheet.rows[*row].has_submission &&
        !has_work(class_work_.students[index]))
      missed.names.push_back(results[index].name);
  }
  if (!missed.names.empty()) filled.remarks.push_back(std::move(missed));
  for (const auto& [message, names] : filled.remarks)
    remarks_.push_back(fmt::format("{}: {}: {}", upload_name(sheet), message, join(names, "; ")));
  instructions_ = upload_instructions(sheet, filled.grade_count);
  std::map<std::string, std::string> files{{upload_name(sheet), std::move(filled.csv)}};
  if (!filled.feedback_zip.empty()) files[moodle_feedback_file] = std::move(filled.feedback_zip);
  return files;
}

void LmsUpload::decline(const std::string& reason) {
  is_declined_ = true;
  remarks_.push_back(
      fmt::format("{} was not filled in for uploading: {}", display_name(roster_), reason));
}

}  // namespace arbitro::cli
