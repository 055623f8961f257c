// Helpers for the files of this folder that write JSON.
#pragma once

#include "icpc/setting.hpp"
#include "report/json/parts.hpp"

namespace arbitro::icpc {

using report::Json;

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json time_or_null(std::optional<Instant> time) {
  return time ? Json(absolute_time(*time)) : Json();
}

/// Returns a number of seconds, rounded to a millisecond.
inline double in_seconds(Duration time) {
  return static_cast<double>(std::chrono::round<Milliseconds>(time).count()) / 1000;
}

inline void add_object(std::vector<FeedObject>& objects, ObjectType type, Audience audience,
                       const Json& json) {
  FeedObject& object = objects.emplace_back();
  object.key = {type, json.value("id", ""), std::move(audience)};
  object.json = report::on_one_line(json);
}

}  // namespace arbitro::icpc
