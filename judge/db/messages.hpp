// Questions, answers and announcements.
#pragma once

#include <vector>

#include "contest/message.hpp"
#include "db/database.hpp"

namespace arbitro::db {

contest::Id add_message(Database& database, const contest::Message& message);

/// Replaces any earlier answer. False if there is no such message.
bool answer_message(Database& database, contest::Id message, const std::string& answer,
                    bool is_public);

std::optional<contest::Message> find_message(Database& database, contest::Id message);

/// Those that the user asked and the public ones; with no user, all. The last to change is first.
std::vector<contest::Message> list_messages(Database& database, std::optional<contest::Id> user);

}  // namespace arbitro::db
