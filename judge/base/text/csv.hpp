// Reads and writes CSV in the forms that spreadsheet programs use. Callers need not include libcsv.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Without leading and trailing whitespace.
  /// A cell starts with a quote but does not end with one. The row is then a single line, and its
  /// cells are split with no regard to quotes, so they may be wrong.
  bool has_stray_quote = false;
};

/// Returns the rows that are not blank.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

/// Returns `text` as a CSV cell, quoted if necessary. Text that a spreadsheet could run as a
/// formula is escaped with a leading apostrophe.
std::string csv_text(std::string_view text);

/// Removes the apostrophes that csv_text() added to escape formulas.
std::string without_formula_escapes(std::string_view cell);

}  // namespace arbitro::inline base
