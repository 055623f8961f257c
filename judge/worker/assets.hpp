// Files on their way between this host's store and the database.
#pragma once

#include <stop_token>

#include "contest/revision.hpp"
#include "db/database.hpp"
#include "engine/store.hpp"

namespace arbitro {

/// Puts the file in the store, if it is not there.
Asset keep_asset(Store& store, std::string name, const File& file);

/// Throws HostFault unless it is in the store.
File kept_file(const Store& store, const Asset& asset);

/// From the store to the database.
void upload(const Store& store, Database& database, const Asset& asset);

/// From the database to the store, unless it is there. Throws HostFault if it arrives damaged.
void download(Database& database, Store& store, const Asset& asset, const std::stop_token& stop);

}  // namespace arbitro
