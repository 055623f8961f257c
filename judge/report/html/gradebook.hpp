// A gradebook's pages. Each is one file that needs nothing else.
#pragma once

#include "model/gradebook.hpp"

namespace arbitro::report {

std::string to_html(const Gradebook& gradebook);
std::string to_html(const Feedback& feedback);

}  // namespace arbitro::report
