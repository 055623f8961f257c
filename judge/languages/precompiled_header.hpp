// Speeds up C++ compilation with precompiled headers. A typical submission spends most of its
// compile time in the standard headers that it includes first.
//
// There is one precompiled header for each exact run of leading directives and each set of flags.
// The compiler reads it before the unchanged source, whose own #include lines then have no effect.
#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

/// The start of the name of each file that is added to a compilation.
constexpr std::string_view precompiled_prefix = "arbitro-precompiled";

/// Returns `compilation` with a precompiled header added, or nullopt if none applies. The header
/// for the first name in the language's `precompile` is built on first use. Any other is built when
/// a second source needs it, if it gets a slot. See admission.hpp.
std::optional<engine::Action> with_precompiled_header(engine::Engine& engine,
                                                      const Sources& sources,
                                                      const engine::Action& compilation);

}  // namespace arbitro::languages
