#include "cli/commands/commands.hpp"
#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "grading/grader.hpp"
#include "report/text/host.hpp"
#include "sandbox/host/inherited_limits.hpp"
#include "sandbox/host/self_check.hpp"
#include "sandbox/host/timing_noise.hpp"
#include "typesetting/tools.hpp"

namespace arbitro::cli {
namespace {

void examine_sandbox(const Context& context, HostReport& host) {
  GradingEnvironment environment(context);
  sandbox::Sandbox& sandbox = environment.sandbox();
  host.sandbox = grading::sandbox_names(environment.engine());
  for (const auto& [tier, reason, remedy] : sandbox.rejected_tiers()) {
    host.unavailable.push_back({tier, reason, remedy});
  }
  context.console.progress().begin("testing the sandbox", 1);
  for (const auto& [name, passed, detail] :
       sandbox::self_test(sandbox, sandbox_probe(), environment.engine().store().scratch())) {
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
  for (const auto& [id, framework] : table.test_frameworks) {
    HostReport::Toolchain entry{id, framework.name};
    try {
      const Path folder = toolchains.framework(id, table.named(framework.language)).folder;
      entry.found = true;
      entry.detail = framework.name + " in " + folder.string();
    } catch (const languages::MissingToolchain& missing) {
      entry.detail = missing.what();
    }
    host.test_frameworks.push_back(std::move(entry));
  }
}

void examine_statement_tools(HostReport& host) {
  for (const typesetting::Tool& tool : {typesetting::pandoc, typesetting::pdftocairo,
                                        typesetting::chromium, typesetting::rsvg_convert}) {
    HostReport::Toolchain entry{tool.name, tool.name};
    const std::optional<Path> program = typesetting::find_tool(tool);
    entry.found = program.has_value();
    entry.detail = program ? std::string("for ") + tool.purpose : typesetting::how_to_install(tool);
    if (program) entry.programs.push_back(*program);
    host.statement_tools.push_back(std::move(entry));
  }
}

void examine_site_libraries(HostReport& host) {
  HostReport::Toolchain entry{"codemirror", "CodeMirror"};
  std::error_code ignored;
  entry.found = exists(codemirror_folder() / "lib/codemirror.js", ignored);
  entry.detail = entry.found
                     ? "for the editor's highlighting"
                     : "the editor's highlighting needs CodeMirror; install libjs-codemirror";
  host.site_libraries.push_back(std::move(entry));
}

class DoctorCommand final : public Command {
 public:
  std::string example() const override { return "arbitro doctor"; }

  ExitStatus run(const Context& context) const override {
    HostReport host{.inherited_limits = sandbox::inherited_limits(),
                    .timing_noise = sandbox::timing_noise()};
    try {
      examine_sandbox(context, host);
    } catch (const HostFault& fault) {
      host.sandbox.reset();
      host.fault = fault.what();
    }
    examine_toolchains(context, host);
    examine_statement_tools(host);
    examine_site_libraries(host);
    context.console.present(host);
    return host.healthy() ? ExitStatus::success : ExitStatus::fault;
  }
};

}  // namespace

std::unique_ptr<Command> doctor_command() { return std::make_unique<DoctorCommand>(); }

}  // namespace arbitro::cli
