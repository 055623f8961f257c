// The tests that a page lays open.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "grading/test_set.hpp"
#include "model/exhibit.hpp"

namespace arbitro::grading {

/// Keeps what a solution printed while it is graded, and then picks the tests worth showing.
/// However many tests there are, it holds about a dozen outputs, each as a file.
class ExhibitKeeper {
 public:
  ExhibitKeeper(JuryPrograms& jury, const TestSet& tests, bool only_public)
      : jury_(jury), tests_(tests), only_public_(only_public) {}

  /// For GradeOptions::observer. Safe from any thread.
  void observe(std::size_t test, const Attempt& attempt);

  /// In place of observe(), where the outputs were handed in: one path for each test.
  void observe_outputs(const Report& report, const std::vector<Path>& outputs);

  /// A few of the tests that decided subtasks, or with `only_public` of the public tests that
  /// failed. If there are none, one test that passed.
  std::vector<Exhibit> exhibits(const Report& report, const std::stop_token& stop = {});

  /// After exhibits(): why the visualizer gave no picture, if it failed.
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
  Exhibit lay_open(const Kept& kept, const std::stop_token& stop);

  JuryPrograms& jury_;
  const TestSet& tests_;
  bool only_public_;
  std::mutex mutex_;
  std::map<std::size_t, Kept> failed_;  ///< By subtask, or with only_public_ by test.
  std::optional<Kept> passed_;
  std::string picture_fault_;
};

}  // namespace arbitro::grading
