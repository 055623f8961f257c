// Reads and writes CSV in the forms that spreadsheet programs use. Callers need not include libcsv.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Without leading and trailing whitespace.
};

struct CsvTable {
  std::vector<CsvRow> rows;  ///< Blank rows are left out.
  /// The line of a row in which a cell's opening quote is never closed. Parsing stops at that row.
  std::optional<int> unclosed_quote_line;
};

CsvTable parse_csv(std::string_view text, char separator);

/// Returns `text` as a CSV cell, quoted if necessary. Text that a spreadsheet could run as a
/// formula is escaped with a leading apostrophe.
std::string csv_text(std::string_view text);

/// Removes the apostrophes that csv_text() added to escape formulas.
std::string without_formula_escapes(std::string_view cell);

}  // namespace arbitro::inline base
