#include "languages/python_package.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::languages {
namespace {

/// Returns the modules that a source may import, as written. "from a import b" gives "a" and "a.b".
std::set<std::string> imported_modules(std::string_view text) {
  std::set<std::string> modules;
  for (const std::string& line : split(text, '\n')) {
    const std::vector<std::string> words =
        words_of(replace_all(replace_all(line, ",", " "), "(", " "));
    if (words.size() < 2) continue;
    if (words[0] == "import") modules.insert(words.begin() + 1, words.end());
    if (words.size() < 3 || words[0] != "from" || words[2] != "import") continue;
    modules.insert(words[1]);
    for (std::size_t index = 3; index < words.size(); ++index)
      modules.insert(words[1] + (words[1].ends_with('.') ? "" : ".") + words[index]);
  }
  return modules;
}

/// Returns the dotted name of `file` as seen from `folder`. It starts with a dot if it is outside.
std::string module_name(const Path& file, const Path& folder) {
  Path relative = folder.empty() ? file : file.lexically_relative(folder);
  return replace_all(relative.replace_extension().native(), "/", ".");
}

/// Returns a Python expression, in ASCII, whose value is a file name with these bytes.
std::string python_file_name(const std::string& name) {
  std::string escaped;
  for (const char byte : name) {
    escaped += is_word_byte(byte) || byte == '.' || byte == '/'
                   ? std::string(1, byte)
                   : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return "native(b'" + escaped + "')";
}

}  // namespace

std::optional<Path> import_root(const Path& entry, std::string_view text,
                                const std::vector<Path>& files) {
  std::set<std::string> modules = imported_modules(text);
  std::size_t dots = 0;
  for (const std::string& module : modules)
    dots = std::max(dots, std::min(module.find_first_not_of('.'), module.size()));
  Path folder = entry.parent_path();
  for (const Path& file : files) modules.erase(module_name(file, folder));
  for (std::size_t level = 1; !folder.empty(); ++level) {
    folder = folder.parent_path();
    const auto is_imported = [&](const Path& file) {
      return file != entry && modules.contains(module_name(file, folder));
    };
    if (dots > 0 ? level == dots : std::ranges::any_of(files, is_imported)) return folder;
  }
  return std::nullopt;
}

std::string module_launcher(const Path& entry, const Path& root) {
  return fmt::format(
      "import os, runpy, sys\n"
      "native = getattr(os, 'fsdecode', str)\n"
      "sys.path[:1] = [os.path.abspath({}), os.path.abspath({})]\n"
      "runpy.run_module({}, run_name='__main__', alter_sys=True)\n",
      python_file_name(root), python_file_name(entry.parent_path()),
      python_file_name(module_name(entry, root)));
}

}  // namespace arbitro::languages
