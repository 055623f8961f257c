#include "report/gradebook_html.hpp"

namespace arbitro {

std::string to_html(const Gradebook& /*gradebook*/) { return ""; }
std::string to_html(const Feedback& /*feedback*/) { return ""; }

}  // namespace arbitro
