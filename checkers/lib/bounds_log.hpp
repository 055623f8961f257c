// Records which of the bounds that a validator declares are reached by an input.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro {

class BoundsLog {
 public:
  // Names past this many are left out, so that neither the log nor its cost grows with the input.
  static constexpr std::size_t max_names = 100;

  // Notes one value. Names that differ only in their numbers, as "a[1]" and "a[27]" do, are the
  // elements of one thing, and share the line "a[#]".
  void record(std::string_view name, bool reaches_low, bool reaches_high) {
    Entry* entry = find(name);
    if (entry == nullptr) entry = find_or_add(generalise(name));
    if (entry == nullptr) return;
    entry->low_reached |= reaches_low;
    entry->high_reached |= reaches_high;
  }

  // A line for each name, in the order of first reading and in the form of testlib's overview log.
  std::string text() const {
    std::string lines;
    for (const Entry& entry : entries_) {
      lines += '"' + entry.name + "\":";
      if (entry.low_reached) lines += " min-value-hit";
      if (entry.high_reached) lines += " max-value-hit";
      lines += '\n';
    }
    return lines;
  }

 private:
  struct Entry {
    std::string name;
    bool low_reached;
    bool high_reached;
  };

  Entry* find(std::string_view name) {
    for (Entry& entry : entries_) {
      if (entry.name == name) return &entry;
    }
    return nullptr;
  }

  Entry* find_or_add(std::string_view name) {
    if (Entry* entry = find(name)) return entry;
    if (entries_.size() == max_names) return nullptr;
    entries_.push_back({std::string(name), false, false});
    return &entries_.back();
  }

  // Turns each number into '#', and what would break the line's form into '?'. The result lasts
  // until the next call.
  std::string_view generalise(std::string_view name) {
    general_name_.clear();
    bool in_number = false;
    for (const char byte : name) {
      const bool digit = byte >= '0' && byte <= '9';
      const bool breaks_line = byte == '"' || static_cast<unsigned char>(byte) < ' ';
      if (!digit) general_name_ += breaks_line ? '?' : byte;
      if (digit && !in_number) general_name_ += '#';
      in_number = digit;
    }
    return general_name_;
  }

  std::vector<Entry> entries_;
  std::string general_name_;  // Reused, to spare an allocation for each element.
};

}  // namespace arbitro
