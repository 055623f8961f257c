#include "classroom/roster.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "people/spreadsheet.hpp"

namespace arbitro::classroom {
namespace {

RosterEntry entry_of(const people::Spreadsheet& sheet, const CsvRow& row) {
  RosterEntry entry;
  std::string login;
  for (std::size_t index = 0; index < std::min(row.cells.size(), sheet.headings.size()); ++index) {
    const people::Heading heading = sheet.headings[index];
    const std::string cell = people::with_single_spaces(row.cells[index]);
    if (cell.empty() || (heading != people::Heading::id && heading != people::Heading::login &&
                         heading != people::Heading::email))
      continue;
    entry.aliases.push_back(cell);
    if (std::string& first = heading == people::Heading::id ? entry.id : login; first.empty())
      first = cell;
  }
  entry.name = sheet.full_name(row);
  if (entry.name.empty()) entry.name = login.empty() ? entry.id : login;
  return entry;
}

}  // namespace

bool RosterEntry::has_id(const std::string& wanted) const {
  // Moodle's grading worksheet writes the id 1234 as "Participant 1234".
  return std::ranges::any_of(aliases, [&](const std::string& alias) {
    return alias == wanted || alias.ends_with(" " + wanted);
  });
}

std::vector<RosterEntry> parse_roster(const Path& file, std::string_view bytes) {
  const people::Spreadsheet sheet = people::parse_spreadsheet(
      file, bytes, people::heading_named,
      "add a first row with 'name', or 'first name' and 'last name', and perhaps 'id'");
  std::vector<RosterEntry> entries;
  std::set<std::string> seen;
  for (const CsvRow& row : sheet.rows) {
    if (const auto mistake = sheet.overflow(row)) throw PackageError(*mistake);
    RosterEntry entry = entry_of(sheet, row);
    // Skip rows that are not students, such as the "Points Possible" row in a Canvas export.
    if (folded_words(entry.name).empty() || entry.name == "Points Possible" ||
        people::heading_named(entry.name) == people::Heading::name)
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
    std::ranges::copy_if(found->second, std::back_inserter(with_id),
                         [&](std::size_t entry) { return entries_[entry].has_id(id); });
    return with_id.empty() ? std::vector(found->second.begin(), found->second.end()) : with_id;
  }
  return {};
}

}  // namespace arbitro::classroom
