#include "classroom/listing.hpp"

#include <set>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/name_words.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

constexpr std::size_t max_files = 250'000;

constexpr std::string_view empty_defect = "it is empty";

/// Returns whether a folder holds installed libraries or a build tool's own files, whose sources
/// are not the student's.
bool is_made_by_a_tool(const Path& folder) {
  std::error_code ignored;
  return folder.filename() == "node_modules" || folder.filename() == "CMakeFiles" ||
         folder.filename() == "site-packages" ||
         (exists(folder.parent_path() / "pyvenv.cfg", ignored) &&
          contains(" bin lib lib64 include scripts ",
                   " " + lower_case(folder.filename().native()) + " "));
}

/// Moodle's folders start with the student's name, and a student with only one name may have a dot
/// as the other. macOS keeps its metadata in files that start with "._".
bool is_ignored(const std::string& name) {
  return is_hidden_or_junk(name) &&
         (name.starts_with("._") || !contains(name, "_assignsubmission_"));
}

/// Subtracts what an archive has unpacked to `folder` from the `limits`.
void deduct_contents(const Path& folder, ArchiveLimits& limits) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
    if (limits.entries > 0) --limits.entries;
    if (entry.is_regular_file(ignored))
      limits.total -= std::min(limits.total, static_cast<Bytes>(entry.file_size(ignored)));
  }
}

class Lister {
 public:
  Lister(const std::vector<Path>& left_out, Unpacker& unpacker)
      : unpacker_(unpacker), decoder_(unpacker.encoding(), legacy_text_encoding) {
    for (const Path& own : left_out) left_out_.insert(weakly_canonical(absolute(own)));
  }

  std::vector<ClassFile> found;

  const NameDecoder& decoder() const { return decoder_; }

  /// Adds a folder's contents to `found`, recursively. Returns an error message if the folder is
  /// unreadable or empty, and "" otherwise. `depth` is the number of enclosing archives.
  std::string list(const Path& folder, const std::string& prefix, int depth) {
    std::set<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
      if (!is_ignored(entry.path().filename())) names.insert(entry.path().filename());
    }
    if (error) return "it cannot be read: " + error.message();
    for (const std::string& name : names) {
      if (!left_out_.contains(folder / name))
        add(folder / name, prefix + composed(decoder_.decode(name)), depth);
    }
    return std::string(names.empty() ? empty_defect : "");
  }

 private:
  void add(const Path& path, const std::string& display_path, int depth) {
    if (found.size() >= max_files)
      throw UsageError(fmt::format("the class has more than the limit of {} files", max_files));
    std::error_code ignored;
    const auto status = symlink_status(path, ignored);
    if (is_directory(status) && is_made_by_a_tool(path)) {
      found.push_back(
          {display_path + "/", path, "it holds files that a tool made or installed", true});
    } else if (is_directory(status)) {
      if (const std::string defect = list(path, display_path + "/", depth); !defect.empty())
        found.push_back({display_path + "/", path, defect, defect == empty_defect});
    } else if (!is_regular_file(status)) {
      found.push_back({display_path, path, "it is a link, a device, or out of reach"});
    } else if (!has_archive_extension(display_path)) {
      found.push_back({display_path, path});
    } else if (std::string defect = list_archive(path, display_path, depth); !defect.empty()) {
      found.push_back({display_path, path, std::move(defect)});
    }
  }

  std::string list_archive(const Path& file, const std::string& display_path, int depth) {
    if (depth == 3) return "it is an archive within three others";
    if (depth == 0) room_ = {.entries = 50'000, .total = gibibyte, .breaks_links = true};
    Path inner;
    try {
      inner = unpacker_.unpack_any(file, room_);
    } catch (const BadZip& error) {
      return error.defect() +
             (is_zip(file) ? "" : "; unpack the archive, or make a zip of its files");
    } catch (const UsageError& error) {
      return error.what();
    }
    deduct_contents(inner, room_);
    return list(inner, display_path + "/", depth + 1);
  }

  Unpacker& unpacker_;
  NameDecoder decoder_;
  std::set<Path> left_out_;
  ArchiveLimits room_;  ///< What is left for the outermost archive in hand, and those within it.
};

}  // namespace

std::vector<ClassFile> list_class(const Path& from, const std::vector<Path>& left_out,
                                  Unpacker& unpacker) {
  std::error_code ignored;
  const bool is_archive =
      is_zip(from) || (has_archive_extension(from) && is_regular_file(from, ignored));
  const Path root = is_archive ? unpacker.unpack_any(from, {.breaks_links = true}) : from;
  if (!is_directory(root, ignored)) {
    throw UsageError(from.string() + (exists(root, ignored) ? " is neither a folder nor an archive"
                                                            : " does not exist"));
  }
  Lister lister(left_out, unpacker);
  if (const std::string defect = lister.list(canonical(root), "", 0); !defect.empty()) {
    throw UsageError(from.string() + " has no student's work in it: " + defect);
  }
  lister.decoder().notify_about(from);
  return std::move(lister.found);
}

}  // namespace arbitro::classroom
