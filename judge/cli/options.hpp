// How a command describes its options. command_line.cpp hands these descriptions to CLI11.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"

namespace arbitro::cli {

struct Option {
  enum class Kind { flag, value, list };

  Kind kind = Kind::value;
  std::string names;       ///< Such as "-o,--out". A name with no dash is a positional argument.
  std::string value_name;  ///< What the help calls its value, such as "FILE".
  std::string description;
  /// Called with each value given for the option. Throws UsageError if the value is invalid.
  std::function<void(const std::string&)> assign;
  bool is_required = false;
  std::string excludes;  ///< An earlier option that cannot be given together with this one.

  void require() { is_required = true; }
};

/// A command's options, in the order of its help. Each option assigns to a `target`, which must
/// outlive the parsing and keeps its value if the option is not given.
class OptionList {
 public:
  Option& flag(std::string names, bool& target, std::string description);

  /// Adds a positional argument.
  Option& argument(std::string name, std::string& target, std::string description);

  Option& text(std::string names, std::string value_name, std::string& target,
               std::string description);

  /// Adds an option that may be repeated, or a positional argument that takes all remaining words.
  Option& list(std::string names, std::string value_name, std::vector<std::string>& target,
               std::string description);

  /// Adds an option whose value is a whole number from `minimum` to `maximum`.
  Option& number(std::string names, std::optional<std::uint64_t>& target, std::string description,
                 std::uint64_t minimum = 0, std::uint64_t maximum = largest_number);

  /// Adds an option whose value is converted by `parse`. If `parse` returns nullopt, the user gets
  /// the error "'<value>' is not <expected>".
  template <typename Value, typename Parse>
  Option& parsed(std::string names, std::string value_name, std::optional<Value>& target,
                 std::string description, const std::string& expected, Parse parse) {
    return add({Option::Kind::value, std::move(names), std::move(value_name),
                std::move(description), [=, &target](const std::string& written) {
                  target = parse(written);
                  if (!target) throw UsageError("'" + written + "' is not " + expected);
                }});
  }

  Option& add(Option option) { return options_.emplace_back(std::move(option)); }

  const std::deque<Option>& all() const { return options_; }

 private:
  static constexpr std::uint64_t largest_number = 999'999'999'999'999'999;

  std::deque<Option> options_;
};

}  // namespace arbitro::cli
