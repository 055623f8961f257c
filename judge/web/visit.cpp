#include "web/visit.hpp"

#include <charconv>

#include "base/text/text.hpp"
#include "db/accounts.hpp"

namespace arbitro::web {

const contest::User* Visit::find_user(contest::Id id) const {
  if (user && user->id == id) return &*user;
  auto found = known_users.find(id);
  if (found == known_users.end())
    found = known_users.emplace(id, db::find_user(database(), id)).first;
  return found->second ? &*found->second : nullptr;
}

void Visit::enter(const std::string& contest_slug) {
  auto access = db::find_access(database(), contest_slug, user ? user->id : 0);
  if (!access) return;
  snapshot = site.cache.snapshot(access->contest, access->version);
  stored_member = std::move(access->member);
  participant_id = access->participant;
  contests = site.cache.contests();
}

contest::Participant Visit::participant() const {
  const contest::User* found = find_user(participant_id);
  if (found == nullptr) throw not_found("user");
  return {*found, member()};
}

contest::Role Visit::role() const {
  if (snapshot) return role_in(contest(), user, stored_member);
  if (!user) return contest::Role::visitor;
  return user->is_admin ? contest::Role::admin : contest::Role::outsider;
}

contest::Id Visit::id() const {
  const contest::Id number = parse_id(parameters.at(0));
  if (number == 0) throw not_found("page");
  return number;
}

contest::Period Visit::period() const {
  if (is_staff()) return {contest().start, contest().end};
  return contest::period_of(contest(), member(), slug);
}

std::optional<contest::Mode> Visit::mode(bool as_practice) const {
  if (role() < contest::Role::contestant) return std::nullopt;
  const auto own = contest::mode_at(contest(), member(), slug, request.received, as_practice);
  return is_staff() ? own.value_or(contest::Mode::regular) : own;
}

const SiteProblem& Visit::problem() const {
  const SiteProblem* found = snapshot->problem(slug);
  if (found == nullptr || (found->is_for_staff_only() && !is_staff())) throw not_found("problem");
  return *found;
}

std::string Visit::key_of(const std::string& problem_slug) const {
  // A slug with a slash would be the key of another contest's problem.
  const std::string own = contains(problem_slug, "/") ? "." : problem_slug;
  return contest::ContestProblem{.slug = own, .contest = contest().slug}.key();
}

contest::Id parse_id(std::string_view text) {
  contest::Id number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() && number > 0 ? number : 0;
}

contest::Role role_in(const contest::Contest& contest, const std::optional<contest::User>& user,
                      const std::optional<contest::Member>& stored) {
  if (!user) return contest::Role::visitor;
  if (user->is_admin) return contest::Role::admin;
  return stored ? stored->role : contest::member_or_default(contest, stored).role;
}

}  // namespace arbitro::web
