// Turns a reveal into the values for site/admin/reveal_stage, which assets/reveal.js plays.
#pragma once

#include "contest/medals.hpp"
#include "contest/reveal.hpp"
#include "views/value.hpp"

namespace arbitro::web {

/// Returns `teams`, and each distinct one of the `cells` and the `totals`, which the template
/// renders once. `plan` is JSON that holds only numbers, and refers to those three by index.
/// reveal.js describes it.
views::Values reveal_values(const contest::Reveal& reveal, const contest::MedalCounts& medals);

}  // namespace arbitro::web
