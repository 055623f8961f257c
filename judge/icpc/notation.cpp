#include "icpc/notation.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/digest.hpp"
#include "base/text/text.hpp"
#include "contest/team.hpp"

namespace arbitro::icpc {
namespace {

constexpr auto type_names = std::to_array<std::string_view>(
    {"contest", "judgement-types", "languages", "problems", "groups", "organizations", "teams",
     "state", "submissions", "judgements", "runs", "clarifications", "awards"});

}  // namespace

std::string name_of(ObjectType type) {
  return std::string(type_names.at(static_cast<std::size_t>(type)));
}

std::optional<ObjectType> type_named(std::string_view name) {
  const auto* const found = std::ranges::find(type_names, name);
  if (found == type_names.end()) return std::nullopt;
  return static_cast<ObjectType>(found - type_names.begin());
}

std::string id_from(const std::string& name) {
  if (contest::is_icpc_id(name)) return name;
  std::string start = name.substr(0, 27);
  std::ranges::replace_if(start, [](char byte) { return !is_word_byte(byte); }, '_');
  return start + "_" + digest_of(name).substr(0, 8);
}

std::string team_id_of(const contest::User& participant) {
  return participant.is_team ? participant.name
                             : fmt::format("{}{}", contest::lone_contestant_prefix, participant.id);
}

std::string language_id_of(const std::string& language) {
  if (language.empty()) return "output";
  return language == "python" ? "python3" : id_from(language);
}

std::string absolute_time(Instant time) {
  std::string text = format_instant(time);
  return text.insert(text.size() - 1,
                     fmt::format(".{:03}", time.time_since_epoch().count() % 1000));
}

std::string relative_time(Milliseconds span) {
  const std::chrono::hh_mm_ss<Milliseconds> parts(span);
  return fmt::format("{}{}:{:02}:{:02}.{:03}", parts.is_negative() ? "-" : "",
                     parts.hours().count(), parts.minutes().count(), parts.seconds().count(),
                     parts.subseconds().count());
}

}  // namespace arbitro::icpc
