#include "views/escaping.hpp"

#include "base/text/prose.hpp"

namespace arbitro::views {

std::string escape_html(std::string_view bytes) {
  std::string escaped;
  for (const char byte : printable_prose(bytes)) {
    switch (byte) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      case '\'':
        escaped += "&#39;";
        break;
      default:
        escaped += byte;
    }
  }
  return escaped;
}

}  // namespace arbitro::views
