#include "typesetting/tools.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "sandbox/host/host_process.hpp"

namespace arbitro::typesetting {

std::optional<Path> find_tool(const Tool& tool) {
  const std::vector<Path> found = sandbox::find_programs(tool.name);
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::string how_to_install(const Tool& tool) {
  return fmt::format("install {} for {}", tool.package, tool.purpose);
}

Diagnostic missing_tool(const Tool& tool, const Path& file) {
  return {file, 0, fmt::format("this cannot be shown without {}", tool.name), how_to_install(tool)};
}

engine::ActionResult run_tool(const Tool& tool, engine::Action action, const Path& file,
                              engine::Engine& engine) {
  const std::optional<Path> found = find_tool(tool);
  if (!found) throw UnreadableStatement(missing_tool(tool, file));
  const Path program = canonical(*found);
  action.label = fmt::format("{} on {}", tool.name, display_name(file));
  action.command.insert(action.command.begin(), program);
  action.environment.emplace_back("LC_ALL=C.UTF-8");
  action.toolchain = fmt::format("{} {} {}", program.native(), file_size(program),
                                 last_write_time(program).time_since_epoch().count());
  if (program.parent_path() != "/usr/bin") action.visible.push_back(program.parent_path());
  for (const char* data :
       {"/usr/share/pandoc", "/usr/share/poppler", "/usr/share/fonts", "/etc/fonts"}) {
    if (exists(Path(data))) action.visible.emplace_back(data);
  }
  action.limits = sandbox::limits_for(std::chrono::seconds(20), gibibyte, 64 * mebibyte);
  action.remember_failure = false;
  engine::ActionResult result = engine.run(action);
  if (result.outcome.succeeded()) return result;
  const std::string errors = printable(abridge(join(words_of(result.outcome.errors), " "), 300));
  throw UnreadableStatement(Diagnostic{file, 0,
                                       fmt::format("this cannot be shown: {} {}{}", tool.name,
                                                   sandbox::describe(result.outcome, action.limits),
                                                   errors.empty() ? "" : ": " + errors)});
}

engine::File output_named(const engine::ActionResult& result, const std::string& name) {
  const auto found = result.outputs.find(name);
  return found == result.outputs.end() ? engine::File() : found->second.value_or(engine::File());
}

}  // namespace arbitro::typesetting
