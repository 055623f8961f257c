// Stores files in the database, keyed by digest. Each file is split into pieces, so that a file of
// any size can be transferred in little memory.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Bytes piece_size = mebibyte;

/// Stores the contents of a regular file, unless they are already stored. Each piece has its own
/// transaction, so that a large file does not block other writers. A partly stored file counts as
/// absent.
void store_file(Database& database, const Digest& digest, int file);

/// Returns the piece of the file that starts at byte `index * piece_size`.
std::string read_piece(Database& database, const Digest& digest, std::size_t index);

/// Reads a whole file into memory. Use this only for small files.
std::string read_asset(Database& database, const contest::Asset& asset);

}  // namespace arbitro::db
