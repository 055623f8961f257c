#pragma once

namespace arbitro::inline base {

/// Returns `english` unchanged, and marks it as a message of the pages' catalogues. It is for code
/// that knows nothing of pages, but whose message a page may show.
constexpr const char* translatable(const char* english) { return english; }

}  // namespace arbitro::inline base
