#include "formats/foreign_folder.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arbitro {
namespace {

constexpr std::size_t most_mistakes = 20;

std::string_view shebang_of(std::string_view text) {
  return text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
}

/// Without its comments, and with its strings emptied.
std::string python_code_in(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    const std::size_t start = std::min(text.find_first_of("#\"'"), text.size());
    code += text.substr(0, start);
    text.remove_prefix(start);
    if (text.empty()) break;
    const bool is_comment = text[0] == '#';
    const std::string_view opening =
        text.substr(0, !is_comment && text.starts_with(std::string(3, text[0])) ? 3 : 1);
    const std::string_view closing = is_comment ? "\n" : opening;
    std::size_t end = opening.size();
    while (end < text.size() && !text.substr(end).starts_with(closing))
      end += text[end] == '\\' && !is_comment ? 2 : 1;
    code += is_comment ? "\n" : "''";
    text.remove_prefix(std::min(end + closing.size(), text.size()));
  }
  return code;
}

bool is_python2_statement(std::string_view line) {
  for (std::size_t at = 0; (at = line.find("print ", at)) != std::string_view::npos; ++at) {
    const std::string_view before = trim(line.substr(0, at));
    const std::string_view after = trim(line.substr(at + std::size("print")));
    const bool starts_statement = before.empty() || before.ends_with(':') || before.ends_with(';');

    if (starts_statement && !after.empty() && !contains("(=", after.substr(0, 1))) return true;
  }
  return false;
}

std::string language_of(const Path& file, std::string_view text) {
  const std::string_view shebang = shebang_of(text);
  const bool named_python = contains(shebang, "python") || contains(shebang, "pypy");
  if (file.extension() == ".C") return "cpp";
  if ((named_python || file.extension() == ".py") && is_python2(text)) return "python2";
  if (file.has_extension()) return "";
  if (named_python) return "python";
  return trim(shebang).ends_with("sh") ? "shell" : "";
}

}  // namespace

Problem ForeignFolder::start(std::string format, const Path& manifest) const {
  return {.name = root_.filename(),
          .title = root_.filename(),
          .format = std::move(format),
          .manifest = manifest,
          .boundary = root_,
          .folders = {root_},
          .checking = {{.forgives_byte_order_mark = false}}};
}

std::string ForeignFolder::text_of(const Path& file) const {
  require_within(file, root_);
  return replace_all(to_utf8(clean_text(read_file(file, 32 * mebibyte))), "\r", "\n");
}

YamlNode ForeignFolder::yaml_of(const Path& file,
                                std::map<std::string, std::string> constants) const {
  if (!is_file(file)) return {};
  require_within(file, root_);
  return read_yaml(file, {true, std::move(constants)});
}

NamedFiles ForeignFolder::files_in(const Path& folder) const {
  NamedFiles files;
  if (!is_folder(folder)) return files;
  require_within(folder, root_);
  for (const Path& name : files_beneath(folder, 1000)) files[name] = folder / name;
  return files;
}

Program ForeignFolder::program_at(const Path& path) const {
  Program program{.files = {path}, .origin = {path}};
  require_within(path, root_);
  if (!is_folder(path)) {
    program.language = language_of(path, text_of(path));
    return program;
  }
  if (is_file(path / "build") || is_file(path / "run")) return program;
  for (const Path& file : files_with(path, {".py"})) {
    if (is_python2(text_of(file))) program.language = "python2";
  }
  return program;
}

void ForeignFolder::complain(const Origin& where, std::string message, std::string remedy) {
  mistakes_.push_back(where.diagnose(std::move(message), std::move(remedy)));
  if (mistakes_.size() == most_mistakes) throw_if_any();
}

void ForeignFolder::throw_if_any() const {
  if (!mistakes_.empty()) throw PackageError(mistakes_);
}

bool is_file(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

bool may_be_source(const Path& file) {
  constexpr std::array others{".bak", ".bin", ".class", ".desc",     ".disabled", ".exe",
                              ".h",   ".hpp", ".in",    ".md",       ".o",        ".orig",
                              ".out", ".pdf", ".pyc",   ".template", ".txt",      ".yaml"};
  const std::string extension = lower_case(file.extension().native());
  if (std::ranges::count(others, extension) > 0 || file.native().ends_with('~') || !is_file(file))
    return false;
  const std::string start = read_start(open_regular_file(file).get(), 4);
  return extension.empty() ? start.starts_with("#!") : start != "\177ELF";
}

std::vector<Path> files_with(const Path& folder, const std::vector<std::string>& extensions) {
  std::vector<Path> files;
  for (const Path name : file_names_in(folder)) {
    if (extensions.empty() || std::ranges::count(extensions, name.extension().native()) > 0)
      files.push_back(folder / name);
  }
  return files;
}

bool is_python2(std::string_view text) {
  const std::string_view shebang = shebang_of(text);
  if (contains(shebang, "python3") || contains(shebang, "pypy3")) return false;
  if (contains(shebang, "python2") || contains(shebang, "pypy")) return true;
  const std::string source = python_code_in(text);
  const auto uses_builtin = [&](const std::string& name) {
    const bool fits_both = contains(source, name + " =") || contains(source, "def " + name) ||
                           contains(source, "NameError") || contains(source, "version_info");
    return (contains(source, name + "(") || contains(source, "= " + name)) && !fits_both;
  };
  return uses_builtin("xrange") || uses_builtin("raw_input") ||
         std::ranges::any_of(split(source, '\n'), is_python2_statement);
}

std::set<Verdict> rejections() {
  return {Verdict::WA, Verdict::TLE, Verdict::MLE, Verdict::OLE, Verdict::RTE};
}

}  // namespace arbitro
