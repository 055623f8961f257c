#include "contest/team.hpp"

#include <algorithm>

#include "base/text/folding.hpp"
#include "base/text/translatable.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {
namespace {

constexpr std::size_t longest_id = 36;

template <typename Entry>
const Entry* with_id(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found == entries.end() ? nullptr : &*found;
}

/// Returns the name's words as an id, such as "universita-di-pisa", with room for a number.
std::string id_from(const std::string& name, const std::string& otherwise) {
  std::string id = join(folded_words(name), "-").substr(0, longest_id - 6);
  while (id.ends_with('-')) id.pop_back();
  return is_icpc_id(id) ? id : otherwise;
}

template <typename Entry>
std::string find_or_add(std::vector<Entry>& entries, const std::string& name,
                        const std::string& kind) {
  if (with_id(entries, name) != nullptr) return name;
  const std::string folded = case_folded(name);
  for (const Entry& entry : entries) {
    if (case_folded(entry.name) == folded) return entry.id;
  }
  const std::string stem = id_from(name, kind);
  std::string id = stem;
  for (int number = 2; with_id(entries, id) != nullptr; ++number)
    id = stem + "-" + std::to_string(number);
  entries.push_back({id, name});
  return id;
}

}  // namespace

const Organization* Affiliations::organization(std::string_view id) const {
  return with_id(organizations, id);
}

const Group* Affiliations::group(std::string_view id) const { return with_id(groups, id); }

std::string Affiliations::add_organization(const std::string& name) {
  return find_or_add(organizations, name, "organization");
}

std::string Affiliations::add_group(const std::string& name) {
  return find_or_add(groups, name, "group");
}

std::string Affiliations::organization_name(const Team& team) const {
  const Organization* found = organization(team.organization);
  return found != nullptr ? found->name : team.organization;
}

std::vector<std::string> Affiliations::group_names(const Team& team) const {
  std::vector<std::string> names;
  names.reserve(team.groups.size());
  for (const std::string& id : team.groups) {
    const Group* found = group(id);
    names.push_back(found != nullptr ? found->name : id);
  }
  return names;
}

bool is_icpc_id(std::string_view id) {
  const auto is_allowed = [](char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '-' || byte == '.';
  };
  return !id.empty() && id.size() <= longest_id && std::ranges::all_of(id, is_allowed) &&
         id.front() != '-' && id.front() != '.' && id.back() != '.';
}

std::optional<std::string> objection_to_team_id(std::string_view id) {
  if (lower_case(id).starts_with(lone_contestant_prefix))
    return translatable("A team's id cannot start with user-.");
  if (is_icpc_id(id)) return std::nullopt;
  return translatable(
      "A team's id has 1 to 36 plain letters, digits, underscores, hyphens and dots. It cannot "
      "start with a hyphen or a dot, or end with a dot.");
}

std::optional<std::string> objection_to_team_name(std::string_view name) {
  if (name.empty()) return translatable("The name is empty.");
  return objection_to_display_name(name);
}

}  // namespace arbitro::contest
