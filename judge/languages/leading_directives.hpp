// Finds the preprocessor directives at the start of a C++ source that may be precompiled.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::languages {

/// The directives, without comments and in one spelling. They consist only of known words, so they
/// hold no text of the source's author. Repeating them changes nothing, so the source can still be
/// compiled as it was written.
struct LeadingDirectives {
  std::string macros;   ///< Lines such as `#define NDEBUG`.
  std::string pragmas;  ///< Lines of `#pragma GCC optimize` and `#pragma GCC target`.
  /// The headers that are included after those lines, in order.
  std::vector<std::string> headers;
};

/// Reads the source up to the first thing that is neither a comment, a known macro or pragma before
/// any header, nor an `#include` of one of `headers`. The first of `headers` is taken to include
/// the others, so reading also stops after it.
LeadingDirectives leading_directives(std::string_view source, std::span<const std::string> headers);

/// Returns whether only whitespace and comments precede `#include <header>`.
bool starts_by_including(std::string_view source, std::string_view header);

}  // namespace arbitro::languages
