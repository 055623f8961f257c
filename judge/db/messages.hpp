// Stores contestants' questions, their answers, and announcements.
#pragma once

#include <vector>

#include "contest/message.hpp"
#include "db/database.hpp"

namespace arbitro::db {

contest::Id add_message(Database& database, const contest::Message& message);

/// Sets the answer, replacing any earlier one. Returns false if there is no such message.
bool answer_message(Database& database, contest::Id message, const std::string& answer,
                    bool is_public);

std::optional<contest::Message> find_message(Database& database, contest::Id message);

/// Returns the user's own questions and all public messages, or every message if `user` is nullopt.
/// The most recently changed message comes first.
std::vector<contest::Message> list_messages(Database& database, std::optional<contest::Id> user);

}  // namespace arbitro::db
