#include "engine/store.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "engine/pruning.hpp"
#include "engine/seal.hpp"

namespace arbitro::engine {
namespace {

/// Updates the seconds of the entry's modification time, which pruning treats as the time of last
/// use. The update is skipped if that time is less than an hour old. The nanoseconds are the seal.
void mark_used(const std::string& path, const struct stat& status) {
  const std::array<timespec, 2> times{
      {{0, UTIME_OMIT}, {std::time(nullptr), status.st_mtim.tv_nsec}}};
  if (times[1].tv_sec - status.st_mtime > 3600) utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

Descriptor share_lock(const Path& folder) {
  Descriptor lock = open_file(folder, O_RDONLY | O_DIRECTORY);
  TEMP_FAILURE_RETRY(flock(lock.get(), LOCK_SH));
  return lock;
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
  sweep_scratch(folder_);
  // If the disk is full, make room before anything needs it.
  prune_if_alone();
  create_folders();
  folder_ = canonical(folder_);
}

Store::~Store() {
  in_use_.close();
  hold_.close();
  prune_if_alone();
}

void Store::create_folders() const {
  const auto refuse = [&](int error) {
    if (error == ENOSPC || error == EDQUOT)
      throw_system_fault("make the cache in " + folder_.string(), error);
    throw HostFault(
        fmt::format("cannot use {} for the cache: {}; set ARBITRO_CACHE to another folder",
                    folder_.string(), std::generic_category().message(error)));
  };
  // The cache holds hidden tests, so only its owner may access it.
  const auto make_private_folder = [&](const Path& path) {
    if (mkdir(path.c_str(), 0700) < 0 && errno != EEXIST) refuse(errno);
    if (access(path.c_str(), R_OK) < 0) refuse(errno);
  };
  std::error_code error;
  create_directories(folder_, error);
  if (error) refuse(error.value());
  make_private_folder(entries_in(folder_));
  in_use_ = share_lock(entries_in(folder_));
  // Create the scratch folder only after taking the lock, because pruning removes that folder.
  make_private_folder(scratch_in(folder_));
  if (!allows_pruning_) hold_ = share_lock(scratch_in(folder_));
}

Path Store::scratch() const {
  Path path = scratch_in(folder_);
  const std::scoped_lock lock(mutex_);
  if (access(path.c_str(), F_OK) < 0) {
    create_folders();
    log_warning("the cache in " + folder_.string() + " was deleted, and is being rebuilt");
  }
  return path;
}

Descriptor Store::hold_entries() const { return share_lock(scratch()); }

void Store::allow_pruning() {
  const std::scoped_lock lock(mutex_);
  allows_pruning_ = true;
  hold_.close();
}

std::optional<Bytes> Store::pruning_target(Bytes size) const {
  // Prune to three quarters of the bound, so that the next few runs need not prune again.
  Bytes target = size > bound_ ? bound_ / 4 * 3 : size;
  std::error_code unknown;
  const std::filesystem::space_info disk = std::filesystem::space(folder_, unknown);
  if (!unknown) {
    const Bytes reserve = std::min(256 * mebibyte, static_cast<Bytes>(disk.capacity / 20));
    const Bytes lacking = reserve - static_cast<Bytes>(disk.available);
    target = std::min(target, std::max<Bytes>(size - 2 * lacking, 0));
  }
  return target < size ? std::optional(target) : std::nullopt;
}

void Store::prune_if_alone() {
  if (std::error_code missing; !exists(entries_in(folder_), missing)) return;
  try {
    const Bytes size = note_growth(folder_, unrecorded_growth_.exchange(0));
    const std::optional<Bytes> target = pruning_target(size);
    if (target && prune_cache(folder_, *target) && size <= bound_)
      log_warning("the disk is nearly full, so the cache in " + folder_.string() + " was pruned");
  } catch (const std::exception& error) {
    log_warning(fmt::format("the cache was not pruned: {}", error.what()));
  }
}

void Store::keep_within_bound() {
  scratch();
  const Bytes size = note_growth(folder_, unrecorded_growth_.exchange(0));
  const std::optional<Bytes> target = pruning_target(size);
  if (!target || size == size_after_pruning_ || !prune_open_cache(folder_, *target)) return;
  size_after_pruning_ = note_growth(folder_, 0);
  if (size_after_pruning_ > bound_) {
    log_warning(
        fmt::format("the problems in use take {} of the cache, more than its limit of {}; raise "
                    "ARBITRO_CACHE_SIZE",
                    format_bytes(size_after_pruning_), format_bytes(bound_)));
  }
}

bool Store::is_short_of_space() const {
  struct statvfs disk{};
  return statvfs(folder_.c_str(), &disk) == 0 &&
         (static_cast<Bytes>(disk.f_bavail * disk.f_frsize) < 512 * mebibyte ||
          (disk.f_files > 0 && disk.f_favail < 10'000));
}

void Store::make_room() {
  if (const auto removed = prune_open_cache(folder_, 0); removed && removed->entries > 0) {
    log_warning(fmt::format("the disk is full, so {} was removed from the cache",
                            format_bytes(removed->size)));
  }
}

/// Logs at most once a minute, because whatever damaged one file may have damaged them all.
void Store::report_damage(const std::string& path) const {
  const std::time_t time = std::time(nullptr);
  if (time - last_damage_report_.exchange(time) < 60) return;
  log_warning("the cached file " + path + " is damaged; every damaged file is made again");
}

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
  publish(path_of("files", digest), [&](int draft) {
    fill(draft);
    seal(draft, digest);
  });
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
  if (stat(path.c_str(), &status) < 0) return std::nullopt;
  if (status.st_size == size && status.st_mtime > trusted_since_ && is_sealed(status, digest)) {
    mark_used(path, status);
  } else if (const Descriptor file = try_open(path, O_RDONLY);
             !file || status.st_size != size || !verify_and_seal(file.get(), digest)) {
    report_damage(path);
    return std::nullopt;
  }
  return File(digest, size, std::move(path));
}

std::optional<std::string> Store::find_record(const Digest& key) const {
  const std::string path = path_of("records", key);
  const Descriptor file = try_open(path, O_RDONLY);
  struct stat status{};
  if (!file || fstat(file.get(), &status) < 0) return std::nullopt;
  const std::string with_digest = read_start(file.get(), status.st_size);
  std::string record = with_digest.substr(std::min(with_digest.size(), digest_length));
  if (!with_digest.starts_with(digest_of(record))) {
    report_damage(path);
    return std::nullopt;
  }
  mark_used(path, status);
  return record;
}

void Store::put_record(const Digest& key, std::string_view record) {
  publish(path_of("records", key), [&](int draft) {
    write_all(draft, digest_of(record).append(record), "write to the cache");
  });
}

}  // namespace arbitro::engine
