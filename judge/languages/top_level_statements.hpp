// Current C# lets a program consist of bare statements, and that is how its project templates
// begin. Mono's compiler predates this, so such a program is put inside a Main method for it.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::languages {

/// Returns the source with everything after its `using` directives inside a Main method, and with
/// the directives that a current project implies. Line numbers stay the same.
std::string with_main_method(std::string_view source);

}  // namespace arbitro::languages
