#include "cli/global_options.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::cli {
namespace {

/// Adds an option that selects a sandbox tier. `names` lists the enumerators of `Kind` in order.
template <typename Kind>
void declare_tier(OptionList& options, const std::string& name, std::optional<Kind>& target,
                  const std::array<std::string_view, 3>& names) {
  const std::string choices = join({names.begin(), names.end()}, ", ");
  options.parsed(name, "TIER", target, "One of " + choices + "; by default the best that works",
                 "one of " + choices, [&names](const std::string& written) -> std::optional<Kind> {
                   const auto* const found = std::ranges::find(names, written);
                   if (found == names.end()) return std::nullopt;
                   return static_cast<Kind>(found - names.begin());
                 });
}

}  // namespace

void GlobalOptions::declare(OptionList& options) {
  const auto declare_level = [&](const char* names, Verbosity level, const char* description) {
    options.add({Option::Kind::flag, names, "", description,
                 [this, level](const std::string& /*written*/) { verbosity = level; }});
  };
  options.flag("--json", json, "Print the result as JSON");
  declare_level("-v,--verbose", Verbosity::verbose, "Show every test, and log every action");
  declare_level("-q,--quiet", Verbosity::quiet, "No progress, warnings or detail");
  options.number("-j,--jobs", jobs, "Programs at once; by default one for each processor", 1, 256);
  declare_tier(options, "--isolation", isolation, sandbox::isolation_names);
  declare_tier(options, "--accounting", accounting, sandbox::accounting_names);
  options.parsed("--encoding", "NAME", encoding,
                 "The encoding of lists and of names in zips that are not UTF-8, such as cp1251",
                 "a known encoding, such as cp1250, cp866, gbk or cp932",
                 [](const std::string& written) {
                   return is_encoding_name(written) ? std::optional(written) : std::nullopt;
                 });
}

}  // namespace arbitro::cli
