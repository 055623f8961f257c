#include "base/os/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <tuple>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

[[noreturn]] void refuse(std::string_view verb, const Path& path, int error) {
  if (error == ENOSPC || error == EDQUOT || error == EIO || error == EMFILE) {
    throw_system_fault(fmt::format("{} {}", verb, display_name(path)), error);
  }
  throw UsageError(fmt::format("cannot {} {}: {}", verb, display_name(path),
                               std::generic_category().message(error)));
}

/// Copies the owner and permissions of `from` to the open file `to`. Failures are ignored, since
/// the user or the file system may not allow the change.
void copy_owner_and_mode(const Path& from, int to) {
  struct stat old{};
  if (lstat(from.c_str(), &old) < 0 || !S_ISREG(old.st_mode)) return;
  fchmod(to, old.st_mode & 0777);
  std::ignore = fchown(to, old.st_uid, old.st_gid);
}

void replace_with(const Path& path, const std::function<void(int)>& fill) {
  if (std::error_code ignored; is_other(path, ignored)) {
    throw UsageError(fmt::format("cannot write {}: it is not a regular file", display_name(path)));
  }
  const Path draft = path.parent_path() / fmt::format(".arbitro-{}", gettid());
  const Descriptor file = try_open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  if (!file) refuse("write", path, errno);
  copy_owner_and_mode(path, file.get());
  try {
    fill(file.get());
    if (rename(draft.c_str(), path.c_str()) < 0) refuse("write", path, errno);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

std::vector<std::string> names_in(const Path& folder, std::filesystem::file_type type) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    std::string name = entry.path().filename();
    const bool wanted = type == std::filesystem::file_type::directory
                            ? entry.is_directory(ignored)
                            : entry.is_regular_file(ignored);
    if (wanted && !is_hidden_or_junk(name)) names.push_back(std::move(name));
  }
  std::ranges::sort(names, naturally_before);
  return names;
}

}  // namespace

Descriptor open_regular_file(const Path& path, Bytes limit) {
  Descriptor file = try_open(path, O_RDONLY | O_NONBLOCK);
  struct stat status{};
  if (!file || fstat(file.get(), &status) < 0) refuse("read", path, errno);
  if (!S_ISREG(status.st_mode)) {
    throw UsageError(fmt::format("cannot read {}: it is {}", display_name(path),
                                 S_ISDIR(status.st_mode) ? "a folder" : "not a regular file"));
  }
  if (status.st_size > limit) require_size(file.get(), display_name(path), limit);
  return file;
}

void require_size(int file, const std::string& name, Bytes limit) {
  if (const Bytes size = size_of(file); size > limit) {
    throw UsageError(
        fmt::format("{} holds {} bytes, over the limit of {}", name, size, format_bytes(limit)));
  }
}

std::string read_file(const Path& path, Bytes limit) {
  return read_start(open_regular_file(path, limit).get(), limit);
}

void replace_file(const Path& path, std::string_view bytes) {
  replace_with(path, [&](int file) { write_all(file, bytes, "write " + display_name(path)); });
}

void replace_file(const Path& path, int source) {
  replace_with(path, [&](int file) { copy_contents(source, file, "write " + display_name(path)); });
}

std::string own_name(const Path& path) {
  const Path full = absolute(path).lexically_normal();
  return (full.has_filename() ? full : full.parent_path()).filename();
}

void make_folder(const Path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) refuse("make the folder", folder, error.value());
}

std::vector<std::string> file_names_in(const Path& folder) {
  return names_in(folder, std::filesystem::file_type::regular);
}

std::vector<std::string> folder_names_in(const Path& folder) {
  return names_in(folder, std::filesystem::file_type::directory);
}

bool is_hidden_or_junk(std::string_view name) {
  const std::string lower = lower_case(name);
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" || name == "Icon\r" ||
         lower == "thumbs.db" || lower == "desktop.ini" || name.ends_with(":Zone.Identifier");
}

std::vector<Path> files_beneath(const Path& folder, std::size_t max_files) {
  std::vector<Path> files;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    if (is_hidden_or_junk(entry->path().filename().native())) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() || !entry->is_directory()) {
      files.push_back(entry->path().lexically_relative(folder));
    }
    if (files.size() > max_files) {
      throw UsageError(
          fmt::format("{} holds more than the limit of {} files", display_name(folder), max_files));
    }
  }
  if (error) refuse("read all of", folder, error.value());
  std::ranges::sort(files, naturally_before, &Path::native);
  return files;
}

bool may_link_to(const Path& target, const std::vector<Path>& roots) {
  return std::ranges::any_of(roots, [&](const Path& root) {
    return is_within(target, root) &&
           !contains("/" + lower_case(target.native().substr(root.native().size())) + "/",
                     "/.git/");
  });
}

void require_within_any(const Path& path, const std::vector<Path>& roots) {
  std::error_code error;
  const Path real = weakly_canonical(path, error);
  if (error) refuse("read", path, error.value());
  if (may_link_to(real, roots)) return;
  if (std::ranges::any_of(roots, [&](const Path& root) { return is_within(real, root); })) {
    throw EscapingLink(
        fmt::format("{} leads into a .git folder, to {}", display_name(path), display_name(real)),
        "remove the link");
  }
  throw EscapingLink(
      fmt::format("{} leads out of the package, to {}", display_name(path), display_name(real)),
      "put a copy in place of the link, or allow links into a folder with --root DIR, which does "
      "not apply to zips");
}

bool is_within(const Path& inner, const Path& outer) {
  const std::string& start = outer.native();
  return (inner.native() + "/").starts_with(start.ends_with('/') ? start : start + "/");
}

std::string environment_value(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

}  // namespace arbitro::inline base
