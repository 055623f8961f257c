// An entry of the audit log: who changed what, and when.
#pragma once

#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {

/// The actor of a change that was made with a command on the server.
constexpr Id command_line = 0;

/// The stored names of the kinds of change. A name must never change its meaning.
namespace action {
constexpr const char* contest_added = "contest_added";
constexpr const char* contest_changed = "contest_changed";
constexpr const char* contest_deleted = "contest_deleted";
constexpr const char* member_changed = "member_changed";
constexpr const char* team_renamed = "team_renamed";
constexpr const char* team_deleted = "team_deleted";
constexpr const char* revision_added = "revision_added";
constexpr const char* rejudge_started = "rejudge_started";
constexpr const char* message_sent = "message_sent";
constexpr const char* message_withdrawn = "message_withdrawn";
constexpr const char* comment_added = "comment_added";
constexpr const char* comment_withdrawn = "comment_withdrawn";
constexpr const char* user_added = "user_added";
constexpr const char* user_changed = "user_changed";
constexpr const char* user_deleted = "user_deleted";
constexpr const char* identity_linked = "identity_linked";
constexpr const char* identity_unlinked = "identity_unlinked";
constexpr const char* password_changed = "password_changed";
}  // namespace action

struct Event {
  std::string action;
  Id actor = command_line;
  Id contest = 0;  ///< 0 for a change to an account.
  Id user = 0;     ///< The user whom the change is about, or 0.
  std::vector<std::string> details;
  // The database fills in the fields below.
  Id id = 0;
  Instant time;
};

}  // namespace arbitro::contest
