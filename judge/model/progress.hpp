#pragma once

#include <optional>
#include <string_view>

#include "model/verdict.hpp"

namespace arbitro::inline model {

/// Hears how long work is going, from any thread. This base class stays silent.
class Progress {
 public:
  virtual ~Progress() = default;

  virtual void begin(std::string_view /*stage*/, std::size_t /*steps*/) {}
  /// A step is done; one that ran a test brings its verdict.
  virtual void step(std::optional<Verdict> /*verdict*/) {}
};

}  // namespace arbitro::inline model
