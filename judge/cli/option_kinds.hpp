// The kinds of value that an option takes, each with its refusal of anything else.
// Only command_line.cpp includes this, since CLI11 is slow to compile.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include <CLI/App.hpp>

#include "base/text/text.hpp"

namespace arbitro::cli::option {

inline CLI::Option* text(CLI::App& app, const std::string& name, std::string& target,
                         const std::string& description, const std::string& type) {
  return app.add_option(name, target, description)->type_name(type);
}

inline CLI::Option* texts(CLI::App& app, const std::string& name, std::vector<std::string>& target,
                          const std::string& description) {
  return app.add_option(name, target, description)->type_name("");
}

template <typename Target, typename Parse>
CLI::Option* parsed(CLI::App& app, const std::string& name, Target& target,
                    const std::string& description, const std::string& type,
                    const std::string& expected, Parse parse) {
  const auto assign = [=, &target](const std::string& written) {
    const auto value = parse(written);
    if (!value) throw CLI::ValidationError(name, "'" + written + "' is not " + expected);
    target = value;
  };
  return app.add_option_function<std::string>(name, assign, description)->type_name(type);
}

template <typename Kind>
CLI::Option* tier(CLI::App& app, const std::string& name, std::optional<Kind>& target,
                  const std::array<std::string_view, 3>& names) {
  const std::string choices = join({names.begin(), names.end()}, ", ");
  return parsed(app, name, target, "One of " + choices + "; by default the best that works", "TIER",
                "one of " + choices, [&names](const std::string& written) -> std::optional<Kind> {
                  const auto* const found = std::ranges::find(names, written);
                  if (found == names.end()) return std::nullopt;
                  return static_cast<Kind>(found - names.begin());
                });
}

inline std::optional<std::uint64_t> parse_whole(const std::string& written) {
  if (written.empty() || written.size() > 18 || !std::ranges::all_of(written, is_digit))
    return std::nullopt;
  return std::stoull(written);
}

inline void whole_number(CLI::App& app, const std::string& name,
                         std::optional<std::uint64_t>& target, const std::string& description) {
  parsed(app, name, target, description, "N", "a whole number of up to 18 digits", parse_whole);
}

template <typename Number>
CLI::Option* number_within(CLI::App& app, const std::string& name, std::optional<Number>& target,
                           const std::string& description, std::uint64_t least,
                           std::uint64_t most) {
  return parsed(app, name, target, description, "N",
                "a number from " + std::to_string(least) + " to " + std::to_string(most),
                [=](const std::string& written) {
                  const auto number = parse_whole(written);
                  return number >= least && number <= most ? number : std::nullopt;
                });
}

}  // namespace arbitro::cli::option
