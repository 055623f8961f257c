#include "base/text/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/units.hpp"

namespace arbitro::inline base {
namespace {

/// Feeds text to libcsv, and collects the cells of the current row.
class CsvTokenizer {
 public:
  CsvTokenizer(char separator, unsigned char options) {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_term_func(&parser_, [](unsigned char byte) { return byte == '\n' ? 1 : 0; });
    // libcsv would skip a leading tab even where the tab is the separator.
    csv_set_space_func(&parser_,
                       [](unsigned char byte) { return byte == ' ' || byte == '\r' ? 1 : 0; });
    csv_set_blk_size(&parser_, 64 * kibibyte);
  }
  CsvTokenizer(const CsvTokenizer&) = delete;
  CsvTokenizer& operator=(const CsvTokenizer&) = delete;
  ~CsvTokenizer() { csv_free(&parser_); }

  /// Parses `lines`, each of which must end in a line feed. Returns whether the row is complete.
  bool read(std::string_view lines) {
    row_ended_ = false;
    csv_parse(&parser_, lines.data(), lines.size(), on_cell, on_row_end, this);
    return row_ended_;
  }

  std::vector<std::string> take_cells() { return std::exchange(cells_, {}); }

 private:
  static void on_cell(void* bytes, std::size_t size, void* self) {
    static_cast<CsvTokenizer*>(self)->cells_.emplace_back(
        trim({static_cast<const char*>(bytes), size}));
  }
  static void on_row_end(int /*terminator*/, void* self) {
    static_cast<CsvTokenizer*>(self)->row_ended_ = true;
  }

  csv_parser parser_{};
  std::vector<std::string> cells_;
  bool row_ended_ = false;
};

/// Returns whether `part` starts with =, +, - or @, after any spaces, quotes and apostrophes.
/// Apostrophes are skipped so that escaping can be undone: the text '=1 is escaped as ''=1, and so
/// stays distinct from the escaped form of =1.
bool is_like_formula(std::string_view part) {
  const std::size_t start = part.find_first_not_of("' \"");
  return start != std::string_view::npos && contains("=+-@", part.substr(start, 1));
}

/// Splits `cell` after each semicolon, applies `change` to each part, and joins the results. A
/// spreadsheet that uses the semicolon as its separator starts a new cell at every semicolon, even
/// a quoted one, because it treats a quote in the middle of a line as an ordinary character.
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

CsvTable parse_csv(std::string_view text, char separator) {
  CsvTable table;
  CsvTokenizer tokenizer(separator, CSV_REPALL_NL);
  std::string row_text;
  int row_line = 1;
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view content = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(content.size() + 1, text.size()));
    row_text.append(content).push_back('\n');
    if (!tokenizer.read(std::string_view(row_text).substr(row_text.size() - content.size() - 1)))
      continue;
    // A stray quote makes libcsv merge rows, so a row that spans several lines is accepted only if
    // it also parses in strict mode.
    if (line > row_line && !CsvTokenizer(separator, CSV_STRICT).read(row_text)) break;
    CsvRow row{row_line, tokenizer.take_cells()};
    if (!std::ranges::all_of(row.cells, &std::string::empty)) table.rows.push_back(std::move(row));
    row_text.clear();
    row_line = line + 1;
  }
  if (!row_text.empty()) table.unclosed_quote_line = row_line;
  return table;
}

std::string without_formula_escapes(std::string_view cell) {
  return with_each_part(cell, [](std::string_view part) {
    return part.substr(part.starts_with('\'') && is_like_formula(part) ? 1 : 0);
  });
}

std::string csv_text(std::string_view text) {
  std::string cell = replace_all(replace_all(printable(text), "\n", " "), "\t", " ");
  cell = with_each_part(cell, [](std::string_view part) {
    return (is_like_formula(part) ? "'" : "") + std::string(part);
  });
  // Semicolons need quoting too, since they separate cells in locales with a decimal comma.
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace arbitro::inline base
