#include "formats/foreign_language.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::formats {
namespace {

std::string_view shebang_of(std::string_view text) {
  return text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
}

/// Returns Python source with its comments removed and its string literals emptied.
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

}  // namespace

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

std::string foreign_language_of(const Path& file, std::string_view text) {
  const std::string_view shebang = shebang_of(text);
  const bool named_python = contains(shebang, "python") || contains(shebang, "pypy");
  if (file.extension() == ".C") return "cpp";
  if ((named_python || file.extension() == ".py") && is_python2(text)) return "python2";
  if (file.has_extension()) return "";
  if (named_python) return "python";
  return trim(shebang).ends_with("sh") ? "shell" : "";
}

}  // namespace arbitro::formats
