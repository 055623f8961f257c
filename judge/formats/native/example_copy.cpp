#include "formats/native/example_copy.hpp"

#include <fmt/core.h>

#include "base/errors.hpp"
#include "formats/native/manifest.hpp"

namespace arbitro::formats {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char byte : text) {
    if (special.find(byte) != std::string_view::npos) result += '\\';
    result += byte;
  }
  return result;
}

/// Finds the first line that begins with `start`, and replaces the remainder of it with `rest`.
std::string with_line(std::string text, const std::string& start, const std::string& rest) {
  const std::size_t at = ("\n" + text).find("\n" + start);
  if (at != std::string::npos) text.replace(at, text.find('\n', at) - at, start + rest);
  return text;
}

std::string retitled(const Path& name, const std::string& text, const std::string& title) {
  if (name == manifest_name) return with_line(text, "title: ", '"' + escaped(title, R"(\")") + '"');
  if (name == "statement.md") return with_line(text, "# ", escaped(title, R"(\`*_[<&#$~)"));
  return text;
}

void require_empty_or_absent(const Path& folder) {
  std::error_code error;
  if (!exists(symlink_status(folder, error))) return;
  if (!is_directory(folder, error)) {
    throw UsageError(folder.string() + " exists and is not a folder; choose another name");
  }
  if (is_empty(folder, error)) return;
  if (error) throw UsageError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  throw UsageError(folder.string() + " exists and is not empty; choose another name");
}

/// Creates files and folders, and deletes them again in the destructor unless keep() was called.
class FileTransaction {
 public:
  FileTransaction() = default;
  FileTransaction(const FileTransaction&) = delete;
  FileTransaction& operator=(const FileTransaction&) = delete;
  ~FileTransaction() {
    for (std::error_code ignored; !made_.empty(); made_.pop_back()) remove(made_.back(), ignored);
  }

  void add_folder(const Path& folder) {
    Path partial;
    for (const Path& part : folder) {
      partial /= part;
      if (std::error_code ignored; exists(symlink_status(partial, ignored))) continue;
      make_folder(partial);
      made_.push_back(partial);
    }
  }

  void add_file(const Path& file, std::string_view text) {
    add_folder(file.parent_path());
    replace_file(file, text);
    made_.push_back(file);
  }

  void keep() { made_.clear(); }

 private:
  std::vector<Path> made_;
};

}  // namespace

std::vector<std::string> copy_example(const Path& example, const Path& folder,
                                      const std::string& title) {
  constexpr std::size_t max_files = 1000;
  FileTransaction transaction;
  // Create the parent before checking `folder`: a path such as "absent/.." cannot be resolved until
  // its parent exists.
  transaction.add_folder(folder.parent_path());
  require_empty_or_absent(folder);
  std::vector<std::string> names;
  for (const Path& name : files_beneath(example, max_files)) {
    transaction.add_file(folder / name, retitled(name, read_file(example / name, mebibyte), title));
    names.push_back(name);
  }
  transaction.keep();
  return names;
}

}  // namespace arbitro::formats
