#include "base/text/csv.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

/// The offset of the quote that closes a cell which opens with one, or npos.
std::size_t closing_quote(std::string_view cell) {
  std::size_t at = cell.find('"', 1);
  while (at != std::string_view::npos && cell.substr(at).starts_with("\"\""))
    at = cell.find('"', at + 2);
  return at;
}

/// Apostrophes count for nothing, so that a text that has its own can be told from a guarded one.
bool is_like_formula(std::string_view part) {
  const std::size_t start = part.find_first_not_of("' \"");
  return start != std::string_view::npos && contains("=+-@", part.substr(start, 1));
}

/// Where the semicolon is the separator, a spreadsheet starts a cell after each, since it takes a
/// quote in the middle of a line for an ordinary character.
template <typename Change>
std::string with_each_part(std::string_view cell, Change change) {
  std::string changed;
  while (!cell.empty()) {
    const std::string_view part = cell.substr(0, std::min(cell.find(';'), cell.size()) + 1);
    changed += change(part);
    cell.remove_prefix(part.size());
  }
  return changed;
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
  const std::string ends{separator, '\n'};
  std::vector<CsvRow> rows;
  CsvRow row{1};
  int line = 1;
  for (bool more = true; more;) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::size_t closing =
        text.starts_with('"') ? closing_quote(text) : std::string_view::npos;
    const bool quoted = closing != std::string_view::npos;
    const std::size_t end = std::min(text.find_first_of(ends, quoted ? closing : 0), text.size());
    const std::string cell = quoted ? replace_all(text.substr(1, closing - 1), "\"\"", "\"")
                                          .append(text.substr(closing + 1, end - closing - 1))
                                    : std::string(text.substr(0, end));
    row.cells.emplace_back(trim(cell));
    line += static_cast<int>(std::ranges::count(text.substr(0, end + 1), '\n'));
    more = end < text.size();
    if (!more || text[end] == '\n') {
      if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
      row = {line};
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return rows;
}

std::string without_guards(std::string_view cell) {
  return with_each_part(cell, [](std::string_view part) {
    return part.substr(part.starts_with('\'') && is_like_formula(part) ? 1 : 0);
  });
}

std::string csv_text(std::string_view text) {
  std::string cell = replace_all(replace_all(printable(text), "\n", " "), "\t", " ");
  cell = with_each_part(cell, [](std::string_view part) {
    return (is_like_formula(part) ? "'" : "") + std::string(part);
  });
  // A semicolon is the separator where the comma is the decimal mark.
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace arbitro::inline base
