// Most of the time that it takes to compile a contest submission goes into one header.
#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

/// Whether only blanks and comments precede `#include <header>`, so that nothing in the source can
/// change what the header means.
bool starts_by_including(std::string_view source, std::string_view header);

/// Does `compilation` with the language's precompiled header, which is built when first needed.
/// Nothing if that could give another program or another message than compiling plainly.
std::optional<engine::ActionResult> compile_with_precompiled_header(
    engine::Engine& engine, const Sources& sources, const engine::Action& compilation,
    engine::Caching caching, const std::stop_token& stop);

}  // namespace arbitro::languages
