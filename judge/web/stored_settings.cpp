#include "web/stored_settings.hpp"

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "db/settings.hpp"
#include "db/submissions.hpp"

namespace arbitro::web {
namespace {

constexpr const char* languages_setting = "languages";
constexpr const char* freeze_setting = "freeze";
constexpr const char* contest_setting = "is_contest";

/// This setting stores the start time of the lifted freeze rather than a flag, so that lifting one
/// freeze does not also lift a freeze that is configured later.
constexpr const char* lifted_setting = "lifted_freeze";

std::optional<std::string> freeze_text(const contest::Contest& contest) {
  return contest.freeze ? std::optional(format_instant(*contest.freeze)) : std::nullopt;
}

}  // namespace

std::optional<std::vector<std::string>> chosen_languages(db::Database& database) {
  const auto chosen = db::read_setting(database, languages_setting);
  return chosen ? std::optional(words_of(*chosen)) : std::nullopt;
}

void choose_languages(db::Database& database, const std::vector<std::string>& ids) {
  db::write_setting(database, languages_setting,
                    ids.empty() ? std::nullopt : std::optional(join(ids, " ")));
}

bool is_freeze_lifted(db::Database& database, const contest::Contest& contest) {
  return contest.freeze && db::read_setting(database, lifted_setting) == freeze_text(contest);
}

void set_freeze_lifted(db::Database& database, const contest::Contest& contest, bool lifted) {
  db::write_setting(database, lifted_setting, lifted ? freeze_text(contest) : std::nullopt);
}

bool keep_begun_freeze(db::Database& database, contest::Contest& contest) {
  const auto stored = db::read_setting(database, freeze_setting);
  const auto earlier = parse_instant(stored.value_or(""));
  const std::vector<contest::Submission> last = db::list_submissions(database, {.most = 1});
  const bool withholds = earlier && !last.empty() && last[0].time >= *earlier &&
                         db::read_setting(database, lifted_setting) != stored;
  if (withholds && contest.start <= earlier && (!contest.freeze || contest.freeze > earlier)) {
    contest.freeze = earlier;
    return true;
  }
  if (stored != freeze_text(contest))
    db::write_setting(database, freeze_setting, freeze_text(contest));
  return false;
}

void record_purpose(db::Database& database, bool is_practice) {
  const bool was_contest = db::read_setting(database, contest_setting).has_value();
  if (is_practice && was_contest) {
    throw UsageError(
        database.description() +
        " holds a contest, which a practice site would lay open; name the contest's file");
  }
  if (!is_practice && !was_contest) db::write_setting(database, contest_setting, "yes");
}

}  // namespace arbitro::web
