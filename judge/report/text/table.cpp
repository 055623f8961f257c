#include "report/text/table.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/encoding.hpp"

namespace arbitro::report {
namespace {

std::size_t width_of(std::string_view text) { return character_count(printable(text)); }

}  // namespace

TextStyle text_style_of(Verdict verdict) {
  if (verdict == Verdict::AC) return TextStyle::good;
  if (verdict == Verdict::PA) return TextStyle::doubtful;
  return verdict == Verdict::SKIP ? TextStyle::faint : TextStyle::bad;
}

std::string Palette::paint(std::string_view text, TextStyle style) const {
  constexpr std::array codes{0, 32, 33, 31, 2, 1};
  if (!coloured || style == TextStyle::plain) return printable(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(style)], printable(text));
}

Table::Table(const std::vector<std::string>& headings, std::string alignments)
    : alignments_(std::move(alignments)) {
  if (!headings.empty()) rows_.emplace_back();
  for (const std::string& heading : headings) rows_[0].push_back({heading, TextStyle::faint});
}

std::string Table::render(const Palette& palette) const {
  std::vector<std::size_t> widths(alignments_.size());
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i].text));
    }
  }
  std::string text;
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i].text), ' ');
      const std::string cell = palette.paint(row[i].text, row[i].style);
      text += (alignments_[i] == 'r' ? padding + cell : cell + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace arbitro::report
