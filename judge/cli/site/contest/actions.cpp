#include "cli/site/contest/actions.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/contests.hpp"

namespace arbitro::cli {

void ContestArguments::require_usage(bool are_words_right, const std::string& usage) const {
  const bool has_stray_option = (role && !contains(usage, "--role")) ||
                                (team.is_any_given() && !contains(usage, "--team")) ||
                                (extension && !contains(usage, "--by")) ||
                                (!problem.empty() && !contains(usage, "--problem")) ||
                                (!assignment.empty() && !contains(usage, "--assignment")) ||
                                (!folder.empty() && !contains(usage, "--out")) ||
                                (is_dry_run && !contains(usage, "--dry-run")) ||
                                (may_replace && !contains(usage, "--replace]")) ||
                                (import.is_any_given() && !contains(usage, "--logins")) ||
                                (link_root && !contains(usage, "--root"));
  if (!are_words_right || has_stray_option) throw UsageError("write: arbitro contest " + usage);
}

contest::Contest contest_named(db::Database& database, const std::string& slug) {
  if (auto found = db::find_contest(database, slug)) return std::move(*found);
  std::vector<std::string> slugs;
  for (const contest::Contest& contest : db::all_contests(database)) slugs.push_back(contest.slug);
  throw UsageError(database.description() + " has no contest " + quoted_excerpt(slug) +
                   (slugs.empty() ? "" : "; " + suggest(slug, slugs)));
}

report::Json moves_json(const std::vector<service::Move>& moves) {
  const auto place = [](const std::optional<service::Move::Place>& one) {
    return one ? report::Json{{"rank", one->rank}, {"total", report::number(one->total)}}
               : report::Json();
  };
  return report::array_of(moves, [&](const service::Move& move) {
    return report::Json{
        {"user", move.user.name}, {"before", place(move.before)}, {"after", place(move.after)}};
  });
}

void print_outcome(const Context& context, const report::Json& json, const std::string& text) {
  context.console.print(context.options.json ? report::dump_result(json) : printable(text) + "\n");
}

}  // namespace arbitro::cli
