// Fills in the teacher's Moodle worksheet or Canvas export with a course's grades. The site stores
// nothing: the page that shows the remarks carries the file on to the buttons that download.
#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "lms/filling.hpp"
#include "lms/gradebook_row.hpp"
#include "model/assignments.hpp"
#include "report/html/gradebook.hpp"
#include "report/html/parts.hpp"
#include "service/grades.hpp"
#include "service/teams.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/language_choice.hpp"
#include "web/pages/layout.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

constexpr Bytes largest_sheet = 4 * mebibyte;

struct SentSheet {
  std::string name;
  std::string bytes;
};

SentSheet sheet_sent(const Visit& visit) {
  if (const http::Field* file = uploaded_file(visit, "file"))
    return {to_utf8(file->filename), file->value};
  return {visit.form.value("name"), from_base64(visit.form.value("sheet")).value_or("")};
}

views::Values carried_fields(const Visit& visit) {
  const SentSheet sent = sheet_sent(visit);
  return {{"name", sent.name},
          {"sheet", base64_of(sent.bytes)},
          {"assignment", visit.form.value("assignment")}};
}

http::Response lms_response(const Visit& visit, const views::Values& more) {
  const auto option = [&](const std::string& name) {
    return option_values(name, name, visit.form.value("assignment"));
  };
  const std::string action = address_in(visit, address::lms);
  const views::Values shared{
      {"action", action},
      {"limit_bytes", largest_sheet},
      {"assignment_options", views::list_of(assignments_of(service::outlines_of(*visit.snapshot),
                                                           &Gradebook::Problem::assignment),
                                            option)}};
  return page_response(visit, {"admin/lms", address::grades, views::joined(shared, more), action});
}

http::Response lms_form(Visit& visit, const std::optional<Denial>& refusal) {
  return lms_response(visit, {{"refusal", reason_for(refusal)}});
}

/// The students' ids and addresses serve only to find their rows, and are not shown.
lms::FilledSheet filled_sheet(const Visit& visit, const lms::GradeSheet& sheet, bool has_feedback) {
  const service::LoadedContest loaded =
      service::restricted_to(*visit.snapshot, visit.form.value("assignment"));
  if (loaded.problems.empty())
    throw bad_request("No problem has opened yet, so there are no grades.");
  const std::vector<contest::Participant> students =
      service::students_of(visit.database(), visit.contest());
  const Gradebook book = service::by_member(
      visit.database(), visit.contest().id, students,
      service::gradebook_of(visit.database(), loaded, students,
                            [&](const contest::Participant& student) {
                              return db::contact_of(visit.database(), student.user.id);
                            }));
  std::vector<lms::StudentResult> results;
  results.reserve(book.students.size());
  for (const Gradebook::Student& row : book.students) results.push_back(lms::result_of(book, row));
  const std::vector<lms::RowMatch> matches = lms::match_rows(sheet, results);
  if (std::ranges::none_of(matches,
                           [](const lms::RowMatch& match) { return match.row.has_value(); }))
    throw bad_request(
        "Nobody in this file is a student here. It may be another course's, or it may hide the "
        "names.");
  for (std::size_t index = 0; has_feedback && index < results.size(); ++index) {
    if (!matches[index].row) continue;
    const Feedback feedback = service::feedback_of(visit.database(), loaded, book.students[index]);
    results[index].files.push_back(
        {"feedback.html", report::to_html(feedback, page_language_of(visit.request))});
  }
  return lms::fill_in(sheet, results, matches);
}

http::Response answer_for(const Visit& visit, const lms::GradeSheet& sheet) {
  const std::string wanted = visit.form.value("download");
  const bool is_moodle = sheet.system == lms::System::moodle;
  lms::FilledSheet filled = filled_sheet(visit, sheet, wanted == "feedback");
  if (wanted == "grades")
    return download(is_moodle ? "moodle.csv" : "canvas.csv", std::move(filled.csv));
  if (wanted == "feedback") {
    if (filled.feedback_zip.empty())
      throw bad_request("No student has a grade, so there is no feedback.");
    return download("moodle-feedback.zip", std::move(filled.feedback_zip));
  }
  const auto remark = [](const lms::Remark& one) {
    return views::Values{{"message", one.message}, {"names", join(one.names, "; ")}};
  };
  const views::Values review{{"column", visit.form.value("column")},
                             {"heading", sheet.grade_heading()},
                             {"maximum", report::points(sheet.maximum)},
                             {"count", filled.grade_count},
                             {"is_moodle", is_moodle},
                             {"remarks", views::list_of(filled.remarks, remark)}};
  return lms_response(visit, {{"review", views::joined(carried_fields(visit), review)}});
}

http::Response try_filling(Visit& visit) {
  const SentSheet sent = sheet_sent(visit);
  if (sent.bytes.empty() || std::ssize(sent.bytes) > largest_sheet)
    throw bad_request("Choose a CSV file of up to 4 MiB.");
  try {
    const auto sheet = lms::read_grade_sheet(sent.name, sent.bytes, visit.form.value("column"));
    if (!sheet)
      throw bad_request(
          "This is neither Moodle's grading worksheet nor Canvas's export of grades.");
    return answer_for(visit, *sheet);
  } catch (const lms::ColumnNeeded& error) {
    const auto option = [](const std::string& name) { return option_values(name, name, ""); };
    return lms_response(
        visit,
        {{"choice", views::joined(carried_fields(visit),
                                  {{"column_options", views::list_of(error.choices(), option)}})}});
  }
}

}  // namespace

Bytes lms_body_limit(const Visit& /*visit*/) { return 2 * largest_sheet; }
http::Response lms_page(Visit& visit) { return lms_form(visit, std::nullopt); }
http::Response fill_lms_sheet(Visit& visit) { return or_form_again(visit, try_filling, lms_form); }

}  // namespace arbitro::web
