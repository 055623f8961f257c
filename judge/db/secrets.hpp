// Password hashing, encryption and secure random values, implemented with libsodium.
#pragma once

#include <cstdint>
#include <string>

namespace arbitro::db::sql {

/// Returns an Argon2id hash, made with 19 MiB of memory and two passes. A process computes at most
/// four hashes at once; further callers wait.
std::string hash_password(const std::string& password);

/// Returns whether `password` matches `hash`. An empty hash matches no password, but takes as long
/// to check as a real hash.
bool password_matches(const std::string& hash, const std::string& password);

/// Encrypts and authenticates `text` with a key derived from `secret`, which must be random.
std::string encrypt(const std::string& text, const std::string& secret);

/// Undoes encrypt(). Throws HostFault if `sealed` is damaged, or the secret is another.
std::string decrypt(const std::string& sealed, const std::string& secret);

std::string random_text(std::string_view alphabet, std::size_t length);

/// Returns a random number greater than 0.
std::int64_t random_number();

}  // namespace arbitro::db::sql
