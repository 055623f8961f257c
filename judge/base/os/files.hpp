// Operations on files whose paths come from the user. A missing or unsuitable file causes a
// UsageError that names the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"
#include "base/os/display_name.hpp"

namespace arbitro::inline base {

using Path = std::filesystem::path;

/// Opens a regular file of at most `limit` bytes. A pipe or a device is refused without blocking.
Descriptor open_regular_file(const Path& path, Bytes limit = INT64_MAX);

/// Throws UsageError if the open file is larger than `limit` bytes. The message calls it `name`.
void require_size(int file, const std::string& name, Bytes limit);

/// Returns the contents of a regular file. Throws UsageError if it is larger than `limit` bytes.
std::string read_file(const Path& path, Bytes limit);

/// Atomically replaces the file at `path` with `bytes`, or with the contents of `source`, so a
/// failure leaves the old file intact. An existing file keeps its permissions. A symbolic link is
/// replaced rather than followed, and a device or a pipe is refused.
void replace_file(const Path& path, std::string_view bytes);
void replace_file(const Path& path, int source);

/// Returns the last component of a path after making it absolute. For example, "a/b/" gives "b",
/// and so does "." if the current folder is b.
std::string own_name(const Path& path);

/// Creates a folder and any missing parents, like `mkdir -p`.
void make_folder(const Path& folder);

/// Returns the names of the regular files in a folder, in natural order ("2" before "10"), without
/// hidden and junk files. Returns an empty list if the folder does not exist.
std::vector<std::string> file_names_in(const Path& folder);

/// Returns the names of a folder's subfolders, filtered and sorted as in file_names_in().
std::vector<std::string> folder_names_in(const Path& folder);

/// Returns whether a name starts with a dot, or is one that Windows, macOS or Python creates
/// automatically, such as "Thumbs.db", "__MACOSX" or "__pycache__".
bool is_hidden_or_junk(std::string_view name);

/// Lists the files under `folder` recursively, as relative paths in natural order, skipping hidden
/// and junk entries. Symbolic links are listed but not followed. Throws UsageError if there are
/// more than `max_files`.
std::vector<Path> files_beneath(const Path& folder, std::size_t max_files);

/// Thrown when a symbolic link leads to a place that it may not reach.
class EscapingLink : public UsageError {
 public:
  EscapingLink(const std::string& message, std::string remedy)
      : UsageError(message), remedy_(std::move(remedy)) {}
  Diagnostic diagnostic() const { return {"", 0, what(), remedy_}; }

 private:
  std::string remedy_;
};

/// Returns whether a link may lead to `target`: it must lie within one of `roots`, and not in a
/// .git folder beneath that root. All the paths must be canonical.
bool may_link_to(const Path& target, const std::vector<Path>& roots);

/// Throws EscapingLink unless may_link_to() holds for `path` with its symbolic links resolved.
void require_within_any(const Path& path, const std::vector<Path>& roots);
inline void require_within(const Path& path, const Path& boundary) {
  require_within_any(path, {boundary});
}

/// Returns whether the absolute path `inner` equals `outer` or lies beneath it. Only the strings
/// are compared, so symbolic links are not resolved.
bool is_within(const Path& inner, const Path& outer);

/// Returns the value of an environment variable, or an empty string if it is not set.
std::string environment_value(const std::string& name);

}  // namespace arbitro::inline base
