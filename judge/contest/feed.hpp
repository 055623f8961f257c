// The objects of the ICPC Contest API, and who may see each, as plain values.
#pragma once

#include <cstdint>
#include <string>

namespace arbitro::contest {

/// An object refers only to objects of its own or an earlier type. The database stores these
/// numbers.
enum class ObjectType {
  contest,
  judgement_types,
  languages,
  problems,
  groups,
  organizations,
  teams,
  state,
  submissions,
  judgements,
  runs,
  clarifications,
  awards
};

/// The kinds of reader, as bits. A spectator is a visitor, or a user who takes no part.
namespace readers {
constexpr int staff = 1;
constexpr int contestants = 2;
constexpr int spectators = 4;
constexpr int all_but_staff = contestants | spectators;
constexpr int everybody = staff | all_but_staff;
}  // namespace readers

struct Viewer {
  int kind = readers::spectators;
  std::string team;  ///< A contestant's team, by its id in the Contest API. Empty for all others.

  bool operator==(const Viewer&) const = default;
};

struct Audience {
  int kinds = readers::everybody;
  std::string only_team;
  std::string except_team;

  bool includes(const Viewer& viewer) const {
    return (kinds & viewer.kind) != 0 && (only_team.empty() || only_team == viewer.team) &&
           (except_team.empty() || except_team != viewer.team);
  }

  auto operator<=>(const Audience&) const = default;
};

/// Names one version of an object. No viewer is in the audience of two versions of one object.
struct ObjectKey {
  ObjectType type = ObjectType::contest;
  std::string id;
  Audience audience;

  auto operator<=>(const ObjectKey&) const = default;
};

struct FeedObject {
  ObjectKey key;
  std::string json;
  bool is_deleted = false;
  std::int64_t number = 0;  ///< Its place in the log, once it has been read from there.
};

}  // namespace arbitro::contest
