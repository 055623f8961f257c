#include "cli/command_line.hpp"

#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "cli/command_list.hpp"

namespace arbitro::cli {
namespace {

CLI::Option* add_option(CLI::App& app, const Option& option) {
  const auto assign = [names = option.names, set = option.assign](const std::string& written) {
    try {
      set(written);
    } catch (const UsageError& error) {
      throw CLI::ValidationError(names, error.what());
    }
  };
  if (option.kind == Option::Kind::flag)
    return app.add_flag_callback(option.names, [assign] { assign(""); }, option.description);
  if (option.kind == Option::Kind::value) {
    return app.add_option_function<std::string>(option.names, assign, option.description)
        ->type_name(option.value_name);
  }
  const auto assign_each = [assign](const std::vector<std::string>& values) {
    for (const std::string& value : values) assign(value);
  };
  // An option whose value is named like "FILE..." takes several words, as a positional list does.
  const std::size_t dots = option.value_name.find("...");
  return app
      .add_option_function<std::vector<std::string>>(option.names, assign_each, option.description)
      ->type_name(option.value_name.substr(0, dots))
      ->allow_extra_args(!option.names.starts_with('-') || dots != std::string::npos);
}

void add_options(CLI::App& app, const OptionList& options, const std::string& group) {
  for (const Option& option : options.all()) {
    CLI::Option* added = add_option(app, option)->required(option.is_required);
    if (!group.empty()) added->group(group);
    if (!option.excludes.empty()) added->excludes(option.excludes);
  }
}

[[noreturn]] void refuse_command_line(const CLI::App& app, const std::string& chosen,
                                      const CLI::ParseError& error) {
  const std::vector<std::string> unknown = app.remaining();
  if (chosen.empty() && !unknown.empty() && !unknown[0].starts_with('-')) {
    std::vector<std::string> names;
    names.reserve(command_list.size());
    for (const CommandSummary& entry : command_list) names.emplace_back(entry.name);
    throw UsageError("unknown command '" + unknown[0] + "'; " + suggest(unknown[0], names));
  }
  throw UsageError(std::string(error.what()) + "; see arbitro " +
                   (chosen.empty() ? "" : chosen + " ") + "--help");
}

}  // namespace

ParsedCommandLine parse_command_line(const std::vector<std::string>& arguments,
                                     const CommandSet& commands) {
  ParsedCommandLine parsed;
  OptionList global_options;
  parsed.global.declare(global_options);
  const std::string global_group = "Options of every command";

  CLI::App app("Arbitro builds a problem's tests, and grades submissions in a sandbox.", "arbitro");
  app.set_version_flag("--version", "arbitro " ARBITRO_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Example:\n  arbitro grade castle my_solution.cpp\n\n"
      "Exit status: 0 all is well, 1 the answer is no, 2 bad usage or package, 3 judge or host "
      "fault");
  add_options(app, global_options, global_group);

  std::string chosen;
  std::map<std::string_view, std::unique_ptr<Command>> made;
  for (const auto& [name, summary, program] : command_list) {
    CLI::App& subcommand = *app.add_subcommand(std::string(name), std::string(summary));
    subcommand.group("Commands");
    subcommand.preparse_callback(
        [&chosen, own = name](std::size_t /*remaining*/) { chosen = own; });
    if (!commands.contains(name)) continue;
    Command& command = *(made[name] = commands.at(name)());
    OptionList own_options;
    command.declare(own_options);
    subcommand.footer("Example:\n  " + command.example());
    add_options(subcommand, global_options, global_group);
    add_options(subcommand, own_options, "");
  }

  const auto is_for_other_program = [&] { return !chosen.empty() && !commands.contains(chosen); };
  try {
    // CLI11 takes the arguments in reverse order, without the program's name.
    app.parse(std::vector(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
  } catch (const CLI::Success& request) {
    if (!is_for_other_program()) {
      app.exit(request);
      return {};
    }
  } catch (const CLI::ParseError& error) {
    if (!is_for_other_program()) refuse_command_line(app, chosen, error);
  }
  if (chosen.empty()) {
    std::cerr << app.help();
    throw UsageError("no command was given");
  }
  if (is_for_other_program())
    parsed.other_program = std::ranges::find(command_list, chosen, &CommandSummary::name)->program;
  parsed.command = std::move(made[chosen]);
  return parsed;
}

}  // namespace arbitro::cli
