#include "web/pages/statement_view.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/handout_assets.hpp"
#include "db/files.hpp"
#include "statements/markdown.hpp"
#include "statements/sanitizer.hpp"
#include "web/addresses.hpp"
#include "web/pages/language_choice.hpp"
#include "web/pages/page_parts.hpp"

namespace arbitro::web {
namespace {

using Statement = contest::Handout::Statement;

constexpr Bytes largest_shown_sample = 4 * kibibyte;
constexpr std::size_t most_shown_samples = 10;

const Statement& chosen_statement(const Visit& visit, const std::vector<Statement>& statements) {
  std::vector<std::string> wanted{visit.query.value("lang"), visit.request.cookie(statement_cookie),
                                  visit.request.cookie(language_cookie)};
  for (const std::string& entry : split(visit.request.header("accept-language"), ','))
    wanted.push_back(
        lower_case(trim(std::string_view(entry).substr(0, entry.find_first_of("-;")))));
  // If the default statement has no declared language, it may already be in the reader's preferred
  // language. So look no further than the language of the pages, if the reader chose one, or else
  // the browser's first choice.
  if (statements[0].language.empty())
    wanted.resize(std::min<std::size_t>(wanted.size(), wanted[2].empty() ? 4 : 3));
  for (const std::string& language : wanted) {
    const auto found = std::ranges::find(statements, language, &Statement::language);
    if (!language.empty() && found != statements.end()) return *found;
    if (language == "default") break;
  }
  return statements[0];
}

views::List language_tabs(const SiteProblem& problem, const Statement& chosen) {
  const std::vector<Statement>& statements = problem.handout().statements;
  if (statements.size() < 2) return {};
  return views::list_of(statements, [&](const Statement& statement) {
    const std::string code = statement.language.empty() ? "default" : statement.language;
    return views::joined(
        link_values(address_with(address_of(problem), {}, "lang", code), &statement == &chosen),
        {{"code", statement.language}});
  });
}

/// Returns the statement as safe HTML, or nullopt if it is not shown as part of the page.
std::optional<std::string> html_of(const Visit& visit, const SiteProblem& problem,
                                   const Statement& statement) {
  const bool is_markdown = statement.kind == Statement::Kind::markdown;
  if (!is_markdown && !contest::is_rendered_latex(statement)) return std::nullopt;
  const std::string text = db::read_asset(visit.database(), statement.file);
  const std::string files = files_address(problem);
  if (is_markdown) return statements::markdown_to_html(text, files);
  return statements::sanitized(text,
                               [&](std::string_view url) { return files + std::string(url); });
}

views::Values statement_values(const Visit& visit, const SiteProblem& problem) {
  const Statement& statement = chosen_statement(visit, problem.handout().statements);
  const std::optional<std::string> shown = html_of(visit, problem, statement);
  const std::string html = shown.value_or("");
  return {{"translations", language_tabs(problem, statement)},
          {"code", statement.language},
          {"text", views::Markup{html}},
          {"has_formulas", contains(html, "<x-equation")},
          {"is_pdf", statement.kind == Statement::Kind::pdf},
          {"is_download", statement.kind == Statement::Kind::other && !shown},
          {"address", address_of(problem, statement.file)}};
}

/// Returns the values for site/parts/sample, which are absent if the file is empty.
views::Value sample_file(const Visit& visit, const SiteProblem& problem,
                         const contest::Asset& file) {
  if (file.size == 0) return {};
  const bool is_too_long = file.size > largest_shown_sample;
  return views::Values{
      {"address", address_of(problem, file)},
      {"label", file.name},
      {"size", views::decimal(format_bytes(file.size))},
      {"is_too_long", is_too_long},
      {"text", is_too_long ? "" : clean_text(db::read_asset(visit.database(), file))}};
}

template <typename Sample>
std::span<const Sample> first_samples(const std::vector<Sample>& samples) {
  return std::span(samples).first(std::min(samples.size(), most_shown_samples));
}

}  // namespace

views::Values statement_view(const Visit& visit, const SiteProblem& problem) {
  const contest::Handout& handout = problem.handout();
  const auto file = [&](const contest::Asset& asset) { return sample_file(visit, problem, asset); };
  const auto sample = [&](const contest::Handout::Sample& one) {
    return views::Values{{"input", file(one.input)}, {"answer", file(one.answer)}};
  };
  const auto interaction = [&](const contest::Asset& one) {
    return views::Values{{"dialogue", file(one)}};
  };
  return {
      {"statement", handout.statements.empty() ? views::Value() : statement_values(visit, problem)},
      {"has_samples", !handout.samples.empty() || !handout.interactions.empty()},
      {"samples", views::list_of(first_samples(handout.samples), sample)},
      {"interactions", views::list_of(first_samples(handout.interactions), interaction)},
      {"has_more_samples",
       std::max(handout.samples.size(), handout.interactions.size()) > most_shown_samples}};
}

}  // namespace arbitro::web
