#include "grading/previews.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/difference.hpp"
#include "base/text/encoding.hpp"
#include "grading/dialogues.hpp"
#include "grading/outputs.hpp"
#include "grading/picture.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::grading {
namespace {

constexpr std::size_t max_shown = 4;
/// The maximum number of failed tests kept as candidates for a preview; any beyond it are dropped.
/// More are kept than shown, because a test that was started speculatively may end up skipped.
constexpr std::size_t max_kept = 12;
/// Only this many bytes of a solution's output are searched for the first difference from the
/// expected answer. If none is found there, the preview shows the start of both files.
constexpr Bytes searched_bytes = 8 * mebibyte;
/// How much of a file is read to show its beginning. It is more than fits in an excerpt.
constexpr Bytes leading_bytes = 8 * kibibyte;

/// Reads up to `max_size` bytes of a file for display. Unless the comparison is exact, CRLF line
/// endings and a byte order mark are cleaned away, since they would be shown as the first
/// difference.
std::string text_of(const engine::File& file, Bytes max_size, bool every_byte_counts) {
  std::string text = file.read(max_size) + std::string(file.size() > max_size ? cut_mark : "");
  return every_byte_counts || is_utf16(text) ? text : clean_text(text);
}

/// Replaces a test's input and answer with the files that the package shows in their place.
void use_public_files(const PublicFiles& files, TestPreview& preview) {
  const auto start_of = [](const Path& file) {
    return excerpt_of(clean_text(read_start(open_regular_file(file).get(), leading_bytes)));
  };
  if (!files.input.empty()) {
    preview.input = start_of(files.input);
    preview.picture.clear();
  }
  if (!files.answer.empty() && !preview.is_dialogue) preview.answer = start_of(files.answer);
}

}  // namespace

void PreviewCollector::observe(std::size_t test, const Attempt& attempt) {
  // A unit test has no input or output to show.
  if (!attempt.judgement || jury_.problem().type == TaskType::unit_tests) return;
  if (is_shown_as_dialogue(jury_.problem())) {
    const std::scoped_lock lock(mutex_);
    if (!solution_) solution_ = *attempt.solution;
  }
  keep({test,
        scoring::apply_points_rule(*attempt.judgement, jury_.problem().tests[test].points_rule),
        attempt.output, excerpt_of(attempt.transcript)});
}

void PreviewCollector::observe_outputs(const Report& report, const std::vector<Path>& outputs) {
  for (std::size_t test = 0; test < outputs.size(); ++test) {
    const Judgement& judgement = report.tests[test].judgement;
    if (judgement.verdict == Verdict::SKIP) continue;
    // Do not follow symbolic links: a link could point to a hidden test's expected answer.
    std::error_code ignored;
    const bool readable = is_regular_file(symlink_status(outputs[test], ignored));
    keep({test, judgement,
          readable ? open_output_file(jury_, tests_.tests[test], outputs[test]) : engine::File()});
  }
}

void PreviewCollector::keep(const Kept& kept) {
  const Problem& problem = jury_.problem();
  if (only_public_ && !problem.tests[kept.test].is_public) return;
  const std::scoped_lock lock(mutex_);
  if (kept.judgement.verdict == Verdict::AC) {
    const auto rank = [&](std::size_t test) {
      return std::pair(!problem.tests[test].is_public, test);
    };
    if (!passed_ || rank(kept.test) < rank(passed_->test)) passed_ = kept;
  } else if (only_public_) {
    failed_[kept.test] = kept;
  } else {
    for (std::size_t subtask = 0; subtask < problem.subtasks.size(); ++subtask)
      keep_if_worst(subtask, kept);
  }
  while (failed_.size() > max_kept) failed_.erase(std::prev(failed_.end()));
}

/// Keeps the test if it is the subtask's worst so far. The ranking must match the one by which
/// scoring::compute_scores() picks the subtask's deciding test.
void PreviewCollector::keep_if_worst(std::size_t subtask, const Kept& kept) {
  const std::vector<std::size_t>& members = jury_.problem().subtasks[subtask].tests;
  if (std::ranges::find(members, kept.test) == members.end()) return;
  const auto rank = [&](const Kept& one) {
    return std::tuple(one.judgement.verdict != Verdict::JE, one.judgement.score,
                      std::ranges::find(members, one.test) - members.begin());
  };
  const auto [worst, is_first] = failed_.try_emplace(subtask, kept);
  if (!is_first && rank(kept) < rank(worst->second)) worst->second = kept;
}

std::vector<PreviewCollector::Kept> PreviewCollector::choose(const Report& report) const {
  const auto counts = [&](const Kept& kept) {
    return report.tests[kept.test].judgement.verdict == kept.judgement.verdict;
  };
  std::vector<Kept> chosen;
  for (const auto& [place, kept] : failed_) {
    const bool is_new = std::ranges::count(chosen, kept.test, &Kept::test) == 0;
    if (is_new && counts(kept) && chosen.size() < max_shown) chosen.push_back(kept);
  }
  if (chosen.empty() && passed_ && counts(*passed_)) chosen.push_back(*passed_);
  return chosen;
}

/// Recording slows a dialogue down, so a public test is run again just for its transcript. That run
/// does not affect the score, and is shown only if its outcome matches the graded run's.
std::string PreviewCollector::transcript_of(const Kept& kept, const std::stop_token& stop) {
  constexpr const char* not_recorded = "[the dialogue was not recorded]";
  const TestData& test = tests_.tests[kept.test];
  if (!kept.transcript.empty()) return kept.transcript;
  if (!solution_ || !test.declared->is_public) return not_recorded;
  const Attempt again =
      attempt(jury_, *solution_, test,
              {.time_limit = tests_.time_limit, .stop = stop, .transcribed = true});
  const Judgement judgement =
      scoring::apply_points_rule(*again.judgement, test.declared->points_rule);
  // A program that runs out of time is slow to record, so it is recorded only once.
  if (judgement.verdict == Verdict::TLE) solution_.reset();
  const bool is_alike =
      judgement.verdict == kept.judgement.verdict &&
      (judgement.verdict != Verdict::WA || judgement.message == kept.judgement.message);
  return is_alike ? excerpt_of(again.transcript) : not_recorded;
}

TestPreview PreviewCollector::make_preview(const Kept& kept, const std::stop_token& stop) {
  const Problem& problem = jury_.problem();
  const TestData& data = tests_.tests[kept.test];
  const Verdict verdict = kept.judgement.verdict;
  const bool is_wrong = verdict == Verdict::WA || verdict == Verdict::PA;
  const Comparison& comparison = checking_of(problem, data).comparison;
  const bool is_exact = !problem.checker && (comparison.kind == Comparison::Kind::exact ||
                                             comparison.spacing == Comparison::Spacing::exact);
  const auto start_of = [&](const engine::File& file) {
    return excerpt_of(text_of(file, leading_bytes, is_exact));
  };
  TestPreview preview{.test = problem.tests[kept.test].name,
                      .input = start_of(data.input),
                      .by_checker = problem.checker.has_value()};
  if (is_shown_as_dialogue(problem)) {
    // The answer file of such a problem is for its checker or interactor, and is not an output.
    preview.output = transcript_of(kept, stop);
    preview.is_dialogue = true;
  } else if (is_wrong && data.answer.size() > 0) {
    std::tie(preview.output, preview.answer) =
        excerpts_at_difference(text_of(kept.output, searched_bytes, is_exact),
                               text_of(data.answer, searched_bytes, is_exact));
  } else {
    preview.output = start_of(kept.output);
    preview.answer = start_of(data.answer);
  }
  // Some package formats show only the dialogue as a sample, and keep the interactor's input
  // secret.
  if (only_public_ && problem.interactor && problem.conventions.hides_interactor_input) {
    preview.input.clear();
    return preview;
  }
  if (!picture_fault_.empty()) return preview;
  // The output of a program that was stopped is incomplete. Do not draw it, because it would look
  // like a wrong answer.
  const bool is_whole = !problem.interactor && (is_wrong || verdict == Verdict::AC);
  Illustration picture =
      illustrate(jury_, data.input, is_whole ? std::optional(kept.output) : std::nullopt, stop);
  preview.picture = std::move(picture.svg);
  picture_fault_ = std::move(picture.fault);
  return preview;
}

std::vector<TestPreview> PreviewCollector::previews(const Report& report,
                                                    const std::stop_token& stop) {
  const std::scoped_lock lock(mutex_);
  std::vector<TestPreview> shown;
  for (const Kept& kept : choose(report)) {
    shown.push_back(make_preview(kept, stop));
    if (only_public_) use_public_files(jury_.problem().tests[kept.test].public_files, shown.back());
  }
  return shown;
}

}  // namespace arbitro::grading
