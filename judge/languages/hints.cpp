#include "languages/hints.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::languages {
namespace {

std::string without_spaces(std::string text) {
  std::erase_if(text, is_blank);
  return text;
}

}  // namespace

std::string active_code(std::string_view source) {
  std::string code;
  int open_blocks = 0;
  for (const std::string& written : split(source, '\n')) {
    const std::string line = without_spaces(written);
    if (trim(written).starts_with("#if")) ++open_blocks;
    if (line.starts_with("#endif") && open_blocks > 0) --open_blocks;
    const bool is_comment = line.starts_with("//") || line.starts_with("/*") ||
                            (line.starts_with('#') && !line.starts_with("#include"));
    if (open_blocks == 0 && !is_comment) code += line + "\n";
  }
  return code;
}

bool applies(const Hint& hint, std::string_view code, Verdict verdict, std::string_view errors) {
  const auto holds_for_any = [](const auto& options, const auto& holds) {
    return options.empty() || std::ranges::any_of(options, holds);
  };
  return holds_for_any(hint.verdicts, [&](Verdict one) { return one == verdict; }) &&
         holds_for_any(hint.errors,
                       [&](const std::string& text) { return contains(errors, text); }) &&
         holds_for_any(hint.source, [&](const std::string& text) {
           return contains(code, without_spaces(text));
         });
}

}  // namespace arbitro::languages
