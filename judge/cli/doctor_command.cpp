#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "cli/locations.hpp"
#include "grading/grader.hpp"
#include "report/text/host.hpp"
#include "sandbox/host/inherited_limits.hpp"
#include "sandbox/host/self_test.hpp"
#include "sandbox/host/timing_noise.hpp"

namespace arbitro::cli {
namespace {

void examine_sandbox(const Context& context, HostReport& host) {
  Judge judge(context);
  sandbox::Sandbox& sandbox = judge.sandbox();
  host.sandbox = grading::sandbox_names(judge.engine());
  for (const auto& [tier, reason, remedy] : sandbox.refusals()) {
    host.unavailable.push_back({tier, reason, remedy});
  }
  context.console.progress().begin("testing the sandbox", 1);
  for (const auto& [name, passed, detail] :
       sandbox::self_test(sandbox, sandbox_probe(), judge.engine().store().scratch())) {
    host.self_test.push_back({name, passed, detail});
  }
}

void examine_toolchains(const Context& context, HostReport& host) {
  const languages::LanguageTable table = languages::read_language_table(language_files());
  engine::Store store(cache_folder(), cache_bound());
  languages::Toolchains toolchains(table, store);
  context.console.progress().begin("looking for toolchains", table.languages.size());
  for (const languages::Language& language : table.languages) {
    HostReport::Toolchain entry{language.id, language.name};
    try {
      for (const auto& [tool, path] : toolchains.of(language).programs) {
        entry.programs.push_back(path[0]);
      }
      entry.found = true;
      entry.detail = toolchains.version_of(language);
    } catch (const languages::MissingToolchain& missing) {
      entry.detail = missing.what();
    }
    host.toolchains.push_back(std::move(entry));
    context.console.progress().step({});
  }
}

}  // namespace

ExitStatus doctor_command(Context& context) {
  HostReport host{.inherited_limits = sandbox::inherited_limits(),
                  .timing_noise = sandbox::timing_noise()};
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

}  // namespace arbitro::cli
