#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "cli/locations.hpp"
#include "grading/grader.hpp"
#include "report/host_text.hpp"
#include "sandbox/inherited_limits.hpp"
#include "sandbox/live_check.hpp"
#include "sandbox/timing_noise.hpp"

namespace arbitro {
namespace {

void examine_sandbox(const Context& context, HostReport& host) {
  Judge judge(context);
  Sandbox& sandbox = judge.sandbox();
  host.sandbox = sandbox_names(judge.engine());
  for (const auto& [tier, reason, remedy] : sandbox.refusals()) {
    host.unavailable.push_back({tier, reason, remedy});
  }
  context.console.progress().begin("testing the sandbox", 1);
  for (const auto& [name, passed, detail] :
       self_test(sandbox, sandbox_probe(), judge.engine().store().scratch())) {
    host.self_test.push_back({name, passed, detail});
  }
}

void examine_toolchains(const Context& context, HostReport& host) {
  const LanguageTable table = read_language_table(language_files());
  Store store(cache_folder(), cache_bound());
  Toolchains toolchains(table, store);
  context.console.progress().begin("looking for toolchains", table.languages.size());
  for (const Language& language : table.languages) {
    HostReport::Toolchain entry{language.id, language.name};
    try {
      for (const auto& [tool, path] : toolchains.of(language).programs) {
        entry.programs.push_back(path[0]);
      }
      entry.found = true;
      entry.detail = toolchains.version_of(language);
    } catch (const MissingToolchain& missing) {
      entry.detail = missing.what();
    }
    host.toolchains.push_back(std::move(entry));
    context.console.progress().step({});
  }
}

}  // namespace

ExitStatus doctor_command(Context& context) {
  HostReport host{.inherited_limits = inherited_limits(), .timing_noise = timing_noise()};
  try {
    examine_sandbox(context, host);
  } catch (const HostFault& fault) {
    host.sandbox.reset();
    host.fault = fault.what();
  }
  examine_toolchains(context, host);
  context.console.present(host);
  return host.healthy() ? ExitStatus::success : ExitStatus::fault;
}

}  // namespace arbitro
