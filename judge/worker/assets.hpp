// Transfers files between this host's store and the database.
#pragma once

#include <stop_token>

#include "contest/revision.hpp"
#include "db/database.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

/// Adds the file to the store if necessary, and returns an Asset that refers to it.
contest::Asset keep_asset(engine::Store& store, std::string name, const engine::File& file);

/// Returns the asset's file from the store. Throws HostFault if the file is missing.
engine::File kept_file(const engine::Store& store, const contest::Asset& asset);

/// Copies the asset from the store to the database.
void upload(const engine::Store& store, db::Database& database, const contest::Asset& asset);

/// Copies the asset from the database to the store, unless the store already has it. Throws
/// HostFault if the copy has the wrong digest or size.
void download(db::Database& database, engine::Store& store, const contest::Asset& asset,
              const std::stop_token& stop);

}  // namespace arbitro::worker
