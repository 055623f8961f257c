// Helpers for the files that write JSON. The JSON library is slow to compile, so other files should
// not include this header.
#pragma once

#include <nlohmann/json.hpp>

#include "base/instant.hpp"
#include "base/text/text.hpp"
#include "model/report.hpp"

namespace arbitro::report {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

inline std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

inline std::string on_one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Returns an object as a command prints it, with the format's version first.
inline std::string dump_result(const Json& fields) {
  Json json{{"format", format_version}};
  json.update(fields);
  return dump(json);
}

inline Json time_or_null(const std::optional<Instant>& time) {
  return time ? Json(format_instant(*time)) : Json();
}

template <typename Items, typename Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

inline Json number(const Score& score) {
  const std::string text = score.rounded(6);
  return contains(text, ".") || text.size() > 18 ? Json(std::stod(text)) : Json(std::stoll(text));
}

inline Score score_of(const Json& json) { return Score::parse(json.dump()).value_or(0); }

inline double milliseconds(Duration duration) {
  return static_cast<double>(duration.count()) / 1000;
}

}  // namespace arbitro::report
