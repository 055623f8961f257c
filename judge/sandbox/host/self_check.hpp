#pragma once

#include "sandbox/sandbox.hpp"

namespace arbitro::sandbox {

struct SelfTestResult {
  std::string name;
  bool passed = false;
  std::string detail;
};

/// Has `probe` (arbitro-probe) break the main rules, one by one, in under a second or so.
/// Tries only what the tier claims. Makes a canary file in `scratch`, and removes it.
std::vector<SelfTestResult> self_test(Sandbox& sandbox, const Path& probe, const Path& scratch);

}  // namespace arbitro::sandbox
