// The files of assets/, which the build embeds.
#pragma once

#include <string_view>

namespace arbitro::report {

std::string_view page_css();
std::string_view tables_js();

}  // namespace arbitro::report
