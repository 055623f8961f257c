// Questions, answers and announcements.
#pragma once

#include <vector>

#include "contest/message.hpp"
#include "db/database.hpp"

namespace arbitro {

Id add_message(Database& database, const Message& message);

/// Replaces any earlier answer. False if there is no such message.
bool answer_message(Database& database, Id message, const std::string& answer, bool is_public);

std::optional<Message> find_message(Database& database, Id message);

/// Those that the user asked and the public ones; with no user, all. The last to change is first.
std::vector<Message> list_messages(Database& database, std::optional<Id> user);

}  // namespace arbitro
