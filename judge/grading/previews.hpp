// Selects the tests that a results page shows in detail, with their input, output and answer.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "grading/test_set.hpp"
#include "model/test_preview.hpp"

namespace arbitro::grading {

/// Collects a solution's outputs during grading, and afterwards picks the tests worth showing. It
/// holds only about a dozen outputs, each as a file, however many tests there are.
class PreviewCollector {
 public:
  PreviewCollector(JuryPrograms& jury, const TestSet& tests, bool only_public)
      : jury_(jury), tests_(tests), only_public_(only_public) {}

  /// Records an attempt. Pass this function as GradeOptions::observer. Thread-safe.
  void observe(std::size_t test, const Attempt& attempt);

  /// Records outputs that were submitted as files. Call it instead of observe(). `outputs` has one
  /// path for each test.
  void observe_outputs(const Report& report, const std::vector<Path>& outputs);

  /// Returns a few of the failed tests that decided a subtask's result or, with `only_public`, a
  /// few of the public tests that failed. If there are no such tests, returns one test that passed.
  std::vector<TestPreview> previews(const Report& report, const std::stop_token& stop = {});

  /// Returns why the visualizer failed during previews(), or an empty string if it did not fail.
  const std::string& picture_fault() const { return picture_fault_; }

 private:
  struct Kept {
    std::size_t test = 0;
    Judgement judgement;
    engine::File output;
    std::string transcript;
  };

  void keep(const Kept& kept);
  void keep_if_worst(std::size_t subtask, const Kept& kept);
  std::vector<Kept> choose(const Report& report) const;
  std::string transcript_of(const Kept& kept, const std::stop_token& stop);
  TestPreview make_preview(const Kept& kept, const std::stop_token& stop);

  JuryPrograms& jury_;
  const TestSet& tests_;
  bool only_public_;
  std::mutex mutex_;
  /// Failed tests, keyed by subtask index, or by test index if only_public_ is set.
  std::map<std::size_t, Kept> failed_;
  std::optional<Kept> passed_;
  std::string picture_fault_;
  /// A copy of the program, kept only if a preview may have to run it again for a transcript.
  std::optional<languages::Executable> solution_;
};

}  // namespace arbitro::grading
