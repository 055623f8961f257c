#include "languages/source_text.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "languages/includes.hpp"

namespace arbitro::languages {
namespace {

/// Returns the trimmed text after `keyword`, or "" if `line` does not start with `keyword`.
std::string_view after(std::string_view line, std::string_view keyword) {
  return line.starts_with(keyword) ? trim(line.substr(keyword.size())) : "";
}

std::vector<std::string> imported_by(std::string_view line, Imports imports, bool trusted) {
  std::vector<std::string> names;
  if (imports == Imports::headers) {
    names = included_names(line);
    std::erase_if(names, [&](const std::string& name) {
      return !trusted && !name.ends_with(".h") && !name.ends_with(".hpp");
    });
  } else if (imports == Imports::modules && trusted) {
    const std::string_view from = after(line, "from ");
    for (const std::string& part :
         split(from.empty() ? after(line, "import ") : from.substr(0, from.find(' ')), ',')) {
      const std::string_view module = trim(part);
      names.push_back(std::string(module.substr(0, module.find_first_of(" ;#"))) + ".py");
    }
  }
  std::erase_if(names, [&](const std::string& name) {
    return trusted ? name.starts_with('/') || contains(name, "..") || name.starts_with("./")
                   : contains(name, "/");
  });
  return names;
}

/// Returns the encoding that a Python source declares in a comment on its first two lines, or "" if
/// it declares none.
std::string declared_encoding(std::string_view text) {
  const std::string_view first_two_lines = text.substr(0, text.find('\n', text.find('\n') + 1));
  for (const std::string& line : split(first_two_lines, '\n')) {
    const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
    if (!trim(line).starts_with('#') || at == std::string::npos) continue;
    return lower_case(trim(std::string_view(line).substr(at + std::size("coding"))));
  }
  return "";
}

}  // namespace

std::vector<std::string> imports_of(const std::string& text, Imports imports, bool trusted) {
  std::vector<std::string> names;
  for (const std::string& line : split(text, '\n')) {
    std::ranges::move(imported_by(trim(line), imports, trusted), std::back_inserter(names));
  }
  return names;
}

bool links_sources(const Language& language) {
  return !language.keep.empty() && std::ranges::count(language.compile, "{sources}") > 0;
}

bool declares_encoding(const Language& language, std::string_view text) {
  const std::string declared = language.imports == Imports::modules ? declared_encoding(text) : "";
  return !declared.empty() && !declared.starts_with("utf");
}

std::string encoded_for(const Language& language, std::string text) {
  if (language.any_encoding) return text;
  if (language.imports != Imports::modules) return to_utf8(text);
  if (const std::string declared = declared_encoding(text); !declared.empty()) {
    return declared.starts_with("utf") ? to_utf8(text) : text;
  }
  // Python 2 rejects non-ASCII bytes, even in comments, unless the file has a byte order mark.
  const bool ascii = std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
  return ascii ? text : std::string(byte_order_mark) + to_utf8(text);
}

}  // namespace arbitro::languages
