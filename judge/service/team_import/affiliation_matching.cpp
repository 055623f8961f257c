#include <algorithm>

#include <fmt/core.h>

#include "base/text/folding.hpp"
#include "service/team_import/matching.hpp"

namespace arbitro::service {
namespace {

/// Returns the entry with this id. If there is none, adds one whose name is the id.
template <typename Entry>
Entry& entry_with_id(std::vector<Entry>& entries, const std::string& id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found != entries.end() ? *found : entries.emplace_back(Entry{id, id});
}

class AffiliationMatcher {
 public:
  explicit AffiliationMatcher(contest::Affiliations& all) : all_(all) {
    for (const contest::Organization& known : all.organizations)
      organization_ids_.emplace(case_folded(known.formal_name), known.id);
  }

  void match(contest::Organization& named) {
    if (named.id.empty() && named.name.empty()) return;
    // A short name such as "OSU" may stand for several universities, so the full one decides.
    if (named.id.empty()) {
      const std::string& name = named.formal_name.empty() ? named.name : named.formal_name;
      const auto [found, is_new] = organization_ids_.try_emplace(case_folded(name));
      if (is_new) found->second = all_.add_organization(name);
      named.id = found->second;
    } else if (named.name.empty() && all_.organization(named.id) == nullptr) {
      nameless.push_back(named.id);
    }
    contest::Organization& entry = entry_with_id(all_.organizations, named.id);
    if (!named.name.empty() && (!named.formal_name.empty() || entry.name == entry.id))
      entry.name = named.name;
    if (!named.formal_name.empty()) entry.formal_name = named.formal_name;
    if (!named.country.empty()) entry.country = named.country;
  }

  void match(contest::Group& named) {
    if (named.id.empty()) {
      const auto [found, is_new] = group_ids_.try_emplace(named.name);
      if (is_new) found->second = all_.add_group(named.name);
      named.id = found->second;
    } else if (all_.group(named.id) == nullptr) {
      nameless.push_back(entry_with_id(all_.groups, named.id).id);
    }
  }

  void require_few() const {
    if (std::max(all_.organizations.size(), all_.groups.size()) <= contest::most_teams) return;
    throw UsageError(fmt::format("a contest can have at most {0} organisations and {0} groups",
                                 contest::most_teams));
  }

  std::vector<std::string> nameless;

 private:
  contest::Affiliations& all_;
  std::map<std::string, std::string> organization_ids_;
  std::map<std::string, std::string> group_ids_;
};

}  // namespace

void match_affiliations(const contest::Affiliations& listed, TeamImport& plan) {
  for (const contest::Organization& organization : listed.organizations)
    entry_with_id(plan.affiliations.organizations, organization.id) = organization;
  for (const contest::Group& group : listed.groups)
    entry_with_id(plan.affiliations.groups, group.id) = group;
  AffiliationMatcher matcher(plan.affiliations);
  for (PlannedTeam& team : plan.teams) {
    if (team.entry.organization) matcher.match(*team.entry.organization);
    if (!team.entry.groups) continue;
    for (contest::Group& group : *team.entry.groups) {
      matcher.match(group);
      matcher.require_few();
    }
  }
  matcher.require_few();
  warn_about(plan, "no file names these organisations and groups, so they are shown by their ids",
             std::move(matcher.nameless), "import the files of organisations and groups too");
}

}  // namespace arbitro::service
