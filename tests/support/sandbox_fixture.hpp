#pragma once

#include <list>
#include <optional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "sandbox/sandbox.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace arbitro::sandbox {

inline std::ostream& operator<<(std::ostream& stream, Ending ending) {
  return stream << describe({.ending = ending}, {});
}

}  // namespace arbitro::sandbox

namespace arbitro::test {

struct TestedTier : sandbox::Tier {
  /// If set, `misbehave` is a library that a Python from a fork server calls.
  bool is_forked = false;
};

/// Runs `misbehave` in the real sandbox, once for each tier, and once more from a fork server where
/// the tier has those. A tier that this host lacks is skipped.
class SandboxTest : public testing::TestWithParam<TestedTier> {
 protected:
  struct Result : sandbox::Outcome {
    std::string printed;
    std::map<std::string, Descriptor> outputs;
  };

  void SetUp() override {
    create_directory(files / "scratch");
    if (GetParam().is_forked && !exists(Path("/usr/bin/python3"))) GTEST_SKIP() << "no Python";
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
    if (!GetParam().is_forked) {
      complete.command = {"./misbehave", deed, argument};
      complete.inputs["misbehave"] = program_.get();
      return complete;
    }
    const std::scoped_lock lock(mutex_);
    const Descriptor& arguments = arguments_.emplace_back(memory_file());
    write_all(arguments.get(), deed + "\n" + argument, "write the arguments");
    complete.inputs.insert({{script, script_.get()},
                            {"misbehave.so", library_.get()},
                            {"arguments", arguments.get()}});
    complete.command = {"/usr/bin/python3", "-B", "-s", script};
    complete.environment.insert(complete.environment.end(), {"PYTHONHASHSEED=0", "PYTHONPATH="});
    complete.is_cpython = true;
    // A trusted program would not be forked at once. With cgroups, any program may start processes.
    complete.trusted = false;
    return complete;
  }

  /// Returns the processes of this test's runs that were given `mark` in an argument. Those from a
  /// fork server all have its command line, and are told from it by their name.
  std::vector<pid_t> programs_with(const std::string& mark) const {
    if (!GetParam().is_forked) return processes_with(mark);
    std::vector<pid_t> found = processes_with(script);
    std::erase_if(found, [&](pid_t id) {
      const std::string folder = "/proc/" + std::to_string(id);
      return !contains(try_read(folder + "/cwd/arguments").value_or(""), mark) ||
             !contains(try_read(folder + "/comm").value_or(""), "misbehave");
    });
    return found;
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
  std::string script = files.path().filename().string() + ".py";
  std::optional<sandbox::Sandbox> sandbox;
  /// The time limits are ample even under emulation.
  sandbox::RunRequest request{
      .limits = {std::chrono::seconds(30), std::chrono::seconds(60), 64 * mebibyte, mebibyte}};

 private:
  Descriptor program_ = open_file(build_folder() / "tests" / "misbehave", O_RDONLY);
  Descriptor library_ = try_open(build_folder() / "tests" / "misbehave.so", O_RDONLY);
  Descriptor script_ = try_open(build_folder() / "tests" / "call_misbehave.py", O_RDONLY);
  mutable std::mutex mutex_;
  mutable std::list<Descriptor> arguments_;
};

inline auto tiers_with(std::initializer_list<sandbox::Isolation> isolations) {
  std::vector<TestedTier> tiers;
  for (const sandbox::Isolation isolation : isolations) {
    for (const auto accounting : {sandbox::Accounting::cgroup_v2, sandbox::Accounting::cgroup_v1,
                                  sandbox::Accounting::polling}) {
      tiers.push_back({{isolation, accounting}});
      if (isolation == sandbox::Isolation::namespaces && accounting != sandbox::Accounting::polling)
        tiers.push_back({{isolation, accounting}, true});
    }
  }
  return testing::ValuesIn(tiers);
}

inline auto every_tier() {
  return tiers_with(
      {sandbox::Isolation::namespaces, sandbox::Isolation::landlock, sandbox::Isolation::none});
}

inline std::string tier_name(const testing::TestParamInfo<TestedTier>& info) {
  return replace_all(to_string(info.param.isolation) + "_" + to_string(info.param.accounting), "-",
                     "_") +
         (info.param.is_forked ? "_forked" : "");
}

}  // namespace arbitro::test
