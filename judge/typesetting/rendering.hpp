// Gives a statement in Markdown or LaTeX as HTML, with its pictures.
#pragma once

#include "typesetting/choice.hpp"
#include "typesetting/tools.hpp"

namespace arbitro::typesetting {

constexpr Bytes largest_statement = 4 * mebibyte;

struct RenderedStatement {
  std::string language;
  std::string title;  ///< Plain text. Empty if the statement gives none.
  /// Sanitised HTML without the title. Formulas are <x-equation> elements, and each relative URL
  /// starts with "./".
  std::string html;
  std::map<std::string, engine::File> pictures;  ///< By the paths in those URLs.
  std::vector<Diagnostic> warnings;              ///< They name all that was left out.
};

/// Renders a file in Markdown or LaTeX. Throws UnreadableStatement.
RenderedStatement render_statement(const Problem& problem, const StatementFile& file,
                                   engine::Engine& engine);

/// Renders the problem's statement in `language`, or else its default statement. Returns nullopt if
/// that is not in Markdown or LaTeX. Throws UnreadableStatement.
std::optional<RenderedStatement> render_statement_in(const Problem& problem,
                                                     const std::string& language,
                                                     engine::Engine& engine);

/// Returns the text of a Markdown statement, with the problem's constants filled in.
std::string markdown_of(const Problem& problem, const Path& file);

}  // namespace arbitro::typesetting
