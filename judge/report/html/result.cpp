#include "report/html/result.hpp"

#include <algorithm>

#include "base/text/difference.hpp"
#include "report/html/parts.hpp"

namespace arbitro::report {
namespace {

std::string remark_on(const SubtaskResult& subtask, const Report& report) {
  if (!subtask.unmet_requirement.empty())
    return "needs " + subtask.unmet_requirement + " to be fully solved";
  return subtask.deciding_test ? "decided by test " + report.tests[*subtask.deciding_test].name
                               : "";
}

Html remark_on(const TestResult& test) {
  Html remark = test.judgement.message;
  if (test.measured.runs > 1) remark += markup(" (the best of {} runs)", test.measured.runs);
  return remark + preformatted(test.errors);
}

/// Renders `text` with `part` highlighted. `part` must be a view into `text`.
Html with_mark(std::string_view text, std::string_view part) {
  const std::size_t at = part.data() - text.data();
  const Html mark = part.empty() ? markup(R"(<mark class="gap"></mark>)")
                                 : markup("<mark>{}</mark>", std::string(part));
  return std::string(text.substr(0, at)) + mark + std::string(text.substr(at + part.size()));
}

Html panel(const char* name, const char* kind, const Html& text) {
  return markup(R"(<figure class="{}"><figcaption>{}</figcaption>{}</figure>)", kind, name,
                text.empty() ? markup(R"(<p class="nothing">empty</p>)") : preformatted(text));
}

}  // namespace

std::string points_out_of(const Score& score, const Score& maximum) {
  return score.rounded() + (maximum == 0 ? "" : " / " + maximum.rounded());
}

Html subtask_table(const Report& report, bool scored) {
  HtmlTable table("Subtasks", {"Subtask", "Points", "Result", "Tests", "Note"}, "lrlrw");
  for (const SubtaskResult& subtask : report.subtasks) {
    const auto count = [&](Verdict verdict) {
      return std::ranges::count(subtask.tests, verdict, [&](std::size_t test) {
        return report.tests[test].judgement.verdict;
      });
    };
    const Score maximum = report.unbounded ? 0 : subtask.max_score;
    table.add(
        {subtask.name, scored ? points_out_of(subtask.score, maximum) : "?",
         badge_in_words(subtask.verdict),
         markup("{} of {} passed", count(Verdict::AC), subtask.tests.size()) +
             (count(Verdict::SKIP) > 0 ? markup(", {} not run", count(Verdict::SKIP)) : Html()),
         remark_on(subtask, report)});
  }
  for (const SubtaskResult& subtask : report.omitted_subtasks) {
    table.add({subtask.name, "– / " + subtask.max_score.rounded(), badge_in_words(Verdict::SKIP),
               "", "left out by --subtask, and not in the total"});
  }
  return table.render();
}

Html notes_on(const Report& report) {
  Html notes;
  for (const std::string& note : report.notes) notes += markup("<p>{}</p>", note);
  return notes.empty() ? Html() : notice(StatusColour::doubtful, "Worth a look", notes);
}

Html test_table(const Report& report, bool scored) {
  const bool timed = std::ranges::any_of(
      report.tests, [](const TestResult& test) { return test.measured.runs > 0; });
  const bool graded = scored && std::ranges::any_of(report.tests, [](const TestResult& test) {
                        return test.judgement.verdict == Verdict::PA || test.judgement.points;
                      });
  std::vector<Html> headings{"Test", "Result"};
  if (graded) headings.emplace_back("Score");
  if (timed) headings.insert(headings.end(), {"Time", "Memory"});
  const std::string alignments = "ll" + std::string(headings.size() - 2, 'r') + "w";
  headings.emplace_back("Message");
  HtmlTable table("Tests", headings, alignments);
  for (const TestResult& test : report.tests) {
    const Judgement& judgement = test.judgement;
    const bool ran = judgement.verdict != Verdict::SKIP;
    std::vector<Html> row{test.name, badge_in_words(judgement.verdict)};
    if (graded) row.emplace_back(ran ? judgement.points.value_or(judgement.score).rounded() : "");
    if (timed) {
      row.emplace_back(ran ? format_duration(test.measured.cpu) : "");
      row.emplace_back(ran ? format_bytes(test.measured.memory) : "");
    }
    row.push_back(remark_on(test));
    table.add(row);
  }
  return table.render();
}

Html preview_card(const TestPreview& preview, const TestResult& result) {
  const Verdict verdict = result.judgement.verdict;
  const bool compared = (verdict == Verdict::WA || verdict == Verdict::PA) &&
                        !preview.answer.empty() && !preview.by_checker;
  const auto difference =
      compared ? first_difference(preview.output, preview.answer) : std::nullopt;
  Html panels;
  if (!preview.is_dialogue || !preview.input.empty())
    panels = panel("Input", "input", preview.input);
  panels += panel(preview.is_dialogue ? "Dialogue (< was read, > was written)" : "Output", "output",
                  difference ? with_mark(preview.output, difference->left) : preview.output);
  if (!preview.answer.empty()) {
    panels += panel("A right answer", "answer",
                    difference ? with_mark(preview.answer, difference->right) : preview.answer);
  }
  return markup(
      R"(<article class="card"><h4>Test {} {}</h4><div class="message">{}</div>)"
      "<div class=\"panels\">{}</div>{}{}</article>\n",
      preview.test, badge_in_words(verdict), remark_on(result), panels,
      difference ? markup(R"(<p class="faint">The first difference is marked.</p>)") : Html(),
      picture_of(preview.picture, "A picture of test " + preview.test));
}

}  // namespace arbitro::report
