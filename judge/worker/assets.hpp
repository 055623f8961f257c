// Files on their way between this host's store and the database.
#pragma once

#include <stop_token>

#include "contest/revision.hpp"
#include "db/database.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

/// Puts the file in the store, if it is not there.
contest::Asset keep_asset(engine::Store& store, std::string name, const engine::File& file);

/// Throws HostFault unless it is in the store.
engine::File kept_file(const engine::Store& store, const contest::Asset& asset);

/// From the store to the database.
void upload(const engine::Store& store, db::Database& database, const contest::Asset& asset);

/// From the database to the store, unless it is there. Throws HostFault if it arrives damaged.
void download(db::Database& database, engine::Store& store, const contest::Asset& asset,
              const std::stop_token& stop);

}  // namespace arbitro::worker
