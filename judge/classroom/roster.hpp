// Reads a class list (roster), and looks up the names and ids in students' files on it.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/os/files.hpp"
#include "base/text/legacy_encoding.hpp"
#include "model/gradebook.hpp"

namespace arbitro::classroom {

struct RosterEntry {
  std::string name;
  bool has_name = true;  ///< If false, the row has no name, and `name` is its login or its id.
  std::string id;
  Gradebook::Accounts accounts;
  std::vector<std::string> aliases;  ///< Every id, login and e-mail address in its row.
  std::vector<std::string> groups;

  bool has_id(const std::string& wanted) const;
  bool operator==(const RosterEntry&) const = default;
};

/// Parses a class list in any of the CSV forms that spreadsheets save. `file` is used only in
/// messages. Throws PackageError if the list is malformed or empty.
std::vector<RosterEntry> parse_roster(const Path& file, std::string_view bytes,
                                      const LegacyEncoding& encoding = {});

/// The entries that a name fits best.
struct NameMatch {
  std::vector<std::size_t> entries;
  /// Grows with the differences that had to be ignored: 0 for none, then case and punctuation,
  /// accents, the order of the words, and both accents and order.
  std::size_t distance = 0;
};

/// Finds a roster's entries, and returns them as indices into entries().
class Roster {
 public:
  explicit Roster(std::vector<RosterEntry> entries);

  const std::vector<RosterEntry>& entries() const { return entries_; }

  /// Looks up a file or folder name among the entries' names, ids, logins and e-mail addresses.
  NameMatch match(const std::string& name) const;

  /// Returns the entries of match(), or only those among them that have `id`, if there are any.
  std::vector<std::size_t> candidates_for(const std::string& name, const std::string& id) const;

  /// Returns every entry that `name` fits if accents and the order of words are ignored.
  std::vector<std::size_t> lookalikes_of(const std::string& name) const;

  /// Returns the entries with this id, preferring those that have it in their first id column.
  std::vector<std::size_t> with_id(const std::string& id) const;

  std::vector<std::size_t> members_of(const std::string& group) const;

  /// Returns whether `text` includes somebody's full name, as "hw1 Jane Doe" does.
  bool is_named_within(const std::string& text) const;

  /// Returns the full name that `text` spells exactly, apart from case and the order of words, or
  /// "" if there is none. Names in plain ASCII do not count, since they read alike in every
  /// encoding.
  std::string non_ascii_name_within(const std::string& text) const;

 private:
  using Index = std::map<std::string, std::set<std::size_t>>;

  void add_name(std::size_t entry, const std::string& name);

  std::vector<RosterEntry> entries_;
  std::array<Index, 5> by_name_;  ///< An index for each value of NameMatch::distance.
  Index by_first_id_;
  Index by_any_id_;
  Index by_group_;
};

}  // namespace arbitro::classroom
