// The input is read as a roster and as a list of users. It is also taken as cells to write, with a
// '|' between them.

#include <algorithm>

#include "base/errors.hpp"
#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/prose.hpp"
#include "base/text/text.hpp"
#include "classroom/roster.hpp"
#include "contest/user_list.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

using arbitro::parse_csv;
using arbitro::replace_all;
using arbitro::trim;
using arbitro::contest::NewUser;

void write_cell(std::string_view text) {
  const std::string quoted = '"' + replace_all(text, "\"", "\"\"") + '"';
  require(parse_csv("a," + quoted + ",z\r\n", ',').at(0).cells ==
              std::vector<std::string>{"a", std::string(trim(text)), "z"},
          "any text can stand in quotes");

  const std::string row = "a," + arbitro::csv_text(text) + ",z\r\n";
  const std::string shown =
      replace_all(replace_all(arbitro::printable_prose(text), "\n", " "), "\t", " ");
  const std::vector<std::string> cells = parse_csv(row, ',').at(0).cells;
  require(cells.size() == 3 && trim(arbitro::without_formula_escapes(cells[1])) == trim(shown),
          "a cell is read back as it was written");
  for (const char separator : {',', ';', '\t'}) {
    const auto rows = parse_csv(row, separator);
    for (const std::string& cell : rows.at(0).cells)
      require(cell.find_first_of("=+-@") != 0, "no cell is a formula");
  }
}

/// Returns nothing if the list is refused.
template <class Parse>
auto read_with(Parse parse, std::string_view bytes)
    -> decltype(parse("", bytes, arbitro::LegacyEncoding())) {
  try {
    auto people = parse("list.csv", bytes, arbitro::LegacyEncoding());
    require(!people.empty(), "a list names somebody");
    return people;
  } catch (const arbitro::PackageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
    return {};
  }
}

bool are_same(const std::vector<NewUser>& first, const std::vector<NewUser>& second) {
  return std::ranges::equal(first, second, [](const NewUser& left, const NewUser& right) {
    return left.name == right.name && left.display_name == right.display_name &&
           left.password == right.password;
  });
}

void check_users(const std::vector<NewUser>& users) {
  std::set<std::string> names;
  for (const NewUser& user : users) {
    require(!arbitro::contest::objection_to_name(user.name) &&
                !arbitro::contest::objection_to_display_name(user.display_name) &&
                (user.password.empty() || !arbitro::contest::objection_to_password(user.password)),
            "every user can be made");
    require(names.insert(arbitro::lower_case(user.name)).second, "no two users share a name");
  }
  const std::string written = arbitro::contest::to_csv(users);
  // A row that repeats the header is dropped on purpose.
  if (arbitro::contains(written, "\nusername,name,password\r")) return;
  require(are_same(users, read_with(arbitro::contest::parse_user_list, written)),
          "a list of users is read back as it was written");
}

void check_roster(const arbitro::classroom::Roster& roster) {
  for (std::size_t index = 0; index < roster.entries().size(); ++index) {
    const arbitro::classroom::RosterEntry& entry = roster.entries()[index];
    require(!entry.name.empty() && arbitro::is_utf8(entry.name), "a student's name is text");
    require(std::ranges::count(roster.candidates_for(entry.name, entry.id), index) == 1,
            "a student is found by name and id");
  }
}

}  // namespace

void try_input(std::string_view input) {
  const auto users = read_with(arbitro::contest::parse_user_list, input);
  const auto students = read_with(arbitro::classroom::parse_roster, input);
  if (!users.empty()) check_users(users);
  check_roster(arbitro::classroom::Roster(students));

  if (arbitro::printable(input) == input) {
    const std::string saved =
        std::string(arbitro::byte_order_mark) + replace_all(input, "\n", "\r\n") + "\r\n";
    require(are_same(users, read_with(arbitro::contest::parse_user_list, saved)) &&
                students == read_with(arbitro::classroom::parse_roster, saved),
            "a byte order mark and CRLF change nothing");
  }
  while (!input.empty()) write_cell(take_until(input, '|'));
}

}  // namespace fuzz
