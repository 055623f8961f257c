#include "worker/showcase.hpp"

#include "base/log.hpp"
#include "base/text/encoding.hpp"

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

void tidy_pictures(std::vector<TestPreview>& previews, std::size_t largest) {
  for (TestPreview& preview : previews) {
    if (preview.picture.size() > largest || !is_utf8(preview.picture)) preview.picture.clear();
  }
}

}  // namespace

void Showcase::observe(std::size_t test, const grading::Attempt& attempt) {
  (problem_.tests[test].is_public ? public_ : hidden_).observe(test, attempt);
}

void Showcase::show_outputs(contest::Result& result, const std::vector<Path>& outputs,
                            const std::stop_token& stop) {
  if_possible(result.report, [&] {
    public_.observe_outputs(result.report, outputs);
    hidden_.observe_outputs(hidden_deciders_of(result.report), outputs);
  });
  add_previews(result, stop);
}

void Showcase::add_previews(contest::Result& result, const std::stop_token& stop) {
  const Report& report = result.report;
  if_possible(report, [&] { result.public_previews = public_.previews(report, stop); });
  if_possible(report,
              [&] { result.hidden_previews = hidden_.previews(hidden_deciders_of(report), stop); });
  tidy_pictures(result.public_previews, SIZE_MAX);
  tidy_pictures(result.hidden_previews, largest_hidden_picture);
}

}  // namespace arbitro::worker
