// Files by digest. They are kept in pieces, so that one of any size takes little memory to move.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Bytes piece_size = mebibyte;

/// Stores the contents of a regular file, unless they are there. A large one takes several
/// transactions, so that it holds up nobody; one that was cut short counts as absent.
void store_file(Database& database, const Digest& digest, int file);

/// The bytes from `index * piece_size` on.
std::string read_piece(Database& database, const Digest& digest, std::size_t index);

/// For a small one.
std::string read_asset(Database& database, const contest::Asset& asset);

}  // namespace arbitro::db
