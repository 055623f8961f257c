#include "web/statement_view.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "db/files.hpp"
#include "statements/markdown.hpp"
#include "web/addresses.hpp"
#include "web/page_parts.hpp"

namespace arbitro::web {
namespace {

using Statement = contest::Handout::Statement;

constexpr Bytes largest_shown_sample = 4 * kibibyte;
constexpr std::size_t most_shown_samples = 10;

const Statement& chosen_statement(const Visit& visit, const std::vector<Statement>& statements) {
  std::vector<std::string> wanted{visit.query.value("lang"),
                                  visit.request.cookie(statement_cookie)};
  for (const std::string& entry : split(visit.request.header("accept-language"), ','))
    wanted.push_back(
        lower_case(trim(std::string_view(entry).substr(0, entry.find_first_of("-;")))));
  // If the default statement has no declared language, it may already be in the browser's preferred
  // language. So ignore the browser's other languages, and keep only the first three entries: the
  // query, the cookie and the browser's first choice.
  if (statements[0].language.empty()) wanted.resize(std::min<std::size_t>(wanted.size(), 3));
  for (const std::string& language : wanted) {
    const auto found = std::ranges::find(statements, language, &Statement::language);
    if (!language.empty() && found != statements.end()) return *found;
    if (language == "default") break;
  }
  return statements[0];
}

report::Html language_tabs(const SiteProblem& problem, const Statement& chosen) {
  const std::vector<Statement>& statements = problem.handout().statements;
  if (statements.size() < 2) return {};
  report::Html links;
  for (const Statement& statement : statements) {
    const std::string code = statement.language.empty() ? "default" : statement.language;
    links += menu_link(address_of(problem) + "?lang=" + percent_encoded(code),
                       statement.language.empty()
                           ? "Original"
                           : report::markup(R"(<span data-language="{0}">{0}</span>)", code),
                       &statement == &chosen);
  }
  return tab_row("Language of the statement", links);
}

report::Html text_of(const Visit& visit, const SiteProblem& problem, const Statement& statement) {
  const std::string address = address_of(problem, statement.file);
  if (statement.kind == Statement::Kind::markdown)
    return report::Html::trusted(statements::markdown_to_html(
        db::read_asset(visit.database(), statement.file), address_of(problem) + "/files/"));
  if (statement.kind == Statement::Kind::other)
    return report::markup("<p>{}</p>", link(address, "Download the statement"));
  return report::markup(R"(<p>{}</p><iframe class="pdf" title="The statement" src="{}"></iframe>)",
                        link(address, "Open the statement as a PDF"), address);
}

report::Html sample_panel(const Visit& visit, const SiteProblem& problem, const char* name,
                          const contest::Asset& file) {
  if (file.size == 0) return {};
  const report::Html text =
      file.size <= largest_shown_sample
          ? report::preformatted(clean_text(db::read_asset(visit.database(), file)))
          : report::markup(R"(<p class="nothing">{}: too long to show</p>)",
                           format_bytes(file.size));
  return report::markup(R"(<figure class="input"><figcaption>{} {}</figcaption>{}</figure>)", name,
                        link(address_of(problem, file), file.name), text);
}

report::Html interactions_of(const Visit& visit, const SiteProblem& problem) {
  const auto& interactions = problem.handout().interactions;
  if (interactions.empty()) return {};
  report::Html panels = faint("Your program reads the lines marked <, and writes those marked >.");
  for (std::size_t index = 0; index < std::min(interactions.size(), most_shown_samples); ++index) {
    panels += report::markup(R"(<div class="panels">{}</div>)",
                             sample_panel(visit, problem, "Interaction", interactions[index]));
  }
  if (interactions.size() > most_shown_samples)
    panels += faint("The rest are in the zip of the samples.");
  return panels;
}

report::Html samples_of(const Visit& visit, const SiteProblem& problem) {
  const auto& samples = problem.handout().samples;
  report::Html panels;
  for (std::size_t index = 0; index < std::min(samples.size(), most_shown_samples); ++index) {
    panels += report::markup(R"(<div class="panels">{}{}</div>)",
                             sample_panel(visit, problem, "Input", samples[index].input),
                             sample_panel(visit, problem, "Answer", samples[index].answer));
  }
  if (samples.size() > most_shown_samples)
    panels += faint("The rest are in the zip of the samples.");
  return report::section("Public tests", panels + interactions_of(visit, problem));
}

}  // namespace

report::Html statement_view(const Visit& visit, const SiteProblem& problem) {
  const std::vector<Statement>& statements = problem.handout().statements;
  if (statements.empty())
    return faint("This problem has no statement here.") + samples_of(visit, problem);
  const Statement& statement = chosen_statement(visit, statements);
  return language_tabs(problem, statement) +
         report::markup(R"(<article class="statement" lang="{}" dir="auto">{}</article>)",
                        statement.language, text_of(visit, problem, statement)) +
         samples_of(visit, problem);
}

}  // namespace arbitro::web
