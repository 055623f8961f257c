#include "icpc/catalog.hpp"

#include <set>

#include "db/contests.hpp"
#include "db/messages.hpp"
#include "db/revisions.hpp"
#include "icpc/awards.hpp"
#include "icpc/clarifications.hpp"
#include "icpc/configuration.hpp"
#include "service/results.hpp"

namespace arbitro::icpc {
namespace {

Instant next_change_after(const service::LoadedContest& loaded, Instant time) {
  const contest::Contest& contest = loaded.contest;
  Instant next = loaded.next_opening.value_or(Instant::max());
  for (const std::optional<Instant>& one : {contest.start, contest.freeze, contest.end}) {
    if (one && *one > time) next = std::min(next, *one);
  }
  return next;
}

/// Returns the submissions that count in the standings, oldest first.
std::vector<db::MarkedSubmission> counted_submissions(db::Database& database,
                                                      const Setting& setting) {
  std::vector<db::MarkedSubmission> all = db::marked_submissions(database, setting.contest().id);
  std::map<std::pair<contest::Id, std::string>, std::vector<contest::Submission>> cells;
  for (const auto& [submission, results] : all) {
    if (setting.teams.contains(submission.user) && setting.loaded.column_of(submission.problem))
      cells[{submission.user, submission.slug()}].push_back(submission);
  }
  std::set<contest::Id> counted;
  for (const auto& [cell, submissions] : cells) {
    const contest::Period period =
        contest::period_of(setting.contest(), setting.teams.at(cell.first).member, cell.second);
    for (const contest::Submission* one : contest::counted_among(submissions, period))
      counted.insert(one->id);
  }
  std::erase_if(all, [&](const db::MarkedSubmission& one) {
    return !setting.has_started() || !counted.contains(one.submission.id);
  });
  return all;
}

/// Returns the awards of a contest that has ended. Standings that were read later than the
/// setting's teams may have other rows, and those are left out.
std::vector<FeedObject> awards_of(db::Database& database, const Setting& setting) {
  std::vector<FeedObject> objects;
  const auto add = [&](contest::Standings standings, int kinds) {
    std::erase_if(standings.rows, [&](const contest::Standings::Row& row) {
      return !setting.teams.contains(row.user.id);
    });
    standings.affiliations = setting.contest().affiliations;
    add_awards(objects, standings, kinds);
  };
  add(service::real_standings(database, setting.loaded,
                              db::participants_of(database, setting.contest())),
      readers::staff);
  if (setting.has_public_standings())
    add(service::replay(database, setting.loaded, std::nullopt), readers::all_but_staff);
  return objects;
}

}  // namespace

std::shared_ptr<const Contents> Catalog::current() {
  const std::scoped_lock lock(mutex_);
  // The stamp is read first, so that whatever changes while the rest is read changes it too.
  std::vector<std::int64_t> stamp = db::contest_stamp(database_, contest_);
  const Instant time = now();
  if (contents_ && stamp == stamp_ && time < expires_) return contents_;

  std::optional<contest::Contest> stored = db::find_contest(database_, contest_);
  if (!stored) throw UsageError("the contest has been deleted");
  const service::LoadedContest loaded = service::load_contest(database_, std::move(*stored));
  if (const auto objection = objection_to_contest(loaded))
    throw UsageError("the Contest API cannot express this contest: " + *objection);
  Setting setting = setting_at(database_, loaded, time);
  for (const contest::Participant& one : db::participants_of(database_, loaded.contest)) {
    if (contest::is_ranked(loaded.contest, one)) setting.teams[one.user.id] = one;
  }
  contents_ = std::make_shared<const Contents>(build(setting));
  stamp_ = std::move(stamp);
  expires_ = next_change_after(loaded, time);
  return contents_;
}

Contents Catalog::build(const Setting& setting) {
  Contents contents{.time = setting.time,
                    .has_languages_of_host = setting.contest().languages.empty()};
  const auto configuration = std::make_shared<std::vector<FeedObject>>();
  contents.lists.push_back(configuration);

  Inventory inventory{.languages = languages_};
  for (const db::MarkedSubmission& marked : counted_submissions(database_, setting)) {
    contents.lists.push_back(objects_for(setting, marked));
    contents.submission_times[marked.submission.id] = marked.submission.time;
    inventory.used_languages.insert(marked.submission.language);
  }
  for (const service::SiteProblem& problem : setting.loaded.problems)
    inventory.test_counts[problem.slug()] = test_count_of(problem.revision);
  add_configuration(*configuration, setting, inventory);

  const auto clarifications = std::make_shared<std::vector<FeedObject>>();
  std::vector<contest::Message> messages = db::list_messages(database_, contest_);
  std::ranges::sort(messages, {}, &contest::Message::id);
  for (const contest::Message& message : messages)
    add_clarifications(*clarifications, setting, message);
  contents.lists.push_back(clarifications);

  if (setting.has_ended())
    contents.lists.push_back(
        std::make_shared<std::vector<FeedObject>>(awards_of(database_, setting)));
  return contents;
}

std::shared_ptr<const std::vector<FeedObject>> Catalog::objects_for(
    const Setting& setting, const db::MarkedSubmission& marked) {
  const contest::Submission& submission = marked.submission;
  Circumstances circumstances = circumstances_of(setting, marked);
  Known& known = submissions_[submission.id];
  if (!known.objects || known.circumstances != circumstances ||
      known.submitted != submission.time) {
    known.objects = std::make_shared<std::vector<FeedObject>>(
        objects_of(database_, setting.contest(), submission, circumstances));
    known.circumstances = std::move(circumstances);
    known.submitted = submission.time;
  }
  return known.objects;
}

std::size_t Catalog::test_count_of(const contest::Revision& revision) {
  const std::pair key(revision.slug, revision.number);
  if (const auto found = test_counts_.find(key); found != test_counts_.end()) return found->second;
  const std::size_t count = db::read_kit(database_, revision.slug, revision.number).tests.size();
  return test_counts_[key] = count;
}

}  // namespace arbitro::icpc
