// Stores contestants' questions, their answers, and announcements.
#pragma once

#include <vector>

#include "contest/event.hpp"
#include "contest/message.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// `actor` is the author of an announcement.
contest::Id add_message(Database& database, const contest::Message& message,
                        contest::Id actor = contest::command_line);

struct Answer {
  std::string text;
  bool is_public = false;
  contest::Id actor = contest::command_line;
  /// The time of the answer that the actor means to replace, which is Instant() if they saw none.
  /// If this is absent, any answer is replaced.
  std::optional<Instant> replaces;
};

/// Sets the answer to a question, or the text of an announcement. Returns false, and changes
/// nothing, if there is no such message or it has a different answer that the actor has not seen.
bool answer_message(Database& database, contest::Id message, const Answer& answer);

void withdraw_message(Database& database, contest::Id message, contest::Id actor);

/// Also finds a message that has been withdrawn.
std::optional<contest::Message> find_message(Database& database, contest::Id message);

/// Returns the contest's messages that are not withdrawn, the most recently changed first.
std::vector<contest::Message> list_messages(Database& database, contest::Id contest);

}  // namespace arbitro::db
