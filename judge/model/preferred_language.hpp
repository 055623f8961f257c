#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline model {

/// Says that a package's own judge runs a language in another way than Arbitro does by default, for
/// example Python with PyPy. It applies only if `preferred` is installed, and never overrides the
/// language that a contestant names.
struct PreferredLanguage {
  std::string usual;  ///< A language id, like `preferred`.
  std::string preferred;
  /// If true, the problem's checker, validators and other tools keep the usual language.
  bool only_for_solutions = false;
  /// If not empty, a program that mentions this library keeps the usual language, because the
  /// preferred one may lack the library.
  std::string unless_it_uses;

  bool applies_to(const std::string& language, const std::vector<std::string_view>& sources) const {
    const auto uses_library = [&](std::string_view text) {
      return !unless_it_uses.empty() && text.find(unless_it_uses) != std::string_view::npos;
    };
    return language == usual && std::ranges::none_of(sources, uses_library);
  }
};

}  // namespace arbitro::inline model
