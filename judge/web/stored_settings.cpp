#include "web/stored_settings.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "db/settings.hpp"
#include "db/submissions.hpp"

namespace arbitro {
namespace {

constexpr const char* languages_setting = "languages";
constexpr const char* freeze_setting = "freeze";
constexpr const char* contest_setting = "is_contest";

/// Holds the time of the freeze that was lifted, so that it does not carry over to another.
constexpr const char* lifted_setting = "lifted_freeze";

std::optional<std::string> freeze_text(const Contest& contest) {
  return contest.freeze ? std::optional(format_instant(*contest.freeze)) : std::nullopt;
}

}  // namespace

std::optional<std::vector<std::string>> chosen_languages(Database& database) {
  const auto chosen = read_setting(database, languages_setting);
  return chosen ? std::optional(words_of(*chosen)) : std::nullopt;
}

void choose_languages(Database& database, const std::vector<std::string>& ids) {
  write_setting(database, languages_setting,
                ids.empty() ? std::nullopt : std::optional(join(ids, " ")));
}

bool is_freeze_lifted(Database& database, const Contest& contest) {
  return contest.freeze && read_setting(database, lifted_setting) == freeze_text(contest);
}

void set_freeze_lifted(Database& database, const Contest& contest, bool lifted) {
  write_setting(database, lifted_setting, lifted ? freeze_text(contest) : std::nullopt);
}

bool keep_begun_freeze(Database& database, Contest& contest) {
  const auto stored = read_setting(database, freeze_setting);
  const auto earlier = parse_instant(stored.value_or(""));
  const std::vector<Submission> last = list_submissions(database, {.most = 1});
  const bool withholds = earlier && !last.empty() && last[0].time >= *earlier &&
                         read_setting(database, lifted_setting) != stored;
  if (withholds && contest.start <= earlier && (!contest.freeze || contest.freeze > earlier)) {
    contest.freeze = earlier;
    return true;
  }
  if (stored != freeze_text(contest)) write_setting(database, freeze_setting, freeze_text(contest));
  return false;
}

void record_purpose(Database& database, bool is_practice) {
  const bool was_contest = read_setting(database, contest_setting).has_value();
  if (is_practice && was_contest) {
    throw UsageError(
        database.description() +
        " holds a contest, which a practice site would lay open; name the contest's file");
  }
  if (!is_practice && !was_contest) write_setting(database, contest_setting, "yes");
}

}  // namespace arbitro
