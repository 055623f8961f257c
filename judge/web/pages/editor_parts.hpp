// The values for the editor on a problem's page, and for its Run button.
#pragma once

#include "views/value.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the values for site/parts/editor. `last` is the language of the user's previous
/// submission, which is preselected. The form also sends it as a hint, so that leaving it selected
/// does not override what the files say.
views::Values editor_values(const Visit& visit, const std::string& last);

}  // namespace arbitro::web
