#include "exporting/statement_conversion.hpp"

#include "base/text/text.hpp"
#include "booklet/document.hpp"
#include "booklet/printing.hpp"
#include "typesetting/samples.hpp"

namespace arbitro::exporting {

void rasterise_pictures(const Plan& plan, const Path& file,
                        std::map<std::string, engine::File>& pictures, std::string& text) {
  engine::Engine& engine = plan.jury.engine();
  std::map<std::string, engine::File> converted;
  for (const auto& [name, picture] : pictures) {
    if (!lower_case(name).ends_with(".svg")) {
      converted[name] = picture;
      continue;
    }
    engine::Action action;
    action.command = {"--zoom=2", "--background-color=white", "picture.svg"};
    action.inputs["picture.svg"] = engine.store().put(picture);
    const std::string png = Path(name).replace_extension().native() + "-svg.png";
    converted[png] =
        typesetting::run_tool(typesetting::rsvg_convert, action, file, engine).standard_output;
    text = replace_all(text, name, png);
  }
  pictures = std::move(converted);
}

std::string converted_text(const Plan& plan, const Path& file,
                           const typesetting::RenderedStatement& statement,
                           typesetting::Format format) {
  engine::Engine& engine = plan.jury.engine();
  std::string html = replace_all(statement.html, "<x-equation type=\"display\">",
                                 "<code class=\"display-formula\">");
  html = replace_all(replace_all(html, "<x-equation>", "<code class=\"formula\">"), "</x-equation>",
                     "</code>");
  engine::Action action;
  action.command = {"--from=html-auto_identifiers",
                    format == typesetting::Format::latex ? "--to=latex" : "--to=gfm",
                    "--no-highlight", "--wrap=preserve", "--lua-filter=statement.lua"};
  action.inputs["statement.lua"] =
      engine.store().put(read_file(plan.options.bundle / "adapters/statement.lua", mebibyte));
  action.standard_input = engine.store().put(html);
  const engine::File text =
      typesetting::run_tool(typesetting::pandoc, action, file, engine).standard_output;
  return replace_all(text.read(text.size()), "\\tightlist\n", "");
}

std::string pdf_of(const Plan& plan, const std::string& language) {
  for (const auto& form : typesetting::statements_in(plan.problem, language)) {
    if (form.format == typesetting::Format::pdf) return read_file(form.path, gibibyte);
  }
  booklet::require_browser();
  Progress silent;
  std::vector<Diagnostic> warnings;
  Problem shown = plan.problem;
  typesetting::withhold_scored_answers(shown);
  grading::JuryPrograms jury(shown, plan.jury.compiler(), plan.jury.library());
  booklet::Booklet book;
  book.chapters.push_back(booklet::make_chapter(jury, {language, false}, silent, warnings));
  for (const Diagnostic& warning : warnings) plan.losses.warn(warning.message, warning.remedy);
  book.title = book.chapters[0].title;
  book.language = language;
  // A lone statement needs no cover.
  const std::string html = replace_all(booklet::html_of(book, plan.options.katex), "</head>",
                                       "<style>.cover { display: none }</style></head>");
  return booklet::printed_to_pdf(html, plan.jury.engine().store().scratch());
}

}  // namespace arbitro::exporting
