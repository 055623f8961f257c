// The roles that an owner can give, in forms.
#pragma once

#include "web/pages/forms.hpp"
#include "web/pages/page_parts.hpp"

namespace arbitro::web {

/// Returns the options from `least` up to `most`. Choosing outsider removes a member.
inline views::List role_options(contest::Role least, const std::string& chosen,
                                contest::Role most = contest::Role::owner) {
  using enum contest::Role;
  views::List options;
  for (const contest::Role role : {outsider, contestant, assistant, owner}) {
    if (role >= least && role <= most)
      options.emplace_back(option_values(to_string(role), role_name(role), chosen));
  }
  return options;
}

inline contest::Role role_sent(const Visit& visit, contest::Role least) {
  using enum contest::Role;
  for (const contest::Role role : {outsider, contestant, assistant, owner}) {
    if (role >= least && to_string(role) == visit.form.value("role")) return role;
  }
  throw bad_request("Choose a role.");
}

}  // namespace arbitro::web
