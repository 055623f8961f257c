// Tables as spreadsheets save and open them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Trimmed.
};

/// The rows that are not blank. A quote that is never closed is an ordinary character.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

/// A cell that a spreadsheet shows as this text, and never takes for a formula.
std::string csv_text(std::string_view text);

/// Takes out the apostrophes that csv_text() put in.
std::string without_guards(std::string_view cell);

}  // namespace arbitro::inline base
