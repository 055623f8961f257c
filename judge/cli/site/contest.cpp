#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/problem_options.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/contest/actions.hpp"

namespace arbitro::cli {
namespace {

std::optional<Milliseconds> parse_extension(const std::string& text) {
  const auto length = parse_duration(text);
  if (length < std::chrono::seconds(1)) return std::nullopt;
  return std::chrono::round<Milliseconds>(*length);
}

class ContestCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro contest add homework-2.yaml --data course-data\n"
           "  arbitro contest enrol homework-2 grace --role assistant --data course-data\n"
           "  arbitro contest enrol cup ada alan --team Engines --group North\n"
           "  arbitro contest extend homework-2 ada --by 2d --data course-data\n"
           "  arbitro contest export homework-2 --out export/ --data course-data";
  }

  void declare(OptionList& options) override {
    options.argument("ACTION", action_, "add, list, enrol, teams, import, extend or export")
        .require();
    options.list("WORDS", "", given_.words,
                 "For add, a FILE; otherwise CONTEST, and USER... or FILE...");
    given_.site.declare(options);
    declare_link_root(options, given_.link_root);
    options.parsed("--role", "ROLE", given_.role, "For enrol: contestant, assistant or owner",
                   "contestant, assistant or owner", contest::member_role_named);
    given_.team.declare(options);
    options.parsed("--by", "LENGTH", given_.extension, "For extend: the time to add",
                   "a length such as 10m or 2d", parse_extension);
    options.text("--problem", "SLUG", given_.problem, "For extend: only this problem");
    options
        .text("--assignment", "NAME", given_.assignment,
              "For extend and export: only this assignment")
        .excludes = "--problem";
    options.text("-o,--out", "DIR", given_.folder,
                 "For export: where the grades and the sources go");
    options.flag("--replace", given_.may_replace, "For add: allow all the problems to be replaced");
    given_.import.declare(options);
    options.flag("--dry-run", given_.is_dry_run,
                 "For add, import and extend: only show the effects");
  }

  ExitStatus run(const Context& context) const override {
    using Action = void (*)(const Context&, const ContestArguments&);
    const std::vector<std::pair<std::string, Action>> actions{
        {"add", add_contest},         {"list", list_contests},  {"enrol", enrol_users},
        {"teams", list_teams},        {"import", import_teams}, {"extend", extend_time},
        {"export", write_contest_out}};
    std::vector<std::string> names;
    for (const auto& [name, action] : actions) {
      names.push_back(name);
      if (name != action_) continue;
      action(context, given_);
      return ExitStatus::success;
    }
    throw UsageError("unknown action " + quoted_excerpt(action_) + "; " + suggest(action_, names));
  }

 private:
  std::string action_;
  ContestArguments given_;
};

}  // namespace

std::unique_ptr<Command> contest_command() { return std::make_unique<ContestCommand>(); }

}  // namespace arbitro::cli
