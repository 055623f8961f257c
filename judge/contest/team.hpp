// A team takes part in one contest, in its members' stead. It is stored as a User who cannot log
// in, with a Member of its own, so every rule for submissions, limits, clocks and results applies
// to it unchanged. Its User::name is its id, and its User::display_name is its name. A team "with
// one login" is a team of one member.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::contest {

/// A school, university or company. Only `id` and `name` are never empty.
struct Organization {
  std::string id;
  std::string name;
  std::string formal_name;
  std::string country;  ///< An ISO 3166-1 alpha-3 code.
  std::string icpc_id;

  bool operator==(const Organization&) const = default;
};

/// A site, division or other set of teams. Only `id` and `name` are never empty.
struct Group {
  std::string id;
  std::string name;
  std::string type;
  std::string icpc_id;

  bool operator==(const Group&) const = default;
};

struct Team;

/// The organisations and groups to which a contest's teams can belong.
struct Affiliations {
  std::vector<Organization> organizations;
  std::vector<Group> groups;

  /// These two return null if nothing has this id.
  const Organization* organization(std::string_view id) const;
  const Group* group(std::string_view id) const;

  /// These two return the id of the entry with this id or else this name, ignoring case. If there
  /// is none, they add one with this name.
  std::string add_organization(const std::string& name);
  std::string add_group(const std::string& name);

  std::string organization_name(const Team& team) const;
  std::vector<std::string> group_names(const Team& team) const;

  bool empty() const { return organizations.empty() && groups.empty(); }
  bool operator==(const Affiliations&) const = default;
};

/// What a team has beyond its id and its name. Each text may be empty.
struct Team {
  std::string label;                ///< A short mark, such as the number of its table.
  std::string location;             ///< Where it sits, for those who bring balloons.
  std::string organization;         ///< An Organization::id.
  std::vector<std::string> groups;  ///< Each is a Group::id.
  /// An unofficial team is listed among the others, but takes no rank, medal or first solve.
  bool is_unofficial = false;
  std::string icpc_id;

  bool operator==(const Team&) const = default;
};

constexpr std::size_t most_teams = 2000;

/// No team's id starts with this, so that the Contest API can list lone contestants as teams too.
constexpr std::string_view lone_contestant_prefix = "user-";

/// Returns whether the ICPC's formats allow this id: 1 to 36 of the letters a to z in either case,
/// digits, "_", "-" and ".", with neither "-" nor "." first, and no "." last.
bool is_icpc_id(std::string_view id);

// Each function below returns an error message for the user, or nullopt if the value is valid.

std::optional<std::string> objection_to_team_id(std::string_view id);

/// Checks that the name of a team, organisation or group is 1 to 200 bytes of printable UTF-8.
std::optional<std::string> objection_to_team_name(std::string_view name);

}  // namespace arbitro::contest
