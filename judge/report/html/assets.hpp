// The contents of the files in assets/, which the build embeds in the executable.
#pragma once

#include <string_view>

namespace arbitro::report {

std::string_view page_css();
std::string_view tables_js();

}  // namespace arbitro::report
