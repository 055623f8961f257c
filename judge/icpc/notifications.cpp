#include "icpc/notifications.hpp"

#include <fmt/core.h>

#include "icpc/submissions.hpp"

namespace arbitro::icpc {
namespace {

/// No id or token has a character that JSON escapes.
std::string line_of(const FeedObject& object, const std::string& token) {
  const std::string& id = object.key.id;
  return fmt::format("{{\"type\":\"{}\",\"id\":{},\"data\":{}{}}}\n", name_of(object.key.type),
                     id.empty() ? "null" : '"' + id + '"', object.is_deleted ? "null" : object.json,
                     token.empty() ? "" : R"(,"token":")" + token + '"');
}

}  // namespace

std::string notifications_of(const FeedObject& object, const std::string& token) {
  if (object.key.type != ObjectType::runs) return line_of(object, token);
  const std::vector<FeedObject> runs = runs_in(object);
  std::string lines;
  for (const FeedObject& run : runs) lines += line_of(run, &run == &runs.back() ? token : "");
  return lines;
}

}  // namespace arbitro::icpc
