#include "worker/assets.hpp"

#include "base/errors.hpp"
#include "db/files.hpp"

namespace arbitro::worker {
namespace {

std::optional<engine::File> find(const engine::Store& store, const contest::Asset& asset) {
  // Validate the digest, because the store uses it as part of a path.
  const bool is_digest = asset.digest.size() == digest_length &&
                         asset.digest.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (asset.size != 0 && !is_digest) throw HostFault("the digest of " + asset.name + " is damaged");
  return store.find(asset.digest, asset.size);
}

}  // namespace

contest::Asset keep_asset(engine::Store& store, std::string name, const engine::File& file) {
  const engine::File stored = store.put(file);
  return {std::move(name), stored.digest(), stored.size()};
}

engine::File kept_file(const engine::Store& store, const contest::Asset& asset) {
  auto file = find(store, asset);
  if (!file) throw engine::DamagedCache(asset.name + " is gone from the cache");
  return std::move(*file);
}

void upload(const engine::Store& store, db::Database& database, const contest::Asset& asset) {
  if (asset.size > 0) db::store_file(database, asset.digest, kept_file(store, asset).open()->get());
}

void download(db::Database& database, engine::Store& store, const contest::Asset& asset,
              const std::stop_token& stop) {
  if (find(store, asset)) return;
  Descriptor draft = store.temporary_file();
  for (Bytes index = 0; index * db::piece_size < asset.size; ++index) {
    if (stop.stop_requested()) throw Cancelled();
    write_all(draft.get(), db::read_piece(database, asset.digest, index), "write to the cache");
  }
  const engine::File file = store.put(engine::File(std::move(draft)));
  if (file.digest() != asset.digest || file.size() != asset.size)
    throw HostFault("the database's copy of " + asset.name + " is damaged");
}

}  // namespace arbitro::worker
