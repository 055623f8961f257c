#pragma once

#include <optional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "sandbox/sandbox.hpp"
#include "support/scratch.hpp"

namespace arbitro::sandbox {

inline std::ostream& operator<<(std::ostream& stream, Ending ending) {
  return stream << describe({.ending = ending}, {});
}

}  // namespace arbitro::sandbox

namespace arbitro::test {

/// Runs `misbehave` in the real sandbox, once for each tier. A tier that this host lacks is
/// skipped.
class SandboxTest : public testing::TestWithParam<sandbox::Tier> {
 protected:
  struct Result : sandbox::Outcome {
    std::string printed;
    std::map<std::string, Descriptor> outputs;
  };

  void SetUp() override {
    create_directory(files / "scratch");
    try {
      sandbox.emplace(sandbox::SandboxOptions{build_folder() / "bin" / "arbitro-sandbox",
                                              files / "scratch", 2, GetParam().isolation,
                                              GetParam().accounting});
    } catch (const HostFault& fault) {
      GTEST_SKIP() << fault.what();
    }
  }

  void TearDown() override {
    sandbox.reset();
    EXPECT_TRUE(is_empty(files / "scratch"));
  }

  /// Returns a copy of `request` whose command runs `misbehave`.
  sandbox::RunRequest request_for(const std::string& deed, const std::string& argument = "") const {
    sandbox::RunRequest complete = request;
    complete.command = {"./misbehave", deed, argument};
    complete.inputs["misbehave"] = program_.get();
    return complete;
  }

  Result run(const std::string& deed, const std::string& argument = "") {
    const Descriptor printed = memory_file();
    sandbox::RunRequest complete = request_for(deed, argument);
    complete.standard_output = printed.get();
    sandbox::RunResult result = sandbox->run(complete);
    return {std::move(result.outcome), read_start(printed.get(), gibibyte),
            std::move(result.outputs)};
  }
  Result run(const std::string& deed, Bytes number) { return run(deed, std::to_string(number)); }

  static bool polls() { return GetParam().accounting == sandbox::Accounting::polling; }

  Scratch files;
  std::optional<sandbox::Sandbox> sandbox;
  /// The time limits are ample even under emulation.
  sandbox::RunRequest request{
      .limits = {std::chrono::seconds(30), std::chrono::seconds(60), 64 * mebibyte, mebibyte}};

 private:
  Descriptor program_ = open_file(build_folder() / "tests" / "misbehave", O_RDONLY);
};

inline auto tiers_with(std::initializer_list<sandbox::Isolation> isolations) {
  std::vector<sandbox::Tier> tiers;
  for (const sandbox::Isolation isolation : isolations) {
    for (const auto accounting : {sandbox::Accounting::cgroup_v2, sandbox::Accounting::cgroup_v1,
                                  sandbox::Accounting::polling}) {
      tiers.push_back({isolation, accounting});
    }
  }
  return testing::ValuesIn(tiers);
}

inline auto every_tier() {
  return tiers_with(
      {sandbox::Isolation::namespaces, sandbox::Isolation::landlock, sandbox::Isolation::none});
}

inline std::string tier_name(const testing::TestParamInfo<sandbox::Tier>& info) {
  return replace_all(to_string(info.param.isolation) + "_" + to_string(info.param.accounting), "-",
                     "_");
}

}  // namespace arbitro::test
