#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "model/progress.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// Shows progress on a terminal, either as a counter with the estimated time left, or as one
/// character for each test's verdict.
class LiveProgress : public Progress {
 public:
  /// If `rewrites` is true, the counter is redrawn in place. Otherwise it is printed as a new line
  /// every few seconds, which suits a log file.
  LiveProgress(int terminal, Palette palette, bool rewrites)
      : terminal_(terminal), palette_(palette), rewrites_(rewrites) {}

  void begin(std::string_view stage, std::size_t steps) override;
  void step(std::optional<Verdict> verdict) override;

  /// Ends the progress display, leaving the cursor at the start of an empty line.
  void finish();

 private:
  enum class Line { empty, counter, marks };

  void end_line();
  void draw_counter();
  void show(std::string_view text) const;

  int terminal_;
  Palette palette_;
  bool rewrites_;
  std::mutex mutex_;
  Line line_ = Line::empty;
  std::string stage_;
  std::size_t steps_ = 0;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point begun_;
  std::chrono::steady_clock::time_point drawn_;
};

}  // namespace arbitro::report
