#include <algorithm>

#include "base/os/display_name.hpp"
#include "base/text/text.hpp"
#include "report/html/parts.hpp"
#include "report/html/report.hpp"

namespace arbitro::report {
namespace {

Html deciding_test_of(const SubtaskResult& subtask, const Report& report) {
  if (!subtask.deciding_test) return {};
  const TestResult& test = report.tests[*subtask.deciding_test];
  return markup(R"(<br><small class="faint" title="{}">{}</small>)", test.judgement.message,
                test.name);
}

Html solution_table(const Verification& verification) {
  if (verification.solutions.empty()) return {};
  std::vector<Html> headings{"Solution", "Score"};
  for (const SubtaskResult& subtask : verification.solutions[0].report.subtasks)
    headings.emplace_back(subtask.name);
  const std::string alignments = "lr" + std::string(headings.size() - 2, 'l') + "r";
  headings.emplace_back("Slowest test");
  HtmlTable table("Solutions of " + verification.problem, headings, alignments);
  const Html flag = markup(R"( <strong class="flag">surprise</strong>)");
  for (const auto& [report, surprises] : verification.solutions) {
    std::vector<Html> row{report.submission + (surprises.empty() ? Html() : flag),
                          report.score.rounded()};
    for (const SubtaskResult& subtask : report.subtasks) {
      const bool surprising = std::ranges::count(surprises, subtask.name, &Surprise::subtask) > 0;
      const Html verdict = badge(report.compile.ok ? subtask.verdict : Verdict::CE);
      row.push_back((surprising
                         ? markup(R"(<strong class="flag surprising">{} !</strong>)", verdict)
                         : verdict) +
                    deciding_test_of(subtask, report));
    }
    row.emplace_back(format_duration(slowest_time(report)));
    table.add(row, surprises.empty() ? StatusColour::plain : StatusColour::bad);
  }
  return table.render();
}

Html findings(StatusColour colour, std::string_view noun,
              const std::vector<Diagnostic>& diagnostics) {
  if (diagnostics.empty()) return {};
  Html items;
  for (const auto& [file, line, message, remedy] : diagnostics) {
    items += markup(
        R"(<li><div class="message">{}</div><div class="faint">{}<code>{}</code></div></li>)",
        message, remedy.empty() ? "" : "To fix it: " + remedy + ". ",
        display_name(file) + (line > 0 ? fmt::format(":{}", line) : ""));
  }
  return notice(colour, counted(diagnostics.size(), noun), markup("<ul>{}</ul>", items));
}

Html section_on(const VerifiedProblem& problem) {
  const Verification& verification = problem.verification;
  const std::string heading = title_or(problem.title, verification.problem) + " ";
  if (!problem.error.empty()) {
    return section(
        heading + badge("Error", StatusColour::unknown),
        notice(StatusColour::unknown, "The check stopped here.", preformatted(problem.error)));
  }
  std::vector<Diagnostic> surprises;
  for (const Verification::Solution& solution : verification.solutions) {
    for (const Surprise& surprise : solution.surprises) surprises.push_back(surprise.diagnostic);
  }
  const auto& limit = verification.derived_time_limit;
  Html body = markup(R"(<p class="faint">{} · {} · {}{}</p>)", verification.problem,
                     counted(verification.test_count, "test"),
                     counted(verification.solutions.size(), "solution"),
                     limit ? " · time limit " + format_duration(*limit) : "");
  body += findings(StatusColour::bad, "fault", verification.faults);
  body += findings(StatusColour::bad, "surprise", surprises);
  body += solution_table(verification);
  body += findings(StatusColour::doubtful, "warning", verification.warnings);
  body += subsection("The sample", picture_of(problem.picture, "A picture of the sample of " +
                                                                   verification.problem));
  return section(heading + (problem.passed() ? badge("Passed", StatusColour::good)
                                             : badge("Failed", StatusColour::bad)),
                 body);
}

}  // namespace

std::string to_html(const std::vector<VerifiedProblem>& problems) {
  std::vector<std::string> names;
  Html sections;
  for (const VerifiedProblem& problem : problems) {
    names.push_back(problem.verification.problem);
    sections += section_on(problem);
  }
  const Html result =
      markup(R"(<p class="score">{}<small> of {} passed</small></p>)",
             std::ranges::count_if(problems, &VerifiedProblem::passed), problems.size());
  return render(
      {"Verification: " + join_some(names),
       masthead("Verification", join_some(names, 4),
                "Are the tests valid, and does each solution get what it should?", result) +
           sections});
}

}  // namespace arbitro::report
