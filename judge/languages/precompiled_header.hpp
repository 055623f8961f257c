// Speeds up C++ compilation with a precompiled header. A typical contest submission spends most of
// its compile time in one header, bits/stdc++.h.
#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

/// Returns whether only whitespace and comments precede `#include <header>`. In that case nothing
/// in the source, such as a macro, can change the meaning of the header.
bool starts_by_including(std::string_view source, std::string_view header);

/// Runs `compilation` with the language's precompiled header, which is built on first use. Returns
/// nullopt if the program or the compiler's messages could differ from a normal compilation's.
std::optional<engine::ActionResult> compile_with_precompiled_header(
    engine::Engine& engine, const Sources& sources, const engine::Action& compilation,
    engine::Caching caching, const std::stop_token& stop);

}  // namespace arbitro::languages
