#include "cli/options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::cli {

Option& OptionList::flag(std::string names, bool& target, std::string description) {
  return add({Option::Kind::flag, std::move(names), "", std::move(description),
              [&target](const std::string& /*written*/) { target = true; }});
}

Option& OptionList::argument(std::string name, std::string& target, std::string description) {
  return text(std::move(name), "", target, std::move(description));
}

Option& OptionList::text(std::string names, std::string value_name, std::string& target,
                         std::string description) {
  return add({Option::Kind::value, std::move(names), std::move(value_name), std::move(description),
              [&target](const std::string& written) { target = written; }});
}

Option& OptionList::list(std::string names, std::string value_name,
                         std::vector<std::string>& target, std::string description) {
  return add({Option::Kind::list, std::move(names), std::move(value_name), std::move(description),
              [&target](const std::string& written) { target.push_back(written); }});
}

Option& OptionList::number(std::string names, std::optional<std::uint64_t>& target,
                           std::string description, std::uint64_t minimum, std::uint64_t maximum) {
  const std::string expected = maximum == largest_number
                                   ? "a whole number of up to 18 digits"
                                   : fmt::format("a number from {} to {}", minimum, maximum);
  const auto parse = [=](const std::string& written) -> std::optional<std::uint64_t> {
    if (written.empty() || written.size() > 18 || !std::ranges::all_of(written, is_digit))
      return std::nullopt;
    const std::uint64_t value = std::stoull(written);
    return value >= minimum && value <= maximum ? std::optional(value) : std::nullopt;
  };
  return parsed(std::move(names), "N", target, std::move(description), expected, parse);
}

}  // namespace arbitro::cli
