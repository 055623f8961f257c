#include "db/files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "db/sql.hpp"

namespace arbitro::db {

void store_file(Database& database, const Digest& digest, int file) {
  if (sql::read_row(database, "SELECT size FROM files WHERE digest = $1", {digest})) return;
  const Bytes size = size_of(file);
  std::string buffer(std::min(size, piece_size), '\0');
  for (Bytes offset = 0; offset == 0 || offset < size; offset += piece_size) {
    const std::string_view piece = read_at(file, offset, buffer);
    if (std::ssize(piece) != std::min(size - offset, piece_size)) {
      throw HostFault("a file changed while it was being stored");
    }
    // A relaxed commit is enough. The revision that refers to this file is committed durably later,
    // which makes these pieces durable too.
    sql::transact(database, sql::Mode::relaxed, [&](sql::Connection& link) {
      link.run(
          "INSERT INTO pieces (digest, number, content) VALUES ($1, $2, $3) "
          "ON CONFLICT (digest, number) DO UPDATE SET content = excluded.content",
          {digest, offset / piece_size, piece});
      if (offset + piece_size < size) return;
      link.run("INSERT INTO files (digest, size) VALUES ($1, $2) ON CONFLICT DO NOTHING",
               {digest, size});
    });
  }
}

std::string read_piece(Database& database, const Digest& digest, std::size_t index) {
  if (digest.empty()) return "";
  std::optional<sql::Row> row =
      sql::read_row(database,
                    "SELECT (SELECT content FROM pieces WHERE digest = $1 AND number = $2) "
                    "FROM files WHERE digest = $1",
                    {digest, index});
  if (!row) throw HostFault(fmt::format("the database lacks the file {}", digest));
  return std::move(row->front().bytes);
}

std::string read_asset(Database& database, const contest::Asset& asset) {
  std::string bytes;
  for (Bytes offset = 0; offset < asset.size; offset += piece_size) {
    bytes += read_piece(database, asset.digest, offset / piece_size);
  }
  return bytes;
}

}  // namespace arbitro::db
