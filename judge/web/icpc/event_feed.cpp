// The Contest API's event feed.
#include "db/credentials.hpp"
#include "icpc/feed_reader.hpp"
#include "icpc/feed_writer.hpp"
#include "web/icpc/handlers.hpp"
#include "web/icpc/viewer.hpp"

namespace arbitro::web {
namespace {

/// The server closes a stream when any of its topics is disconnected, as happens when a password, a
/// role or a team changes. The reader must then authenticate again.
std::vector<std::string> feed_topics(const Visit& visit) {
  const contest::Id contest = visit.contest().id;
  // The server limits the streams that share a first topic, and pages must not push a feed out.
  const std::string first =
      "feed of " + (visit.user ? topic::user(visit.user->id) : db::new_secret());
  std::vector<std::string> topics{first, topic::everybody, topic::watchers(contest),
                                  topic::feed(contest)};
  if (visit.user)
    topics.insert(topics.end(), {topic::user(visit.user->id), topic::user(visit.participant_id)});
  return topics;
}

}  // namespace

http::Response icpc_event_feed(Visit& visit) {
  icpc::Viewer viewer = viewer_of(visit);
  require_parameters(visit, {"since_token", "stream"});
  const std::string stream = visit.query.value("stream");
  if (!stream.empty() && stream != "true" && stream != "false")
    throw icpc_denial(400, "The parameter 'stream' must be true or false.");
  const std::vector<std::string> tokens = visit.query.values("since_token");

  const contest::Id contest = visit.contest().id;
  const auto writer = visit.site.icpc_feeds.follow(contest);
  icpc::FeedReader reader(visit.database(), contest, writer->update(), std::move(viewer),
                          tokens.empty() ? std::nullopt : std::optional(tokens[0]));
  http::Response response;
  response.type = "application/x-ndjson";
  response.topics = feed_topics(visit);
  response.source = [writer, reader = std::move(reader),
                     waits = stream != "false"]() mutable -> std::optional<std::string> {
    std::string lines = reader.next();
    if (lines.empty() && !waits) return std::nullopt;
    return lines;
  };
  return response;
}

}  // namespace arbitro::web
