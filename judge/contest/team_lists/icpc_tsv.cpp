// After its version line, each of the ICPC's older files has these columns, with tabs between them:
//
//   groups.tsv    id, name
//   teams.tsv     number, ICPC id, group ids, name, institution, its short name, country, its id
//   accounts.tsv  type, name, username, password
#include <algorithm>
#include <sstream>

#include "base/text/csv.hpp"
#include "base/text/text.hpp"
#include "contest/team_lists/readers.hpp"

namespace arbitro::contest {
namespace {

/// The format has no quoting, but a spreadsheet that saves it adds some. A line whose quotes make
/// no sense as CSV therefore has them as text.
std::vector<std::string> tsv_cells(const std::string& line) {
  std::vector<CsvRow> rows = parse_csv(line, '\t');
  if (rows.empty()) return {};
  if (!rows[0].has_stray_quote) return std::move(rows[0].cells);
  std::vector<std::string> cells;
  std::istringstream stream(line);
  for (std::string cell; std::getline(stream, cell, '\t');) cells.emplace_back(trim(cell));
  return cells;
}

struct TsvRow {
  FileLine at;
  std::vector<std::string> cells;

  /// The ICPC's registration system writes "null" for a number that it has not given out.
  std::string id(std::size_t column) const { return text(column) == "null" ? "" : text(column); }
  std::string text(std::size_t column) const {
    return column < cells.size() ? listed_text(cells[column]) : "";
  }
};

void read_tsv_team(const TsvRow& row, TeamCollector& collector) {
  TeamEntry team{.at = row.at};
  team.id = row.id(0).empty() ? row.id(1) : row.id(0);
  team.name = row.text(3);
  if (team.id.empty() || team.name.empty()) {
    collector.refuse(row.at.says("a team needs a number and a name",
                                 "write its number, ICPC id, group and name, with tabs between"));
    return;
  }
  team.icpc_id = row.id(1);
  team.groups.emplace();
  for (const std::string& id : split(row.id(2), ',')) team.groups->emplace_back().id = trim(id);
  team.organization =
      Organization{row.id(7), row.id(5).empty() ? row.id(4) : row.id(5), row.id(4), row.id(6)};
  collector.add_team(std::move(team));
}

void read_tsv_account(const TsvRow& row, TeamCollector& collector) {
  LoginEntry login{.at = row.at};
  login.user.display_name = row.text(1);
  login.user.name = row.text(2);
  if (row.cells.size() > 3) login.user.password = row.cells[3];
  const std::string team_number =
      login.user.name.substr(login.user.name.find_last_not_of("0123456789") + 1);
  collector.add_account(std::move(login), row.text(0), team_number);
}

/// Reads the next line that is neither blank nor one of PC^2's comments, and counts the lines.
bool next_tsv_line(std::istream& stream, std::string& line, int& number) {
  while (std::getline(stream, line)) {
    ++number;
    if (!trim(line).empty() && !line.starts_with('#')) return true;
  }
  return false;
}

/// A version line that was saved as CSV is recognised too. Otherwise the row after it would be
/// taken for a spreadsheet's header.
std::vector<std::string> version_words(std::string line) {
  std::ranges::replace_if(
      line, [](char byte) { return byte == ',' || byte == ';' || byte == '"'; }, ' ');
  return words_of(lower_case(line));
}

}  // namespace

std::optional<std::string> icpc_tsv_title(const std::string& text) {
  std::istringstream stream(text);
  std::string line;
  if (int number = 0; !next_tsv_line(stream, line, number)) return std::nullopt;
  const std::vector<std::string> words = version_words(line);
  if (words.size() != 2 || !std::ranges::all_of(words[1], is_digit)) return std::nullopt;
  if (!contains(" file_version teams groups accounts institutions ", " " + words[0] + " "))
    return std::nullopt;
  return words[0];
}

void read_icpc_tsv(const std::string& file, IcpcFile kind, const std::string& text,
                   TeamCollector& collector) {
  if (kind == IcpcFile::organizations) {
    collector.warn({file, 0, "this file was skipped, since teams.tsv names the institutions"});
    return;
  }
  std::istringstream stream(text);
  TsvRow row{.at = FileLine{file, 0}};
  std::string line;
  next_tsv_line(stream, line, row.at.line);
  if (line.find_first_of(",;") != std::string::npos) {
    throw PackageError(row.at.says("an ICPC file needs tabs between its columns",
                                   "save it as tab-separated text"));
  }
  if (const std::string version = version_words(line).at(1); version != "1" && version != "2")
    collector.warn(row.at.says("this version of the file is not known, and is read as version 2"));
  while (next_tsv_line(stream, line, row.at.line)) {
    row.cells = tsv_cells(line);
    if (row.cells.empty()) continue;
    if (kind == IcpcFile::teams) read_tsv_team(row, collector);
    if (kind == IcpcFile::accounts) read_tsv_account(row, collector);
    if (kind == IcpcFile::groups) collector.add_group(row.at, {row.id(0), row.text(1)}, false);
  }
}

}  // namespace arbitro::contest
