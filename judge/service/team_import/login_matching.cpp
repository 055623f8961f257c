// Decides which account each listed login means. A listed user name means the account of that name,
// unless something shows that the list means another person. A login that has only a person's name
// means the contestant of that name, and otherwise gets a user name that is made from it.
#include <algorithm>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/name_words.hpp"
#include "contest/user_list.hpp"
#include "db/credentials.hpp"
#include "db/members.hpp"
#include "service/team_import/matching.hpp"

namespace arbitro::service {
namespace {

/// Returns a text that is equal for "Zoë O'Neil" and "ONEIL, Zoe".
std::string person_key(const std::string& name) {
  std::vector<std::string> words = unaccented_words(name);
  std::ranges::sort(words);
  return words.empty() ? name : join(words, " ");
}

struct KnownAccount {
  contest::User user;
  std::string id_number;
  std::optional<contest::Member> member;  ///< In this contest.

  contest::Id team() const { return member ? member->team_id : 0; }
  bool was_removed() const { return member && member->role == contest::Role::outsider; }
};

/// One listed login, while it is being matched.
struct LoginMatch {
  PlannedLogin* login;
  const PlannedTeam* team;  ///< Null for the staff.
  const KnownAccount* account = nullptr;
  bool has_right_password = false;

  contest::NewUser& user() const { return login->entry.user; }
  bool is_in_place(const KnownAccount& known) const {
    if (team == nullptr) return known.member && known.member->role >= login->entry.role;
    return team->stored != 0 && known.team() == team->stored;
  }
};

class LoginMatcher {
 public:
  LoginMatcher(db::Database& database, const contest::Contest& contest,
               const std::vector<db::ListedTeam>& stored, const ImportRights& rights,
               TeamImport& plan, contest::Mistakes& mistakes)
      : database_(database), contest_(contest), rights_(rights), plan_(plan), mistakes_(mistakes) {
    for (const db::ListedTeam& one : stored) {
      stored_[one.team.user.id] = &one;
      team_ids_.insert(case_folded(one.team.user.name));
    }
    load_accounts();
    for (PlannedTeam& team : plan.teams) {
      listed_teams_.insert(team.stored);
      team_ids_.insert(case_folded(team.entry.id));
      if (team.logins.empty() && members_of(team).empty() && !team.entry.name.empty())
        team.logins.emplace_back().entry.at = team.entry.at;
      for (PlannedLogin& login : team.logins) matches_.push_back({&login, &team});
    }
    for (PlannedLogin& login : plan.staff) matches_.push_back({&login, nullptr});
  }

  void match() {
    // Each step takes the accounts of which it is surer than the later steps could be.
    for (const auto step :
         {&LoginMatcher::by_user_name, &LoginMatcher::by_student_id, &LoginMatcher::within_team,
          &LoginMatcher::within_contest, &LoginMatcher::by_made_name}) {
      for (LoginMatch& one : matches_) {
        if (one.user().name.empty() || step == &LoginMatcher::by_user_name) (this->*step)(one);
      }
    }
    if (rights_.is_admin)
      parallel_for(matches_.size(), processor_count(),
                   [&](std::size_t index) { check_password(matches_[index]); });
    for (const LoginMatch& one : matches_) {
      if (one.account == nullptr) {
        settle_new(one);
      } else {
        settle_known(one);
      }
    }
    add_warnings();
  }

 private:
  void load_accounts() {
    const db::Members members = db::members_of(database_, contest_.id);
    db::visit_users(database_, [&](contest::User& user, const contest::Contact& contact) {
      KnownAccount& account = accounts_[case_folded(user.name)];
      if (const auto found = members.find(user.id); found != members.end())
        account.member = found->second;
      account.user = std::move(user);
      account.id_number = contact.id_number;
    });
    for (const auto& [name, account] : accounts_) {
      if (!account.id_number.empty()) by_student_id_.emplace(account.id_number, &account);
      if (account.member && account.member->role == contest::Role::contestant)
        contestants_[person_key(account.user.display_name)].push_back(&account);
    }
  }

  std::span<const contest::User> members_of(const PlannedTeam& team) const {
    if (team.stored == 0) return {};
    return stored_.at(team.stored)->members;
  }

  const KnownAccount* account_named(const std::string& name) const {
    const auto found = accounts_.find(case_folded(name));
    return found == accounts_.end() ? nullptr : &found->second;
  }

  bool is_claimed(const std::string& name) const { return claimed_.contains(case_folded(name)); }

  void claim(LoginMatch& one, const std::string& name) {
    if (!claimed_.insert(case_folded(name)).second)
      refuse(one, "another row also means the account " + quoted_excerpt(name), "remove one");
    one.account = account_named(name);
    one.user().name = one.account != nullptr ? one.account->user.name : name;
  }

  void refuse(const LoginMatch& one, std::string message, std::string remedy) {
    mistakes_.add(one.login->entry.at.says(std::move(message), std::move(remedy)));
  }

  static bool has_other_id(const LoginMatch& one, const KnownAccount& account) {
    const std::string& id = one.user().contact.id_number;
    return !id.empty() && !account.id_number.empty() && id != account.id_number;
  }

  void by_user_name(LoginMatch& one) {
    if (!one.user().name.empty()) claim(one, one.user().name);
  }

  void by_student_id(LoginMatch& one) {
    const auto found = by_student_id_.find(one.user().contact.id_number);
    if (found != by_student_id_.end()) claim(one, found->second->user.name);
  }

  /// Returns the unclaimed contestants who have the login's name.
  std::vector<const KnownAccount*> namesakes(const LoginMatch& one) const {
    const auto found = contestants_.find(person_key(one.user().display_name));
    if (found == contestants_.end()) return {};
    std::vector<const KnownAccount*> free = found->second;
    std::erase_if(free, [&](const KnownAccount* account) {
      return claimed_.contains(case_folded(account->user.name)) || has_other_id(one, *account);
    });
    return free;
  }

  void within_team(LoginMatch& one) {
    if (one.user().display_name.empty()) {
      const auto members = members_of(*one.team);
      if (members.size() == 1 && !is_claimed(members[0].name)) claim(one, members[0].name);
      return;
    }
    const auto found = namesakes(one);
    const auto member = std::ranges::find_if(
        found, [&](const KnownAccount* known) { return one.is_in_place(*known); });
    if (member != found.end()) claim(one, (*member)->user.name);
  }

  void within_contest(LoginMatch& one) {
    if (one.user().display_name.empty()) return;
    const auto found = namesakes(one);
    if (found.empty()) return;
    const std::string who = quoted_excerpt(one.user().display_name);
    const contest::Id team = found[0]->team();
    if (found.size() > 1) {
      refuse(one, "several contestants are called " + who, "write this one's username instead");
    } else if (team != 0 && !listed_teams_.contains(team)) {
      refuse(one,
             fmt::format("{} is in the team {}, which is not on this list", who, team_text(team)),
             fmt::format("to move them, write the username {}; for another person, write a new "
                         "one; to rename that team, give its id",
                         quoted_excerpt(found[0]->user.name)));
    }
    claim(one, found[0]->user.name);
  }

  std::string team_text(contest::Id team) const {
    const auto found = stored_.find(team);
    if (found == stored_.end()) return "that was just added";
    const contest::User& user = found->second->team.user;
    return fmt::format("{} (id {})", quoted_excerpt(user.display_name), user.name);
  }

  void by_made_name(LoginMatch& one) {
    const std::string& name = one.user().display_name;
    if (name.empty()) {
      claim(one, own_login_name(one));
      return;
    }
    // A user name may have spaces and accents, and so look like a person's name.
    if (const KnownAccount* account = account_named(name);
        account != nullptr && !is_claimed(name)) {
      claim(one, account->user.name);
      one.user().display_name.clear();
      return;
    }
    const std::string stem = contest::user_name_from(name);
    const auto suits = [&](const std::string& login) {
      const KnownAccount* account = account_named(login);
      return !is_claimed(login) &&
             (account == nullptr || (person_key(account->user.display_name) == person_key(name) &&
                                     !has_other_id(one, *account)));
    };
    std::string login = stem;
    for (int& number = last_numbers_.try_emplace(stem, 1).first->second; !suits(login);)
      login = stem + std::to_string(++number);
    claim(one, login);
  }

  /// Returns "team7" for the team 7. If somebody else has that name, the contest's goes before it.
  std::string own_login_name(const LoginMatch& one) {
    const contest::TeamEntry& team = one.team->entry;
    // An account of the team's name that is in no contest is from an import that was cut short.
    const auto suits = [&](const std::string& login) {
      const KnownAccount* account = account_named(login);
      return !is_claimed(login) &&
             (account == nullptr || one.is_in_place(*account) ||
              (account->user.display_name == team.name && !account->user.is_admin &&
               db::memberships_of(database_, account->user.id).empty()));
    };
    while (team.id.empty()) {
      std::string login = fmt::format("team{}", ++last_team_number_);
      if (!team_ids_.contains(login) && suits(login)) return login;
    }
    std::string plain = lower_case(team.id).starts_with("team") ? team.id : "team" + team.id;
    if (suits(plain)) return plain;
    const std::string stem = contest_.slug.substr(0, 16) + "-" + plain;
    std::string login = stem;
    for (int number = 2; !suits(login); ++number) login = fmt::format("{}-{}", stem, number);
    return login;
  }

  void check_password(LoginMatch& one) const {
    if (one.account == nullptr || one.account->user.is_admin || one.user().password.empty()) return;
    one.has_right_password =
        db::user_by_password(database_, one.user().name, one.user().password).has_value();
  }

  void settle_new(const LoginMatch& one) {
    contest::NewUser& user = one.user();
    if (!rights_.is_admin) {
      refuse(one,
             fmt::format("there is no account {}, and only an admin can make one",
                         quoted_excerpt(user.name)),
             "list the members' usernames, or ask an admin to import the list");
    } else if (by_student_id_.contains(user.contact.id_number)) {
      refuse(
          one,
          fmt::format("the id {} belongs to the account {}", quoted_excerpt(user.contact.id_number),
                      quoted_excerpt(by_student_id_.at(user.contact.id_number)->user.name)),
          "correct the id or the username");
    }
    if (user.display_name.empty() && one.team != nullptr && one.team->logins.size() == 1 &&
        members_of(*one.team).empty())
      user.display_name = one.team->entry.name;
    if (user.display_name.empty()) user.display_name = user.name;
    if (user.password.empty()) user.password = db::new_password();
  }

  /// Returns whether the account is named after a team that it is in, other than the listed one.
  bool is_another_teams_login(const LoginMatch& one) const {
    const contest::User& user = one.account->user;
    if (one.team != nullptr && person_key(one.team->entry.name) == person_key(user.display_name))
      return false;
    return std::ranges::any_of(db::memberships_of(database_, user.id), [&](const auto& membership) {
      const contest::Id id = membership.second.team_id;
      const auto team = id == 0 ? std::nullopt : db::find_user(database_, id);
      return team && team->display_name == user.display_name;
    });
  }

  static bool has_other_name(const LoginMatch& one) {
    const contest::User& user = one.account->user;
    const std::string& listed = one.user().display_name;
    return !listed.empty() && user.display_name != user.name &&
           person_key(listed) != person_key(user.display_name);
  }

  /// Returns why the list seems to mean somebody other than the account's user, if it does.
  std::optional<std::string> doubt_about(const LoginMatch& one) const {
    if (has_other_id(one, *one.account)) return "has another student id";
    if (one.has_right_password) return std::nullopt;
    if (has_other_name(one)) return "has another name";
    if (one.user().display_name.empty() && is_another_teams_login(one))
      return "is another team's login";
    if (one.user().password.empty() || rights_.replaces_passwords) return std::nullopt;
    return rights_.is_admin ? "has another password"
                            : "has a password that only an admin can check";
  }

  void check_joining(const LoginMatch& one) {
    const KnownAccount& account = *one.account;
    const std::string who = fmt::format("the account {} ({})", quoted_excerpt(account.user.name),
                                        account.user.display_name);
    if (one.team != nullptr &&
        (account.user.is_admin ||
         (account.member && account.member->role > contest::Role::contestant))) {
      refuse(one, who + " is on the staff, and so cannot be in a team", "use another username");
    } else if (account.user.is_suspended) {
      refuse(one, who + " is suspended", "lift the suspension, or use another username");
    } else if (const auto doubt = doubt_about(one)) {
      refuse(one, fmt::format("{} exists already, and {}", who, *doubt),
             contains(*doubt, "password")
                 ? "for another person, use another username; for the same one, leave out the "
                   "password, or have an admin's import replace passwords"
                 : "for another person, use another username or rename the old account; for the "
                   "same one, give the account's name");
    } else if (account.team() != 0) {
      moved_.push_back(account.user.name + " from " + team_text(account.team()));
    } else {
      reused_.push_back(fmt::format("{} ({})", account.user.name, account.user.display_name));
    }
  }

  void settle_known(const LoginMatch& one) {
    const contest::User& account = one.account->user;
    contest::NewUser& user = one.user();
    PlannedLogin& login = *one.login;
    const bool is_site_admin = one.team == nullptr && account.is_admin;
    login.account = account.id;
    login.joins = !is_site_admin && !one.is_in_place(*one.account) && !one.account->was_removed();
    if (one.account->was_removed()) removed_.push_back(account.name);
    if (login.joins) check_joining(one);
    if (is_site_admin) {
      admins_.push_back(account.name);
    } else if (has_other_name(one)) {
      kept_names_.push_back(fmt::format("{} ({})", account.name, account.display_name));
    }
    user.display_name = account.display_name;
    if (user.password.empty() || one.has_right_password) return;
    login.replaces_password = rights_.is_admin && rights_.replaces_passwords && !account.is_admin;
    if (login.replaces_password) return;
    user.password.clear();
    if (!is_site_admin) kept_passwords_.push_back(account.name);
  }

  void add_warnings() {
    std::vector<std::string> unlisted;
    for (const PlannedTeam& team : plan_.teams) {
      if (team.logins.empty()) continue;
      for (const contest::User& member : members_of(team)) {
        if (!is_claimed(member.name))
          unlisted.push_back(member.name + " in " + quoted_excerpt(team.entry.name));
      }
    }
    warn_about(plan_, "these accounts exist already, and are enrolled", std::move(reused_),
               "another person of the same name needs a username of their own");
    warn_about(plan_, "an owner has removed these users from the contest, and they stay out",
               std::move(removed_), "enrol them first");
    warn_about(plan_, "these members change teams", std::move(moved_));
    warn_about(plan_, "these members are not on the list, and stay in their teams",
               std::move(unlisted), "take them out on the page of teams");
    warn_about(plan_, "these accounts keep their names", std::move(kept_names_));
    warn_about(plan_, "these accounts keep their passwords, whatever the list says",
               std::move(kept_passwords_), "an admin can have the import replace passwords");
    warn_about(plan_, "these are the site's admins, and are left as they are", std::move(admins_));
  }

  db::Database& database_;
  const contest::Contest& contest_;
  ImportRights rights_;
  TeamImport& plan_;
  contest::Mistakes& mistakes_;

  std::map<contest::Id, const db::ListedTeam*> stored_;
  std::set<contest::Id> listed_teams_;
  std::set<std::string> team_ids_;
  std::map<std::string, KnownAccount> accounts_;  ///< By case_folded() user name.
  std::map<std::string, const KnownAccount*> by_student_id_;
  std::map<std::string, std::vector<const KnownAccount*>> contestants_;  ///< By person_key().

  std::vector<LoginMatch> matches_;
  std::set<std::string> claimed_;
  std::map<std::string, int> last_numbers_;
  std::size_t last_team_number_ = 0;

  std::vector<std::string> reused_;
  std::vector<std::string> moved_;
  std::vector<std::string> removed_;
  std::vector<std::string> kept_names_;
  std::vector<std::string> kept_passwords_;
  std::vector<std::string> admins_;
};

}  // namespace

void match_logins(db::Database& database, const contest::Contest& contest,
                  const std::vector<db::ListedTeam>& stored, const ImportRights& rights,
                  TeamImport& plan, contest::Mistakes& mistakes) {
  LoginMatcher(database, contest, stored, rights, plan, mistakes).match();
}

}  // namespace arbitro::service
