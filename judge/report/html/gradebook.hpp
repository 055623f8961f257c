// Renders the teacher's gradebook page and the students' feedback pages. Each page is one
// self-contained HTML file.
#pragma once

#include "model/gradebook.hpp"

namespace arbitro::report {

std::string to_html(const Gradebook& gradebook);
std::string to_html(const Feedback& feedback);

}  // namespace arbitro::report
