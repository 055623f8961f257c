#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "model/progress.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// Progress on a terminal: a counter with the time left, or one mark for each test.
class LiveProgress : public Progress {
 public:
  /// Unless it `rewrites`, the counter is a new line every few seconds, as suits a log.
  LiveProgress(int terminal, Palette palette, bool rewrites)
      : terminal_(terminal), palette_(palette), rewrites_(rewrites) {}

  void begin(std::string_view stage, std::size_t steps) override;
  void step(std::optional<Verdict> verdict) override;

  /// Leaves the cursor at the start of an empty line.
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
