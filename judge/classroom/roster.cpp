#include "classroom/roster.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

namespace arbitro {
namespace {

enum class Column { other, name, given, family, id, login };

Column column_named(const std::string& heading) {
  const std::array<std::pair<Column, std::string_view>, 5> headings{
      {{Column::name,
        " name names student students studentname fullname pupil studente nominativo cognomeenome "
        "nomeecognome "},
       {Column::given, " firstname first givenname forename nome vorname prenom nombre "},
       {Column::family,
        " lastname last surname familyname cognome nachname nom apellido apellidos "},
       {Column::id,
        " id studentid idnumber studentnumber studentno identifier sisuserid userid matricola "
        "matrikelnummer "},
       {Column::login, " username user login loginid sisloginid netid email emailaddress mail "}}};
  const std::string word = " " + join(folded_words(heading), "") + " ";
  for (const auto& [column, known] : headings) {
    if (contains(known, word)) return column;
  }
  return Column::other;
}

struct Sheet {
  std::vector<CsvRow> rows;  ///< Those beneath the header.
  std::vector<Column> columns;

  auto fitness() const {
    return std::pair(std::ssize(columns) - std::ranges::count(columns, Column::other),
                     -std::ssize(columns));
  }
};

/// The header is the row with most known headings; what is above it is a title.
Sheet sheet_of(std::string_view text, char separator) {
  const std::vector<CsvRow> rows = parse_csv(text, separator);
  Sheet sheet;
  auto first = rows.begin();
  for (auto row = rows.begin(); row != rows.end() && row - rows.begin() < 20; ++row) {
    Sheet tried;
    std::ranges::transform(row->cells, std::back_inserter(tried.columns), column_named);
    // A later row wins a tie only straight after, as a header does after the title "Students".
    const auto lead = tried.fitness().first - sheet.fitness().first;
    if (tried.fitness().first == 0 || lead < 0 || (lead == 0 && row != first)) continue;
    sheet = std::move(tried);
    first = row + 1;
  }
  sheet.rows.assign(first, rows.end());
  return sheet;
}

Sheet best_sheet(const Path& file, const std::string& text) {
  // With one column there is no separator, and a comma is part of the name.
  Sheet best = sheet_of(text, '\0');
  for (const char separator : {',', ';', '\t'}) {
    if (Sheet tried = sheet_of(text, separator); tried.fitness() > best.fitness())
      best = std::move(tried);
  }
  if (!best.columns.empty()) return best;
  best.columns = {Column::name};
  for (const CsvRow& row : best.rows) {
    const std::string& line = row.cells[0];
    const bool has_data = std::ranges::any_of(line, is_digit) || contains(line, "@");
    if (line.find_first_of(";\t") != std::string::npos ||
        std::ranges::count(line, ',') > (has_data ? 0 : 1)) {
      throw PackageError(Diagnostic{
          file, row.line, "there are several columns, and no header says which has the names",
          "add a first row with 'name', or 'first name' and 'last name', and perhaps 'id'"});
    }
  }
  return best;
}

RosterEntry entry_of(const Sheet& sheet, const CsvRow& row) {
  std::map<Column, std::string> cells;
  RosterEntry entry;
  for (std::size_t index = 0; index < std::min(row.cells.size(), sheet.columns.size()); ++index) {
    const Column column = sheet.columns[index];
    const std::string cell = join(words_of(replace_all(row.cells[index], "\u00A0", " ")), " ");
    if (cell.empty()) continue;
    cells.emplace(column, cell);
    if (column == Column::id || column == Column::login) entry.aliases.push_back(cell);
  }
  // Beside a column of given or of family names, "name" is the other half.
  const bool halved = cells.contains(Column::given) != cells.contains(Column::family);
  const auto [present, absent] = cells.contains(Column::given)
                                     ? std::pair(Column::given, Column::family)
                                     : std::pair(Column::family, Column::given);
  if (halved && !contains(" " + join(folded_words(cells[Column::name]), " ") + " ",
                          " " + join(folded_words(cells[present]), " ") + " ")) {
    cells[absent] = std::exchange(cells[Column::name], "");
  }
  entry.id = cells[Column::id];
  for (const std::string& name :
       {cells[Column::name], cells[Column::given] + " " + cells[Column::family],
        cells[Column::login], entry.id}) {
    if (entry.name.empty()) entry.name = trim(name);
  }
  return entry;
}

}  // namespace

std::vector<RosterEntry> parse_roster(const Path& file, std::string_view bytes) {
  std::string text = replace_all(to_utf8(clean_text(bytes)), "\r", "\n");
  if (contains(text, {"\0", 1})) {
    throw PackageError(
        Diagnostic{file, 0, "this is not a text file", "in your spreadsheet, save it as CSV"});
  }
  if (text.starts_with("sep=")) text.erase(0, text.find('\n'));
  const Sheet sheet = best_sheet(file, text);
  std::vector<RosterEntry> entries;
  std::set<std::string> seen;
  for (const CsvRow& row : sheet.rows) {
    if (row.cells.size() > sheet.columns.size() && !row.cells[sheet.columns.size()].empty()) {
      throw PackageError(Diagnostic{file, row.line, "this row has more cells than the header",
                                    "put a name that holds a comma in quotes"});
    }
    RosterEntry entry = entry_of(sheet, row);
    // Canvas puts the assignments' points where a student would be.
    if (folded_words(entry.name).empty() || entry.name == "Points Possible" ||
        column_named(entry.name) == Column::name)
      continue;
    if (seen.insert(entry.name + "\n" + join(entry.aliases, "\n")).second)
      entries.push_back(std::move(entry));
  }
  if (entries.empty())
    throw PackageError(
        Diagnostic{file, 0, "the roster names nobody", "give it a row for each student"});
  return entries;
}

Roster::Roster(std::vector<RosterEntry> entries) : entries_(std::move(entries)) {
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    std::vector<std::string> words = folded_words(entries_[index].name);
    by_words_["=" + entries_[index].name].insert(index);
    by_words_[join(words, " ")].insert(index);
    for (const std::string& alias : entries_[index].aliases) {
      by_words_[join(folded_words(alias), " ")].insert(index);
      by_letters_[join(folded_words(alias.substr(0, alias.find('@'))), "")].insert(index);
    }
    for (std::size_t turn = 0; turn < std::min<std::size_t>(words.size(), 16); ++turn) {
      by_letters_[join(words, "")].insert(index);
      std::ranges::rotate(words, words.begin() + 1);
    }
  }
}

std::vector<std::size_t> Roster::candidates_for(const std::string& name,
                                                const std::string& id) const {
  const std::vector<std::string> words = folded_words(name);
  for (const auto& [index, key] : {std::pair(&by_words_, "=" + name),
                                   {&by_words_, join(words, " ")},
                                   {&by_letters_, join(words, "")}}) {
    const auto found = index->find(key);
    if (key.empty() || found == index->end()) continue;
    std::vector<std::size_t> with_id;
    std::ranges::copy_if(found->second, std::back_inserter(with_id), [&](std::size_t entry) {
      // Moodle's grading worksheet has "Participant 1234".
      return std::ranges::any_of(entries_[entry].aliases, [&](const std::string& alias) {
        return alias == id || alias.ends_with(" " + id);
      });
    });
    return with_id.empty() ? std::vector(found->second.begin(), found->second.end()) : with_id;
  }
  return {};
}

}  // namespace arbitro
