#include <algorithm>
#include <array>
#include <set>

#include "base/text/text.hpp"
#include "model/public_view.hpp"
#include "report/html/gradebook.hpp"
#include "report/html/parts.hpp"
#include "report/html/result.hpp"
#include "report/html/student_table.hpp"

namespace arbitro::report {
namespace {

const char* advice_on(Verdict verdict) {
  constexpr std::array<const char*, verdict_names.size()> advice{
      "Every test passed. Well done!",
      "On some test your answer earned only a part of the points. The statement says what earns "
      "all of them.",
      "On some test your output was not a right answer. Print exactly what the statement asks for, "
      "with no prompts or extra words, and try the smallest and the largest inputs that it allows.",
      "On some test your program did not finish in time. Look for a loop that never ends, a wait "
      "for input that never comes, or a method that does too much work on large inputs.",
      "On some test your program used more memory than is allowed. Look for very large arrays, "
      "copies that you do not need, or recursion that goes very deep.",
      "On some test your program printed far too much. Look for a loop that prints for ever, or "
      "debugging output that was left in.",
      "On some test your program stopped with an error. Common causes are an index out of range, a "
      "division by zero, recursion that goes too deep, or an exit status other than 0.",
      "Your file could not be turned into a program, so no test was run. If there are messages "
      "from the compiler below, start with the first: the others often follow from it.",
      "Something went wrong in the judge. This is not your fault, and your score is not known yet. "
      "Your teacher can see the error, and can grade your work again once it is mended.",
      "A test is left out when its result could no longer change your score."};
  return advice[static_cast<std::size_t>(verdict)];
}

/// Returns the advice on a grade's own verdict. Full marks do not always mean that every test
/// passed.
const char* advice_on(const Feedback::Part& part) {
  if (part.grade.verdict != Verdict::AC) return advice_on(*part.grade.verdict);
  if (part.attempts.size() > 1)
    return "Together, your attempts earned all the points, though none of them did so alone.";
  const auto has_failure = [](const Feedback::Attempt& attempt) {
    return std::ranges::any_of(attempt.report.tests, [](const TestResult& test) {
      return test.judgement.verdict != Verdict::AC;
    });
  };
  return std::ranges::any_of(part.attempts, has_failure)
             ? "Your work is accepted. The tests that it did not pass cost you no points."
             : advice_on(Verdict::AC);
}

/// Renders advice for the overall verdict, then for each other kind of failure among the tests.
Html explanations(const Feedback::Part& part) {
  std::vector<Verdict> verdicts{*part.grade.verdict};
  const bool needs_more = verdicts[0] != Verdict::JE && verdicts[0] != Verdict::AC;
  for (const Feedback::Attempt& attempt : part.attempts) {
    for (const TestResult& test : attempt.report.tests) {
      const Verdict verdict = test.judgement.verdict;
      if (needs_more && status_colour_of(verdict) == StatusColour::bad &&
          std::ranges::count(verdicts, verdict) == 0)
        verdicts.push_back(verdict);
    }
  }
  Html notices;
  for (const Verdict verdict : verdicts) {
    notices +=
        notice(status_colour_of(verdict), name_in_words(verdict),
               markup("<p>{}</p>", verdict == verdicts[0] ? advice_on(part) : advice_on(verdict)));
  }
  return notices;
}

Html attempt_details(const Feedback::Attempt& attempt, bool scored) {
  const Report report = public_view(attempt.report);
  const Html log = preformatted(report.compile.log);
  if (!report.compile.ok) return notes_on(report) + subsection("What the compiler said", log);
  Html cards;
  for (const TestPreview& preview : attempt.previews) {
    const auto test = std::ranges::find(report.tests, preview.test, &TestResult::name);
    if (test != report.tests.end() && test->is_public) cards += preview_card(preview, *test);
  }
  std::string about_tests;
  if (!report.language.empty())
    about_tests = "The time limit is " + format_duration(report.time_limit) + " for each test. ";
  if (!std::ranges::all_of(report.tests, &TestResult::is_public))
    about_tests += "Some tests are hidden, so you see only how they went. ";
  about_tests += advice_on(Verdict::SKIP);
  return notes_on(report) + subtask_table(report, scored) + subsection("A closer look", cards) +
         disclosure("Every test",
                    markup(R"(<p class="faint">{}</p>)", about_tests) + test_table(report, scored),
                    false) +
         disclosure("The compiler's warnings", log, false);
}

/// Renders the table of best points per subtask, for a grade that combines several attempts.
Html best_points_table(const Feedback::Part& part) {
  HtmlTable table("Best points", {"Subtask", "Your best points"}, "lr");
  for (std::size_t i = 0; i < std::min(part.grade.subtasks.size(), part.problem.subtasks.size());
       ++i) {
    const Gradebook::Subtask& subtask = part.problem.subtasks[i];
    table.add({subtask.name, points_out_of(part.grade.subtasks[i], subtask.max_score)});
  }
  return markup("<p>Each subtask counts with the best that any of your attempts got.</p>") +
         table.render();
}

Html list_of_files(const std::vector<UngradedFile>& files) {
  Html items;
  for (const auto& [file, reason] : files)
    items += markup("<li><code>{}</code>: {}</li>", file, reason);
  return markup("<ul>{}</ul>", items);
}

Html why_ungraded(const Grade& grade) {
  if (!grade.is_handed_in()) {
    return notice(StatusColour::plain, "Nothing was handed in",
                  markup("<p>No file of yours was found for this problem. If you did hand one in, "
                         "tell your teacher.</p>"));
  }
  return notice(StatusColour::doubtful, "No file could be graded",
                markup("<p>If one of these was meant for this problem, tell your teacher.</p>") +
                    list_of_files(grade.ungradable));
}

/// Renders the files that count towards no grade, except those that why_ungraded() has shown.
Html files_left_out(const Feedback& feedback) {
  std::set<std::string> shown;
  for (const Feedback::Part& part : feedback.parts) {
    for (const UngradedFile& ungradable : part.grade.ungradable) shown.insert(ungradable.file);
  }
  std::vector<UngradedFile> files = feedback.not_graded;
  std::erase_if(files, [&](const UngradedFile& one) { return shown.contains(one.file); });
  if (files.empty()) return {};
  return section(
      "Files that were left out",
      markup("<p>If one of these should count, tell your teacher.</p>") + list_of_files(files));
}

Html other_attempts_table(const Grade& grade) {
  HtmlTable table("Other attempts", {"Result", "File"}, "lw");
  for (const Grade::OtherAttempt& attempt : grade.other_attempts)
    table.add({result_of(attempt), attempt.file});
  return subsection("Your attempts that do not count", table.render());
}

Html section_on(const Feedback::Part& part) {
  const Grade& grade = part.grade;
  const bool scored = !grade.is_unknown();
  const Html heading = markup(
      R"({} <span class="points">{}</span>)", title_or(part.problem.title, part.problem.name),
      scored ? points_out_of(grade.score, part.problem.max_score) : "not known yet");
  if (!grade.verdict) return section(heading, why_ungraded(grade));
  const bool combined = part.attempts.size() > 1;
  Html body;
  if (!combined && !grade.file.empty()) {
    body += markup(R"(<p class="faint">From <code>{}</code>{}</p>)", grade.file,
                   grade.attempts > 1 ? ", one of your " + counted(grade.attempts, "attempt") : "");
  }
  body += explanations(part);
  if (combined && scored) body += best_points_table(part);
  for (const Feedback::Attempt& attempt : part.attempts) {
    const Html account = attempt_details(attempt, scored);
    body += combined ? subsection("Attempt " + attempt.report.submission, account) : account;
  }
  return section(heading, body + other_attempts_table(grade));
}

}  // namespace

std::string to_html(const Feedback& feedback) {
  Gradebook::Student student;
  Score maximum;
  bool bounded = true;
  std::vector<std::string> titles;
  Html sections;
  for (const Feedback::Part& part : feedback.parts) {
    student.grades.push_back(part.grade);
    maximum = maximum + part.problem.max_score;
    bounded = bounded && part.problem.max_score > 0;
    titles.push_back(title_or(part.problem.title, part.problem.name));
    sections += section_on(part);
  }
  sections += files_left_out(feedback);
  const std::optional<Score> total = total_of(student);
  const Html result = total ? large_score(*total, bounded ? maximum : 0) : unknown_score();
  return render({"Feedback for " + feedback.student,
                 masthead("Feedback", feedback.student, join(titles, " · "), result) + sections});
}

}  // namespace arbitro::report
