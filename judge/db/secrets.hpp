// What libsodium does for this folder.
#pragma once

#include <cstdint>
#include <string>

namespace arbitro::db::sql {

/// Argon2id with 19 MiB and two passes. At most four are worked out at once in a process.
std::string hash_password(const std::string& password);

/// No password matches an empty hash, and it takes as long to say so.
bool password_matches(const std::string& hash, const std::string& password);

std::string random_text(std::string_view alphabet, std::size_t length);

/// Above 0.
std::int64_t random_number();

}  // namespace arbitro::db::sql
