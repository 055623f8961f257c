#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/command.hpp"
#include "support/scratch.hpp"

namespace arbitro::test {

/// Runs arbitro in a fresh folder that has its own cache and settings.
class Workspace : public testing::Test {
 protected:
  Launch launch(std::vector<std::string> arguments) const;
  Finished arbitro(std::vector<std::string> arguments) const;

  /// Writes the problem `sum`: add two numbers, with the stored tests 1 and 2.
  /// `settings` is the rest of its manifest.
  void write_sum_problem(const std::string& settings = "") const;

  /// Writes the source, and runs `grade sum NAME --json`.
  Finished grade(const std::string& name, std::string_view source,
                 std::vector<std::string> options = {}) const;

  /// Makes this test use the cache that all tests of the bundled problems share, so that their
  /// programs are compiled only once. `scripts/test` empties it first.
  void share_bundled_cache() { environment["ARBITRO_CACHE"] = build_folder() / "bundled-cache"; }

  Scratch files;
  std::vector<std::string> common_options;
  std::map<std::string, std::string> environment;
};

/// A right solution to `sum`.
constexpr std::string_view sum_in_c = R"(#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }
)";

}  // namespace arbitro::test
