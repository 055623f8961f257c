// Records whether an input reaches the minimum and the maximum that a validator allows for each
// named value.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro {

class BoundsLog {
 public:
  // The maximum number of names recorded. Further names are ignored, so that neither the size of
  // the log nor the time per value grows with the input.
  static constexpr std::size_t max_names = 100;

  // Records whether one value equals its lower or its upper bound. Names that differ only in their
  // digits, such as "a[1]" and "a[27]", are treated as elements of one array and share the entry
  // "a[#]".
  void record(std::string_view name, bool reaches_low, bool reaches_high) {
    Entry* entry = find(name);
    if (entry == nullptr) entry = find_or_add(generalise(name));
    if (entry == nullptr) return;
    entry->low_reached |= reaches_low;
    entry->high_reached |= reaches_high;
  }

  // Returns the log in the format of testlib's overview log: one line for each name, in the order
  // in which the names were first read.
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

  // Returns `name` with each run of digits replaced by '#', and with quotes and control characters,
  // which would break the log's format, replaced by '?'. The view is valid until the next call.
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
  // The buffer of generalise(), reused to avoid an allocation for each value.
  std::string general_name_;
};

}  // namespace arbitro
