#include "classroom/unknown_languages.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {

bool may_be_a_program(const Path& file) {
  constexpr std::string_view not_programs =
      " .txt .md .pdf .rtf .tex .html .htm .css .svg .csv .tsv .json .xml .yaml .yml .toml .ini "
      ".log .in .out .ans .dat .h .hpp .hh .ipynb .iml .sln .cbp .url .doc .docx .odt .png .jpg ";
  const std::string extension = lower_case(file.extension().native());
  if (extension.empty() || contains(not_programs, " " + extension + " ")) return false;
  const Descriptor opened = try_open(file, O_RDONLY | O_NONBLOCK);
  return opened && !has_nul(clean_text(read_start(opened.get(), 4 * kibibyte)));
}

std::string advice_on_unknown_languages(const std::vector<std::string>& extensions) {
  return fmt::format(
      "no known language has files that end in {}; if they are programs, add their language as "
      "docs/languages.md explains under 'Adding or changing a language'",
      printable(join_some(extensions)));
}

}  // namespace arbitro::classroom
