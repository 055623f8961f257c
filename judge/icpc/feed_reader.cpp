#include "icpc/feed_reader.hpp"

#include "base/errors.hpp"
#include "icpc/notifications.hpp"

namespace arbitro::icpc {

FeedReader::FeedReader(db::Database& database, contest::Id contest, const db::FeedHead& head,
                       Viewer viewer, const std::optional<std::string>& token)
    : database_(database),
      contest_(contest),
      secret_(head.secret),
      viewer_(std::move(viewer)),
      needless_deletions_(token ? 0 : head.last) {
  const auto place = token ? db::place_of_token(secret_, viewer_, *token) : 0;
  if (!place || *place > head.last) {
    throw UsageError(
        "The token is not one that this feed gave to your present role and team. Read the feed "
        "from its beginning.");
  }
  place_ = *place;
}

std::string FeedReader::next() {
  constexpr std::size_t batch = 100;
  constexpr Bytes enough = 32 * kibibyte;
  std::string lines;
  while (true) {
    const db::FeedPage page = db::read_feed(database_, contest_, place_, batch, viewer_);
    for (const FeedObject& entry : page.entries) {
      place_ = entry.number;
      if (entry.is_deleted && entry.number <= needless_deletions_) continue;
      lines += notifications_of(entry, db::feed_token(secret_, viewer_, entry.number));
      if (std::ssize(lines) >= enough) return lines;
    }
    place_ = page.end;
    if (!lines.empty() || page.entries.size() < batch) return lines;
  }
}

}  // namespace arbitro::icpc
