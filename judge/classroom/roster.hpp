// Reads a class list (roster), and matches the names in students' files against it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::classroom {

struct RosterEntry {
  std::string name;
  std::string id;
  std::vector<std::string> aliases;  ///< Every id, login and e-mail address in its row.

  bool has_id(const std::string& wanted) const;
  bool operator==(const RosterEntry&) const = default;
};

/// Parses a class list in any of the CSV forms that spreadsheets save. `file` is used only in error
/// messages. Throws PackageError if the list is malformed or empty.
std::vector<RosterEntry> parse_roster(const Path& file, std::string_view bytes);

class Roster {
 public:
  explicit Roster(std::vector<RosterEntry> entries);

  const std::vector<RosterEntry>& entries() const { return entries_; }

  /// Returns the indices of the entries that a file or folder name could refer to. Tries an exact
  /// match, then the same words, then the same letters, and stops at the first that succeeds. `id`
  /// is used only to choose among several matches.
  std::vector<std::size_t> candidates_for(const std::string& name, const std::string& id) const;

 private:
  std::vector<RosterEntry> entries_;
  std::map<std::string, std::set<std::size_t>> by_words_;
  /// Maps names written without spaces, as Canvas writes them, to entries. Both word orders are
  /// included: Jane Doe is under "janedoe" and "doejane".
  std::map<std::string, std::set<std::size_t>> by_letters_;
};

}  // namespace arbitro::classroom
