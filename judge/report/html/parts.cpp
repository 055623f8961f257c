#include "report/html/parts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace arbitro::report {

StatusColour status_colour_of(Verdict verdict) {
  if (verdict == Verdict::AC) return StatusColour::good;
  if (verdict == Verdict::PA) return StatusColour::doubtful;
  if (verdict == Verdict::JE) return StatusColour::unknown;
  return verdict == Verdict::SKIP ? StatusColour::plain : StatusColour::bad;
}

const char* class_of(StatusColour colour) {
  constexpr std::array names{"plain", "good", "doubtful", "bad", "unknown"};
  return names[static_cast<std::size_t>(colour)];
}

const char* name_in_words(Verdict verdict) {
  constexpr std::array<const char*, verdict_names.size()> names{
      "Accepted",        "Partly right", "Wrong answer",     "Too slow",    "Too much memory",
      "Too much output", "Crashed",      "Does not compile", "Judge error", "Not run"};
  return names[static_cast<std::size_t>(verdict)];
}

Html badge(const Html& label, StatusColour colour) {
  return markup(R"(<span class="badge {}">{}</span>)", class_of(colour), label);
}

Html badge(Verdict verdict) {
  return markup(R"(<abbr class="badge {}" title="{}">{}</abbr>)",
                class_of(status_colour_of(verdict)), name_in_words(verdict), to_string(verdict));
}

Html badge_in_words(Verdict verdict) {
  return badge(name_in_words(verdict), status_colour_of(verdict));
}

std::string title_or(const std::string& title, const std::string& name) {
  return title.empty() ? name : title;
}

Html masthead(const std::string& kind, const std::string& title, const Html& detail,
              const Html& result) {
  return markup(R"(<header class="masthead"><div><p class="kind">{}</p><h1>{}</h1>)"
                R"(<p class="faint">{}</p></div><div class="result">{}</div></header>)",
                kind, title, detail, result);
}

Html large_score(const Score& score, const Score& maximum) {
  return markup(R"(<p class="score">{}<small>{}</small></p>)", score.rounded(),
                maximum == 0 ? " points" : " / " + maximum.rounded());
}

Html unknown_score() {
  return markup(R"(<p class="score"><small>Score not known yet</small></p>)");
}

Html meter(double share, StatusColour colour) {
  return markup(
      R"(<span class="meter {}" aria-hidden="true"><span style="width:{}%"></span></span>)",
      class_of(colour), std::round(100 * std::clamp(share, 0.0, 1.0)));
}

Html notice(StatusColour colour, const Html& heading, const Html& body) {
  return markup("<div class=\"notice {}\"><strong>{}</strong>{}</div>\n", class_of(colour), heading,
                body);
}

Html preformatted(const Html& text) {
  // Browsers drop a newline directly after <pre>. Add one, so that the text keeps its own.
  return text.empty() ? Html() : markup("<pre tabindex=\"0\">\n{}</pre>", text);
}

Html section(const Html& heading, const Html& body) {
  return body.empty() ? Html() : markup("<section><h2>{}</h2>\n{}</section>\n", heading, body);
}

Html subsection(const Html& heading, const Html& body) {
  return body.empty() ? Html() : markup("<h3>{}</h3>\n{}\n", heading, body);
}

Html disclosure(const Html& summary, const Html& body, bool open) {
  if (body.empty()) return {};
  return markup("<details{}><summary>{}</summary>{}</details>\n", open ? " open" : "", summary,
                body);
}

HtmlTable::HtmlTable(std::string name, const std::vector<Html>& headings, std::string alignments)
    : name_(std::move(name)), alignments_(std::move(alignments)) {
  for (std::size_t i = 0; i < headings.size(); ++i)
    headings_ += markup(R"(<th scope="col" class="{}">{}</th>)", class_of_column(i), headings[i]);
}

const char* HtmlTable::class_of_column(std::size_t column) const {
  if (alignments_.at(column) == 'w') return "prose";
  return alignments_[column] == 'r' ? "number" : "word";
}

void HtmlTable::add(const std::vector<Html>& cells, StatusColour colour) {
  Html row = markup(R"(<th scope="row" class="{}">{}</th>)", class_of_column(0), cells.at(0));
  for (std::size_t i = 1; i < cells.size(); ++i)
    row += markup(R"(<td class="{}">{}</td>)", class_of_column(i), cells[i]);
  rows_ += colour == StatusColour::plain
               ? markup("<tr>{}</tr>\n", row)
               : markup("<tr class=\"marked {}\">{}</tr>\n", class_of(colour), row);
}

Html HtmlTable::render() const {
  if (rows_.empty()) return {};
  return markup(R"(<div class="scroll" role="region" aria-label="{}" tabindex="0">)"
                "<table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>\n",
                name_, headings_, rows_);
}

}  // namespace arbitro::report
