#include "contest/user_list.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

constexpr std::size_t most_mistakes = 100;
constexpr const char* add_a_header =
    "add a first row with 'username', 'name' or both, and perhaps 'password'";

NewUser user_of(const people::Spreadsheet& sheet, CsvRow row) {
  for (std::string& cell : row.cells) cell = without_formula_escapes(cell);
  NewUser user = listed_user(sheet, row);
  if (user.display_name.empty())
    user.display_name = people::with_single_spaces(sheet.cell(row, people::Heading::team));
  for (const people::Heading heading : {people::Heading::email, people::Heading::id}) {
    if (user.name.empty() && user.display_name.empty())
      user.name = people::with_single_spaces(sheet.cell(row, heading));
  }
  return user;
}

std::vector<Diagnostic> mistakes_in(const people::Spreadsheet& sheet, const CsvRow& row,
                                    const NewUser& user) {
  if (const auto overflow = sheet.overflow(row)) return {*overflow};
  std::vector<Diagnostic> mistakes;
  const auto add_error = [&](const std::optional<std::string>& message, const char* remedy) {
    if (message) mistakes.push_back({sheet.file, row.line, *message, remedy});
  };
  // Without this check, the row "jane,secret" would be read as one name, and the password would
  // appear in the standings.
  if (!sheet.has_header && contains(replace_all(user.display_name, ", ", ""), ","))
    add_error("there are several columns, and no header says which has the names", add_a_header);
  if (user.name.empty() && user.display_name.empty())
    add_error("this row has a password but no name", "give it a name, or remove it");
  if (!user.name.empty()) add_error(objection_to_name(user.name), "type it again");
  add_error(objection_to_display_name(user.display_name), "type it again");
  add_error(objection_to_contact(user.contact), "type it again");
  if (!user.password.empty()) {
    add_error(objection_to_listed_password(user.password),
              "change it, or leave it empty to have one made");
  }
  return mistakes;
}

/// Gives a unique login name to each user who has none. The keys of `taken` are the login names
/// that the list already uses, in lower case.
void make_missing_names(std::vector<NewUser>& users, std::map<std::string, int> taken) {
  std::map<std::string, int> last_numbers;
  for (NewUser& user : users) {
    if (!user.name.empty()) continue;
    const std::string stem = user_name_from(user.display_name);
    int& number = last_numbers.try_emplace(stem, 1).first->second;
    user.name = stem;
    while (!taken.emplace(case_folded(user.name), 0).second)
      user.name = stem + std::to_string(++number);
  }
}

}  // namespace

people::Heading user_heading(std::string_view text) {
  constexpr std::array<std::pair<people::Heading, std::string_view>, 4> headings{
      {{people::Heading::login,
        " usernames logins loginname userid account handle benutzername utente nomeutente usuario "
        "identifiant nomdutilisateur "},
       {people::Heading::name,
        " displayname realname contestant contestants participant participants "},
       {people::Heading::team, " team teams teamname "},
       {people::Heading::password,
        " password passwords pass passwd pwd pw passphrase initialpassword passwort kennwort "
        "motdepasse contrasena senha "}}};
  const std::string word = " " + join(folded_words(text), "") + " ";
  for (const auto& [heading, known] : headings) {
    if (contains(known, word)) return heading;
  }
  return people::heading_named(text);
}

NewUser listed_user(const people::Spreadsheet& sheet, const CsvRow& row) {
  NewUser user;
  user.name = trim(replace_all(sheet.cell(row, people::Heading::login), "\u00A0", " "));
  user.password = sheet.cell(row, people::Heading::password);
  user.display_name = sheet.full_name(row);
  user.contact.id_number = people::with_single_spaces(sheet.cell(row, people::Heading::id));
  user.contact.email = people::with_single_spaces(sheet.cell(row, people::Heading::email));
  return user;
}

bool is_filler(std::string_view text) {
  return text.empty() || (text.size() > 2 && text.find_first_not_of("-=") == std::string::npos);
}

std::optional<std::string> objection_to_listed_password(const std::string& password) {
  if (!shows_as_text(password)) return "The password holds a character that does not show as text.";
  return objection_to_password(password);
}

std::string user_name_from(const std::string& full_name) {
  constexpr std::size_t longest = longest_user_name - 4;
  std::string name = is_plain_name(replace_all(full_name, "@", "."))
                         ? lower_case(full_name)
                         : join(folded_words(full_name), ".");
  while (name.size() > longest || !is_utf8(name)) name.pop_back();
  return name.empty() ? "user" : name;
}

std::vector<NewUser> parse_user_list(const Path& file, std::string_view bytes,
                                     const LegacyEncoding& encoding) {
  const people::Spreadsheet sheet =
      people::parse_spreadsheet(file, bytes, user_heading, add_a_header, encoding);
  std::vector<NewUser> users;
  std::vector<Diagnostic> mistakes;
  std::map<std::string, int> lines;
  for (const CsvRow& row : sheet.rows) {
    NewUser user = user_of(sheet, row);
    if (is_filler(user.name + user.display_name + user.password) && !sheet.overflow(row)) continue;
    if (users.size() == most_users_in_a_list) {
      mistakes.push_back({sheet.file, row.line,
                          fmt::format("the list is over the limit of {} users", users.size()),
                          "split it into several files"});
      break;
    }
    std::ranges::move(mistakes_in(sheet, row, user), std::back_inserter(mistakes));
    if (const auto [first, is_new] = lines.emplace(case_folded(user.name), row.line);
        !is_new && !user.name.empty()) {
      mistakes.push_back({sheet.file, row.line,
                          fmt::format("the user name {} is also on line {}",
                                      quoted_excerpt(user.name), first->second),
                          "make the two differ in more than case, or remove one"});
    }
    if (mistakes.size() >= most_mistakes) break;
    users.push_back(std::move(user));
  }
  if (!mistakes.empty()) throw PackageError(std::move(mistakes));
  if (users.empty())
    throw PackageError(
        Diagnostic{sheet.file, 0, "the list names nobody", "give it a row for each user"});
  make_missing_names(users, std::move(lines));
  return users;
}

std::string to_full_csv(const std::vector<NewUser>& users) {
  std::string text = "username,name,password,id,email\n";
  for (const NewUser& user : users) {
    text += fmt::format("{},{},{},{},{}\n", csv_text(user.name), csv_text(user.display_name),
                        csv_text(user.password), csv_text(user.contact.id_number),
                        csv_text(user.contact.email));
  }
  return text;
}

std::string to_csv(const std::vector<NewUser>& users) {
  std::string text = fmt::format("{}username,name,password\r\n", byte_order_mark);
  for (const NewUser& user : users) {
    text += fmt::format("{},{},{}\r\n", csv_text(user.name), csv_text(user.display_name),
                        csv_text(user.password));
  }
  return text;
}

}  // namespace arbitro::contest
