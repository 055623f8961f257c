#include "service/file_update.hpp"

#include "base/text/text.hpp"
#include "contest/file_merge.hpp"
#include "contest/rules_reader.hpp"
#include "contest/setting_texts.hpp"
#include "db/settings.hpp"
#include "service/freeze.hpp"

namespace arbitro::service {

namespace {

/// Returns the settings together with the rules of those problems that `other` has too.
contest::SettingTexts texts_with_rules(const contest::Contest& contest,
                                       const contest::Contest& other) {
  contest::SettingTexts texts = contest::texts_of(contest);
  for (const contest::ContestProblem& problem : contest.problems) {
    if (other.find(problem.slug) != nullptr) contest::add_rule_texts(problem, texts);
  }
  return texts;
}

std::vector<std::string> differences_between(const contest::Contest& before,
                                             const contest::Contest& after) {
  return contest::differences(texts_with_rules(before, after), texts_with_rules(after, before));
}

}  // namespace

FileUpdate::FileUpdate(db::Database& database, contest::Contest file, bool is_practice_site)
    : database_(database),
      file_(std::move(file)),
      is_practice_site_(is_practice_site),
      stored_(db::find_contest(database, file_.slug)) {
  if (stored_ && !stored_->last_file) {
    throw UsageError("the contest '" + file_.slug +
                     "' was made on the site, not from a file; give the file another 'slug'");
  }
  if (stored_) active_freeze_ = active_freeze(database, *stored_);
  result_ = stored_.value_or(contest::Contest{.slug = file_.slug});
  apply_to(result_);
  if (!stored_ && file_.slug == contest::main_slug) adopt_first_release_settings();
}

void FileUpdate::apply_to(contest::Contest& contest) const {
  const std::optional<Instant> freeze = contest.freeze;
  contest::merge_file(contest, file_);
  contest.last_file->is_practice_site = is_practice_site_;
  if (would_reveal(contest, active_freeze_)) contest.freeze = active_freeze_;
  // Lifting one freeze does not also lift a freeze that is set later.
  if (contest.freeze != freeze) contest.is_freeze_lifted = false;
}

// The first release stored the languages that an admin chose, the start of the freeze, and the
// start of the freeze that was lifted.
void FileUpdate::adopt_first_release_settings() {
  if (const auto chosen = db::read_setting(database_, "languages"))
    result_.languages = words_of(*chosen);
  const auto read_time = [&](const char* name) {
    return parse_instant(db::read_setting(database_, name).value_or(""));
  };
  contest::Contest old;
  old.freeze = read_time("freeze");
  const std::optional<Instant> lifted = read_time("lifted_freeze");
  old.is_freeze_lifted = lifted && lifted == old.freeze;
  active_freeze_ = active_freeze(database_, old);
  if (would_reveal(result_, active_freeze_)) result_.freeze = active_freeze_;
  // If the contest was extended during the freeze, the file has a later time than the lifted one.
  result_.is_freeze_lifted = old.is_freeze_lifted && result_.freeze >= lifted &&
                             result_.freeze <= std::max(now(), *lifted);
}

bool FileUpdate::replaces_every_problem() const {
  return stored_ && std::ranges::find_first_of(stored_->last_file->problems, file_.problems, {},
                                               &contest::ContestProblem::slug,
                                               &contest::ContestProblem::slug) ==
                        stored_->last_file->problems.end();
}

std::vector<std::string> FileUpdate::changes() const {
  if (!stored_) return {};
  return differences_between(*stored_, result_);
}

std::vector<std::string> FileUpdate::warnings() const {
  std::vector<std::string> warnings;
  contest::Contest expected = file_;
  if (would_reveal(file_, active_freeze_) && result_.freeze == active_freeze_) {
    expected.freeze = active_freeze_;
    warnings.push_back("the freeze has begun, so it stays at " + format_instant(*active_freeze_) +
                       "; an owner can lift it in the contest's settings");
  }
  const auto kept = differences_between(expected, result_);
  if (!kept.empty())
    warnings.push_back("changes that were made on the site stay in place of the file's values (" +
                       join(kept, "; ") + ")");
  return warnings;
}

std::vector<Move> FileUpdate::moves() const {
  return stored_ ? moves_if_edited(database_, *stored_, result_) : std::vector<Move>();
}

contest::Contest FileUpdate::store() const {
  if (stored_) {
    return db::edit_contest(database_, stored_->id, contest::command_line,
                            [this](contest::Contest& contest) { apply_to(contest); });
  }
  try {
    return db::add_contest(database_, {result_});
  } catch (const db::SlugTaken&) {
    // Another server that is starting has just stored the contest.
    return FileUpdate(database_, file_, is_practice_site_).store();
  }
}

bool awaits_first_file(db::Database& database) {
  return db::read_setting(database, "is_contest") &&
         !db::find_contest(database, contest::main_contest);
}

}  // namespace arbitro::service
