#include "report/new_problem.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "report/json/parts.hpp"

namespace arbitro::report {
namespace {

/// Quotes a word for a POSIX shell, if it needs quoting.
std::string quote_for_shell(const std::string& word) {
  const bool plain = std::ranges::all_of(
      word, [](char byte) { return is_word_byte(byte) || contains("./-", {&byte, 1}); });
  return plain ? word : "'" + replace_all(word, "'", R"('\'')") + "'";
}

}  // namespace

std::string to_json(const NewProblem& made) {
  return dump({{"format", format_version},
               {"folder", made.folder},
               {"title", made.title},
               {"type", made.type},
               {"files", made.files},
               {"next", made.next}});
}

std::string to_text(const NewProblem& made, const Palette& /*palette*/) {
  std::string text = fmt::format("Made {} from the {} example:\n", made.folder, made.type);
  for (const std::string& file : made.files) text += "  " + file + "\n";
  text += "\nIts problem.yaml explains the parts. Next:\n";
  for (std::vector<std::string> words : made.next) {
    std::ranges::transform(words, words.begin(), quote_for_shell);
    text += "  " + join(words, " ") + "\n";
  }
  return printable(text);
}

}  // namespace arbitro::report
