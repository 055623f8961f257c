// Parses the command line of a generator or validator. The accepted forms are `--name value`,
// `--name=value` and `--flag`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "number_syntax.hpp"
#include "quoted_text.hpp"
#include "text_marks.hpp"

namespace arbitro {

class ArgumentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Every getter throws ArgumentError if the value has the wrong type or is out of range, or if the
// option is missing and no `fallback` is given. Pass names without their dashes: "seed" for --seed.
class Arguments {
 public:
  using Names = std::initializer_list<std::string_view>;

  // `known` lists every option that the program accepts, so that a misspelt name is rejected before
  // the program does any work.
  Arguments(int argc, const char* const* argv, Names known) {
    for (const std::string_view name : known) options_.push_back({std::string(name), false, {}});
    for (int i = 1; i < argc; ++i) {
      const std::string_view word = argv[i];
      const std::size_t equals = word.find('=');
      Option& option = claim(word.substr(0, equals), known);
      if (equals != std::string_view::npos) {
        option.value = word.substr(equals + 1);
      } else if (i + 1 < argc && !detail::begins_with(argv[i + 1], "--")) {
        option.value = argv[++i];
      }
    }
  }

  bool has(std::string_view name) const { return declared(name).given; }

  bool flag(std::string_view name) const {
    if (declared(name).value) refuse(name, "no value");
    return has(name);
  }

  std::string text(std::string_view name) const {
    const Option& option = declared(name);
    if (!option.given) throw ArgumentError("--" + option.name + " is missing");
    if (!option.value) throw ArgumentError("--" + option.name + " needs a value");
    return *option.value;
  }
  std::string text(std::string_view name, std::string_view fallback) const {
    return has(name) ? text(name) : std::string(fallback);
  }

  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer integer(std::string_view name, Low low, High high) const {
    if (const auto value = detail::parse_integer<Integer>(text(name), low, high)) return *value;
    refuse(name, detail::describe_integers<Integer>(low, high));
  }
  template <class Low, class High>
  auto integer(std::string_view name, Low low, High high,
               std::common_type_t<Low, High> fallback) const {
    return has(name) ? integer(name, low, high) : fallback;
  }

  double decimal(std::string_view name, double low, double high) const {
    if (const auto value = detail::parse_decimal(text(name), low, high)) return *value;
    refuse(name, detail::describe_decimals(low, high));
  }
  double decimal(std::string_view name, double low, double high, double fallback) const {
    return has(name) ? decimal(name, low, high) : fallback;
  }

  std::string choice(std::string_view name, Names choices) const {
    std::string value = text(name);
    for (const std::string_view allowed : choices) {
      if (value == allowed) return value;
    }
    refuse(name, "one of " + list(choices, ""));
  }
  std::string choice(std::string_view name, Names choices, std::string_view fallback) const {
    return has(name) ? choice(name, choices) : std::string(fallback);
  }

  // Returns the value of --seed, to pass to the constructor of Random.
  std::uint64_t seed() const { return integer<std::uint64_t>("seed", 0, UINT64_MAX); }

 private:
  struct Option {
    std::string name;
    bool given;
    std::optional<std::string> value;
  };

  static std::string list(Names names, std::string_view prefix) {
    std::string result;
    for (const std::string_view name : names) {
      result.append(result.empty() ? "" : ", ").append(prefix).append(name);
    }
    return result;
  }

  Option& claim(std::string_view word, Names known) {
    for (Option& option : options_) {
      if (word != "--" + option.name) continue;
      if (option.given) throw ArgumentError("--" + option.name + " is given twice");
      option.given = true;
      return option;
    }
    throw ArgumentError("unknown argument " + quote(word) + "; this program takes " +
                        (options_.empty() ? "none" : list(known, "--")));
  }

  const Option& declared(std::string_view name) const {
    for (const Option& option : options_) {
      if (option.name == name) return option;
    }
    throw ArgumentError("the program asks for " + quote(name) + ", which it did not declare");
  }

  [[noreturn]] void refuse(std::string_view name, const std::string& wanted) const {
    throw ArgumentError("--" + std::string(name) + " takes " + wanted + ", not " +
                        quote(text(name)));
  }

  std::vector<Option> options_;
};

}  // namespace arbitro
