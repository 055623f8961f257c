#include "engine/store.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "engine/pruning.hpp"

namespace arbitro::engine {
namespace {

/// Updates the entry's modification time, which pruning treats as the time of last use. The update
/// is skipped if that time is less than an hour old.
void mark_used(const std::string& path, const struct stat& status) {
  if (std::time(nullptr) - status.st_mtime > 3600) utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

std::time_t boot_time() {
  timespec uptime{};
  clock_gettime(CLOCK_BOOTTIME, &uptime);
  return std::time(nullptr) - uptime.tv_sec;
}

Descriptor make_draft(std::string& name_template) {
  Descriptor file(mkostemp(name_template.data(), O_CLOEXEC));
  if (!file)
    throw_system_fault("write to the cache in " + Path(name_template).parent_path().string());
  return file;
}

}  // namespace

Store::Store(const Path& folder, Bytes bound)
    : folder_(absolute(folder)), bound_(bound), trusted_since_(boot_time()) {
  const auto refuse = [&](int error) {
    throw HostFault(
        fmt::format("cannot use {} for the cache: {}; set ARBITRO_CACHE to another folder",
                    folder_.string(), std::generic_category().message(error)));
  };
  // The cache holds hidden tests, so only its owner may access it.
  const auto make_private_folder = [&](const Path& path) {
    if (mkdir(path.c_str(), 0700) < 0 && errno != EEXIST) refuse(errno);
  };
  std::error_code error;
  create_directories(folder_, error);
  if (error) refuse(error.value());
  make_private_folder(entries_in(folder_));
  in_use_ = try_open(entries_in(folder_), O_RDONLY | O_DIRECTORY);
  if (!in_use_) refuse(errno);
  TEMP_FAILURE_RETRY(flock(in_use_.get(), LOCK_SH));
  // Create the scratch folder only after taking the lock, because pruning removes that folder.
  make_private_folder(scratch());
  folder_ = canonical(folder_);
}

Store::~Store() {
  in_use_.close();
  try {
    // Prune to three quarters of the bound, so that the next few runs need not prune again.
    if (note_growth(folder_, unrecorded_growth_) > bound_) prune_cache(folder_, bound_ / 4 * 3);
  } catch (const std::exception& error) {
    log_warning(fmt::format("the cache was not pruned: {}", error.what()));
  }
}

Path Store::scratch() const { return entries_in(folder_) / "scratch"; }

std::string Store::path_of(std::string_view kind, const Digest& name) const {
  return fmt::format("{}/{}-{}/{}", entries_in(folder_).native(), kind, name[0], name);
}

Descriptor Store::temporary_file() const {
  if (Descriptor file = try_open(scratch(), O_TMPFILE | O_RDWR)) return file;
  std::string name = scratch() / "draft-XXXXXX";
  Descriptor file = make_draft(name);
  unlink(name.c_str());
  return file;
}

File Store::uncached_file(std::string_view bytes) const {
  Descriptor file = temporary_file();
  write_all(file.get(), bytes, "write to the cache");
  return File(std::move(file));
}

void Store::publish(const std::string& path, const std::function<void(int)>& fill) {
  std::string name = scratch() / "draft-XXXXXX";
  const Descriptor draft = make_draft(name);
  try {
    fill(draft.get());
    checked(fchmod(draft.get(), 0444), "write to the cache");
    if (rename(name.c_str(), path.c_str()) < 0) {
      mkdir(Path(path).parent_path().c_str(), 0700);
      checked(rename(name.c_str(), path.c_str()), "write to the cache");
    }
  } catch (...) {
    unlink(name.c_str());
    throw;
  }
  // Update the size estimate every 256 KiB, and not only at exit, because this process may be
  // killed.
  unrecorded_growth_ += size_on_disk(size_of(draft.get()));
  if (unrecorded_growth_ > 256 * kibibyte) {
    note_growth(folder_, unrecorded_growth_.exchange(0));
  }
}

File Store::put(const Digest& digest, Bytes size, const std::function<void(int)>& fill) {
  if (auto present = find(digest, size)) return std::move(*present);
  publish(path_of("files", digest), fill);
  return {digest, size, path_of("files", digest)};
}

File Store::put(std::string_view bytes) {
  return put(digest_of(bytes), std::ssize(bytes),
             [&](int draft) { write_all(draft, bytes, "write to the cache"); });
}

File Store::put(const File& file) {
  if (file.is_stored()) return file;
  const auto contents = file.open();
  return put(digest_of_file(contents->get()), file.size(),
             [&](int draft) { copy_contents(contents->get(), draft, "write to the cache"); });
}

std::optional<File> Store::find(const Digest& digest, Bytes size) const {
  if (size == 0) return File();
  std::string path = path_of("files", digest);
  struct stat status{};
  if (stat(path.c_str(), &status) < 0 || status.st_size != size) return std::nullopt;
  if (status.st_mtime <= trusted_since_) {
    if (digest_of_file(open_file(path, O_RDONLY).get()) != digest) return std::nullopt;
    status.st_mtime = 0;
  }
  mark_used(path, status);
  return File(digest, size, std::move(path));
}

std::optional<std::string> Store::find_record(const Digest& key) const {
  const std::string path = path_of("records", key);
  const Descriptor file = try_open(path, O_RDONLY);
  struct stat status{};
  if (!file || fstat(file.get(), &status) < 0) return std::nullopt;
  const std::string sealed = read_start(file.get(), status.st_size);
  std::string record = sealed.substr(std::min(sealed.size(), digest_length));
  if (!sealed.starts_with(digest_of(record))) return std::nullopt;
  mark_used(path, status);
  return record;
}

void Store::put_record(const Digest& key, std::string_view record) {
  publish(path_of("records", key), [&](int draft) {
    write_all(draft, digest_of(record).append(record), "write to the cache");
  });
}

}  // namespace arbitro::engine
