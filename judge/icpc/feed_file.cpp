#include "icpc/feed_file.hpp"

#include "base/os/descriptor.hpp"
#include "db/members.hpp"
#include "db/submissions.hpp"
#include "icpc/catalog.hpp"
#include "icpc/configuration.hpp"
#include "icpc/notifications.hpp"

namespace arbitro::icpc {
namespace {

bool is_settled(db::Database& database, const Setting& setting, const Contents& contents) {
  const contest::Contest& contest = setting.contest();
  const auto has_time = [&](const auto& one) {
    return !contest::longest_period(contest, one.second).has_ended(setting.time);
  };
  const auto is_open = [&](const contest::Submission& one) {
    return contents.submission_times.contains(one.id) &&
           (!one.summary || one.summary->verdict == Verdict::JE || one.is_being_rejudged);
  };
  return setting.has_ended() &&
         std::ranges::none_of(db::members_of(database, contest.id), has_time) &&
         std::ranges::none_of(db::list_submissions(database, {.contest = contest.id}), is_open);
}

}  // namespace

void write_feed_file(db::Database& database, const service::LoadedContest& loaded,
                     std::vector<Language> languages, const Path& file) {
  Catalog catalog(database, loaded.contest.id, std::move(languages));
  const auto contents = catalog.current();
  const Setting setting = setting_at(database, loaded, contents->time);
  // A result that came after the contents were read is not in them.
  const bool is_final = is_settled(database, setting, *contents) && catalog.current() == contents;

  const Descriptor output = open_file(file, O_WRONLY | O_CREAT | O_TRUNC);
  const auto write = [&](const FeedObject& object) {
    if (object.key.audience.includes({readers::staff, ""}))
      write_all(output.get(), notifications_of(object), "the event feed");
  };
  contents->visit(write);
  if (!is_final) return;

  Conclusion conclusion{.finalized = setting.time};
  if (!loaded.contest.freeze || setting.thawed) conclusion.end_of_updates = now();
  FeedObject state;
  state.key.type = ObjectType::state;
  state.json = state_json(setting, conclusion);
  write(state);
}

}  // namespace arbitro::icpc
