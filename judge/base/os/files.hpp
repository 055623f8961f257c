// Files that a person named. What is wrong with them is a UsageError that names the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/descriptor.hpp"
#include "base/os/display_name.hpp"

namespace arbitro::inline base {

using Path = std::filesystem::path;

/// Opens a regular file of at most `limit` bytes. A pipe or a device is refused without blocking.
Descriptor open_regular_file(const Path& path, Bytes limit = INT64_MAX);

/// Throws UsageError, calling the file `name`, if the open file holds more than `limit` bytes.
void require_size(int file, const std::string& name, Bytes limit);

/// The whole of a regular file that holds at most `limit` bytes.
std::string read_file(const Path& path, Bytes limit);

/// Makes `path` hold `bytes`, or the contents of `source`. A failure leaves the old file whole.
/// A file keeps its permissions, a link is replaced itself, and a device or a pipe is refused.
void replace_file(const Path& path, std::string_view bytes);
void replace_file(const Path& path, int source);

/// The last part of a path, however it is written: "a/b/" and, within b, "." both give "b".
std::string own_name(const Path& path);

/// Makes a folder, and those above it, unless it is there.
void make_folder(const Path& folder);

/// The regular files of a folder, less clutter, in natural order; none if there is no such folder.
std::vector<std::string> file_names_in(const Path& folder);

/// The same for the folders in a folder.
std::vector<std::string> folder_names_in(const Path& folder);

/// Whether a file or folder is hidden, or one of those that Windows, macOS and Python leave about.
bool is_clutter(std::string_view name);

/// The relative paths of all but folders and clutter beneath a folder, in natural order. A link is
/// listed, not entered. Throws UsageError if there are more than `most`.
std::vector<Path> files_beneath(const Path& folder, std::size_t most);

/// Throws UsageError if a link on the way leads out of the canonical folder `boundary`.
void require_within(const Path& path, const Path& boundary);

/// Whether the absolute path `inner` is `outer` or lies beneath it, going by their text.
bool is_within(const Path& inner, const Path& outer);

/// The value of an environment variable; empty if it is not set.
std::string environment_value(const std::string& name);

}  // namespace arbitro::inline base
