// Words that both the pages and the error messages use.
#pragma once

#include "base/units.hpp"
#include "views/value.hpp"

namespace arbitro::web {

/// Like format_long_duration(), but with the word for days translated. The other units are symbols.
views::Value long_duration(Milliseconds duration);

}  // namespace arbitro::web
