// What Arbitro finds out about the machine that it runs on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/report.hpp"

namespace arbitro::inline model {

struct HostReport {
  struct UnavailableTier {
    std::string tier;
    std::string reason;
    std::string remedy;
  };
  struct Check {
    std::string name;
    bool passed = false;
    std::string detail;
  };
  struct Toolchain {
    std::string language;
    std::string name;
    bool found = false;
    std::string detail;  ///< The version if it was found, or else what to install.
    std::vector<std::string> programs;
  };

  std::optional<SandboxNames> sandbox;
  std::string fault;  ///< The reason why `sandbox` is absent.
  std::vector<UnavailableTier> unavailable;
  std::vector<std::string> inherited_limits;
  std::vector<Check> self_test;
  std::vector<Toolchain> toolchains;
  std::vector<Toolchain> test_frameworks;  ///< In these, `language` is the framework's id.
  std::vector<Toolchain> statement_tools;  ///< In these, `language` is the program's name.
  std::vector<Toolchain> site_libraries;   ///< In these, `language` is the library's id.
  std::vector<std::string> timing_noise;

  bool healthy() const {
    bool sound = sandbox.has_value();
    for (const Check& check : self_test) sound = sound && check.passed;
    return sound;
  }
};

struct CacheReport {
  std::string folder;
  Bytes size = 0;
  Bytes bound = 0;
  std::size_t entries = 0;
  std::optional<Bytes> freed;
};

}  // namespace arbitro::inline model
