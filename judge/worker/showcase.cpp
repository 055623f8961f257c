#include "worker/showcase.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text/difference.hpp"
#include "base/text/encoding.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::worker {
namespace {

constexpr std::size_t largest_hidden_picture = 200'000;

void if_possible(const Report& report, const std::function<void()>& work) {
  try {
    work();
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception& error) {
    log_warning("a test of " + report.problem + " cannot be shown: " + error.what());
  }
}

/// Returns a copy of the report in which every test is marked as skipped, except the hidden tests
/// that decided a subtask's result.
Report hidden_deciders_of(const Report& report) {
  Report part = report;
  for (TestResult& test : part.tests) test.judgement.verdict = Verdict::SKIP;
  for (const SubtaskResult& subtask : report.subtasks) {
    if (subtask.deciding_test && !report.tests[*subtask.deciding_test].is_public)
      part.tests[*subtask.deciding_test] = report.tests[*subtask.deciding_test];
  }
  return part;
}

/// Replaces a test's input and answer with the files that the package shows in their place.
void use_public_files(const Problem& problem, TestPreview& preview) {
  const PublicFiles& files =
      std::ranges::find(problem.tests, preview.test, &Test::name)->public_files;
  const auto start_of = [](const Path& file) {
    return excerpt_of(clean_text(read_start(open_regular_file(file).get(), 8 * kibibyte)));
  };
  if (!files.input.empty()) {
    preview.input = start_of(files.input);
    preview.picture.clear();
  }
  if (!files.answer.empty()) preview.answer = start_of(files.answer);
}

void tidy_pictures(std::vector<TestPreview>& previews, std::size_t largest) {
  for (TestPreview& preview : previews) {
    if (preview.picture.size() > largest || !is_utf8(preview.picture)) preview.picture.clear();
  }
}

}  // namespace

void Showcase::observe(std::size_t test, const grading::Attempt& attempt) {
  (jury_.problem().tests[test].is_public ? public_ : hidden_).observe(test, attempt);
}

void Showcase::show_program(contest::Result& result, const languages::Executable& solution,
                            const std::stop_token& stop) {
  lay_open(result, stop);
  if (!jury_.problem().interactor || result.public_previews.empty()) return;
  // Some package formats show only the dialogue as a sample, and keep the interactor's input
  // secret.
  if (jury_.problem().conventions.hides_interactor_input) {
    for (TestPreview& preview : result.public_previews) preview.input = preview.picture = "";
  }
  if_possible(result.report, [&] { add_dialogue(result, solution, stop); });
}

void Showcase::show_outputs(contest::Result& result, const std::vector<Path>& outputs,
                            const std::stop_token& stop) {
  if_possible(result.report, [&] {
    public_.observe_outputs(result.report, outputs);
    hidden_.observe_outputs(hidden_deciders_of(result.report), outputs);
  });
  lay_open(result, stop);
}

void Showcase::lay_open(contest::Result& result, const std::stop_token& stop) {
  const Report& report = result.report;
  if_possible(report, [&] {
    std::vector<TestPreview> previews = public_.previews(report, stop);
    for (TestPreview& preview : previews) use_public_files(jury_.problem(), preview);
    result.public_previews = std::move(previews);
  });
  if_possible(report,
              [&] { result.hidden_previews = hidden_.previews(hidden_deciders_of(report), stop); });
  tidy_pictures(result.public_previews, SIZE_MAX);
  tidy_pictures(result.hidden_previews, largest_hidden_picture);
}

/// Adds the dialogue with the interactor to the first public preview. Recording slows a dialogue
/// down, so the test is run again just for this. That run does not affect the score, and its
/// transcript is shown only if its outcome matches the graded run's.
void Showcase::add_dialogue(contest::Result& result, const languages::Executable& solution,
                            const std::stop_token& stop) {
  TestPreview& preview = result.public_previews[0];
  const std::vector<TestResult>& results = result.report.tests;
  const auto real = std::ranges::find(results, preview.test, &TestResult::name);
  const grading::TestData& test = tests_.tests.at(real - results.begin());
  const grading::Attempt again = grading::attempt(
      jury_, solution, test, {.time_limit = tests_.time_limit, .stop = stop, .transcribed = true});
  const Judgement judgement =
      scoring::apply_points_rule(*again.judgement, test.declared->points_rule);
  if (judgement.verdict == real->judgement.verdict &&
      (judgement.verdict != Verdict::WA || judgement.message == real->judgement.message)) {
    preview.output = excerpt_of(again.transcript);
  }
}

}  // namespace arbitro::worker
