#include "report/html/html.hpp"

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "report/html/assets.hpp"

namespace arbitro::report {

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char byte : printable(text)) {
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

Html picture_of(std::string_view svg, const std::string& description) {
  if (svg.empty()) return {};
  return markup(R"(<img class="picture" alt="{}" src="data:image/svg+xml;base64,{}">)", description,
                Html::trusted(base64_of(svg)));
}

Html link_to(std::string_view path, const Html& label) {
  std::string address;
  for (const char byte : path) {
    const bool is_plain = is_word_byte(byte) || contains("-./", {&byte, 1});
    address +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return markup(R"(<a href="{}">{}</a>)", address, label);
}

std::string render(const Page& page) {
  const bool scripted = page.has_sortable_tables;
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'{}">
<title>{}</title>
<style>
{}</style>
</head>
<body>
<main>
{}
</main>
<footer>Made by Arbitro</footer>
{}</body>
</html>
)",
                     scripted ? "; script-src 'unsafe-inline'" : "", escape_html(page.title),
                     page_css(), page.body.source(),
                     scripted ? fmt::format("<script>\n{}</script>\n", tables_js()) : "");
}

}  // namespace arbitro::report
