#include "sandbox/host/self_check.hpp"

#include <unistd.h>

#include "base/os/work_folder.hpp"

namespace arbitro::sandbox {

std::vector<SelfTestResult> self_test(Sandbox& sandbox, const Path& probe, const Path& scratch) {
  const Descriptor program = open_file(probe, O_RDONLY);
  const RunLimits limits{std::chrono::milliseconds(100), std::chrono::milliseconds(400),
                         32 * mebibyte, mebibyte};
  std::vector<SelfTestResult> results;
  const auto expect = [&](std::string name, std::vector<std::string> arguments, Ending ending) {
    arguments.insert(arguments.begin(), "./probe");
    RunRequest request{
        .command = arguments, .limits = limits, .inputs = {{"probe", program.get()}}};
    if (ending != Ending::cpu_limit) request.limits.cpu = std::chrono::seconds(5);
    const Outcome outcome = sandbox.run(request).outcome;
    const bool passed = ending == Ending::exited ? outcome.succeeded() : outcome.ending == ending;
    results.push_back({std::move(name), passed, passed ? "" : "it " + describe(outcome, limits)});
  };
  expect("a program runs", {"succeed"}, Ending::exited);
  expect("a crash is seen", {"abort"}, Ending::signalled);
  expect("CPU time is limited", {"spin"}, Ending::cpu_limit);
  expect("idleness is limited", {"sleep"}, Ending::wall_limit);
  expect("memory is limited", {"allocate"}, Ending::memory_limit);
  expect("output is limited", {"print"}, Ending::output_limit);
  if (sandbox.tier().isolation == Isolation::none) return results;

  const TemporaryFolder folder(scratch / "canary");
  const Path canary = Path(folder.path()) / "canary";
  replace_file(canary, "secret");
  expect("files are out of reach", {"fail-to-read", canary}, Ending::exited);
  expect("sockets are refused", {"fail-to-make-socket"}, Ending::exited);
  expect("other processes are out of reach", {"fail-to-signal", std::to_string(getpid())},
         Ending::exited);
  return results;
}

}  // namespace arbitro::sandbox
