#pragma once

#include "sandbox/sandbox.hpp"

namespace arbitro::sandbox {

struct SelfTestResult {
  std::string name;
  bool passed = false;
  std::string detail;
};

/// Checks that the sandbox enforces its main rules, by running `probe` (arbitro-probe) to break
/// each in turn. This takes about a second at most, and covers only what the current tier
/// guarantees. A file that the probe must fail to read is created in `scratch` and then removed.
std::vector<SelfTestResult> self_test(Sandbox& sandbox, const Path& probe, const Path& scratch);

}  // namespace arbitro::sandbox
