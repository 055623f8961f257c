// Tables as spreadsheets save and open them. libcsv stays behind this header.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Trimmed.
};

struct CsvTable {
  std::vector<CsvRow> rows;  ///< Blank rows are left out.
  /// The line of a cell that starts with a quote but does not end with one. Reading stops there.
  std::optional<int> unclosed_quote_line;
};

CsvTable parse_csv(std::string_view text, char separator);

/// A cell that a spreadsheet shows as this text, and never takes for a formula.
std::string csv_text(std::string_view text);

/// Takes out the apostrophes that csv_text() put in.
std::string without_guards(std::string_view cell);

}  // namespace arbitro::inline base
