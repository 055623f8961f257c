#pragma once

#include <optional>
#include <string_view>

#include "model/verdict.hpp"

namespace arbitro::inline model {

/// Receives progress updates from a long operation. Its methods may be called from any thread. This
/// base class ignores the updates.
class Progress {
 public:
  virtual ~Progress() = default;

  virtual void begin(std::string_view /*stage*/, std::size_t /*steps*/) {}
  /// Reports that one step has finished. `verdict` is present if the step ran a test.
  virtual void step(std::optional<Verdict> /*verdict*/) {}
};

}  // namespace arbitro::inline model
