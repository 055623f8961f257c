#include "classroom/listing.hpp"

#include <set>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

constexpr std::size_t max_files = 250'000;

class Lister {
 public:
  Lister(const std::vector<Path>& left_out, Unpacker& unpacker) : unpacker_(unpacker) {
    for (const Path& own : left_out) left_out_.insert(weakly_canonical(absolute(own)));
  }

  std::vector<ClassFile> found;

  /// Adds a folder's contents to `found`, recursively. Returns an error message if the folder is
  /// unreadable or empty, and "" otherwise. `zips` is the number of enclosing zips.
  std::string list(const Path& folder, const std::string& prefix, int zips) {
    std::set<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
      if (!is_hidden_or_junk(entry.path().filename().native()))
        names.insert(entry.path().filename());
    }
    if (error) return "it cannot be read: " + error.message();
    for (const std::string& name : names) {
      if (!left_out_.contains(folder / name)) add(folder / name, prefix + to_utf8(name), zips);
    }
    return names.empty() ? "it is empty" : "";
  }

 private:
  void add(const Path& path, const std::string& display_path, int zips) {
    if (found.size() >= max_files)
      throw UsageError(fmt::format("the class has more than the limit of {} files", max_files));
    std::error_code ignored;
    const auto status = symlink_status(path, ignored);
    if (is_directory(status)) {
      if (std::string defect = list(path, display_path + "/", zips); !defect.empty())
        found.push_back({display_path + "/", path, std::move(defect)});
    } else if (!is_regular_file(status)) {
      found.push_back({display_path, path, "it is a link, a device, or out of reach"});
    } else if (lower_case(path.extension().native()) != ".zip") {
      found.push_back({display_path, path});
    } else if (std::string defect = list_zip(path, display_path, zips); !defect.empty()) {
      found.push_back({display_path, path, std::move(defect)});
    }
  }

  std::string list_zip(const Path& zip, const std::string& display_path, int zips) {
    if (zips == 3) return "it is a zip within three others";
    Path inner;
    try {
      inner = unpacker_.unpack(zip, {.entries = 50'000, .total = gibibyte});
    } catch (const BadZip& error) {
      return error.defect();
    } catch (const UsageError& error) {
      return error.what();
    }
    return list(inner, display_path + "/", zips + 1);
  }

  Unpacker& unpacker_;
  std::set<Path> left_out_;
};

}  // namespace

std::vector<ClassFile> list_class(const Path& from, const std::vector<Path>& left_out,
                                  Unpacker& unpacker) {
  const Path root = is_zip(from) ? unpacker.unpack(from) : from;
  if (std::error_code ignored; !is_directory(root, ignored)) {
    throw UsageError(from.string() + (exists(root, ignored) ? " is neither a folder nor a zip"
                                                            : " does not exist"));
  }
  Lister lister(left_out, unpacker);
  if (const std::string defect = lister.list(canonical(root), "", 0); !defect.empty()) {
    throw UsageError(from.string() + " has no student's work in it: " + defect);
  }
  return std::move(lister.found);
}

}  // namespace arbitro::classroom
