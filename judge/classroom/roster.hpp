// A class list.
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

/// Reads a list however a spreadsheet saved it. `file` is for errors. Throws PackageError.
std::vector<RosterEntry> parse_roster(const Path& file, std::string_view bytes);

class Roster {
 public:
  explicit Roster(std::vector<RosterEntry> entries);

  const std::vector<RosterEntry>& entries() const { return entries_; }

  /// Those whom a file's or a folder's name can mean, by the strictest reading that finds any.
  /// `id` only chooses among several.
  std::vector<std::size_t> candidates_for(const std::string& name, const std::string& id) const;

 private:
  std::vector<RosterEntry> entries_;
  std::map<std::string, std::set<std::size_t>> by_words_;
  /// With the words run together and the family name at either end, as Canvas writes them.
  std::map<std::string, std::set<std::size_t>> by_letters_;
};

}  // namespace arbitro::classroom
