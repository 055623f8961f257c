// A list of people, however a spreadsheet saved it.
#pragma once

#include <optional>

#include "base/errors.hpp"
#include "base/os/files.hpp"
#include "base/text/csv.hpp"

namespace arbitro::people {

enum class Heading { other, name, given, family, team, id, login, email, password };

/// What a cell of the header stands for. It knows neither `team` nor `password`.
Heading heading_named(std::string_view text);

/// Trimmed, with one plain space for each run of blanks and no-break spaces.
std::string with_single_spaces(std::string_view text);

struct Spreadsheet {
  std::string file;
  bool has_header = true;  ///< If not, it is one column of names.
  std::vector<Heading> headings;
  std::vector<CsvRow> rows;                ///< Those beneath the header that do not repeat it.
  std::optional<int> unclosed_quote_line;  ///< As in CsvTable; parse_spreadsheet() refuses it.

  /// The first of the row's cells under such a heading that is not empty, if any is.
  std::string cell(const CsvRow& row, Heading heading) const;
  /// From one column, or from given and family names.
  std::string full_name(const CsvRow& row) const;
  /// The mistake, if the row has cells beyond the header's.
  std::optional<Diagnostic> overflow(const CsvRow& row) const;
};

/// Finds the encoding, the separator and the header. Throws PackageError for what is not text, and
/// with `remedy` for several columns that have no header. `file` is for errors.
Spreadsheet parse_spreadsheet(const Path& file, std::string_view bytes,
                              Heading (*heading_of)(std::string_view), const std::string& remedy);

}  // namespace arbitro::people
