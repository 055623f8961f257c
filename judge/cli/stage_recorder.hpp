#pragma once

#include <mutex>
#include <string>

#include <fmt/core.h>

#include "model/progress.hpp"

namespace arbitro::cli {

/// Passes progress on to a display, and remembers it, so that an interrupted command can say where
/// it had got to.
class StageRecorder final : public Progress {
 public:
  explicit StageRecorder(Progress& display) : display_(display) {}

  void begin(std::string_view stage, std::size_t steps) override {
    const std::scoped_lock lock(mutex_);
    stage_ = stage;
    steps_ = steps;
    done_ = 0;
    display_.begin(stage, steps);
  }

  void step(std::optional<Verdict> verdict) override {
    const std::scoped_lock lock(mutex_);
    ++done_;
    display_.step(verdict);
  }

  /// Returns a phrase such as "preparing tests, with 3 of 20 done".
  std::string position() const {
    const std::scoped_lock lock(mutex_);
    return steps_ > 1 ? fmt::format("{}, with {} of {} done", stage_, done_, steps_) : stage_;
  }

 private:
  Progress& display_;
  mutable std::mutex mutex_;
  std::string stage_ = "starting";
  std::size_t steps_ = 0;
  std::size_t done_ = 0;
};

}  // namespace arbitro::cli
