#include "booklet/document.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "typesetting/choice.hpp"
#include "views/embedded.hpp"
#include "views/template.hpp"

namespace arbitro::booklet {
namespace {

/// Returns KaTeX's script, and its stylesheet with the fonts embedded.
views::Values katex_values(const Path& folder) {
  if (!exists(folder / "katex.min.js"))
    throw UsageError("a booklet with formulas needs KaTeX; install libjs-katex");
  std::string stylesheet = read_file(folder / "katex.min.css", mebibyte);
  for (const std::string& font : file_names_in(folder / "fonts")) {
    if (!font.ends_with(".woff2")) continue;
    stylesheet = replace_all(stylesheet, "url(fonts/" + font + ")",
                             "url(data:font/woff2;base64," +
                                 base64_of(read_file(folder / "fonts" / font, mebibyte)) + ")");
  }
  return {{"stylesheet", views::Markup{stylesheet}},
          {"script", views::Markup{read_file(folder / "katex.min.js", 4 * mebibyte)}}};
}

/// Returns `text` as a CSS string, which is also safe in a <style> element.
std::string css_string(std::string_view text) {
  std::string result = "\"";
  for (const char byte : to_utf8(text)) {
    const auto code = static_cast<unsigned char>(byte);
    result +=
        is_word_byte(byte) || code > 127 ? std::string(1, byte) : fmt::format("\\{:06x}", code);
  }
  return result + '"';
}

/// Returns the rules for the paper's size, and for the heads and feet of the pages.
std::string page_rules(const Booklet& booklet, const std::string& title) {
  const bool is_a4 = booklet.paper == Paper::a4;
  std::string rules = fmt::format(
      ":root {{ --paper-height: {}; }}\n@page {{ size: {}; @bottom-left {{ content: {}; }} }}\n",
      is_a4 ? "297mm" : "11in", is_a4 ? "A4" : "letter", css_string(title));
  for (std::size_t index = 0; index < booklet.chapters.size(); ++index) {
    const Chapter& chapter = booklet.chapters[index];
    rules += fmt::format(
        "#problem-{0} {{ page: problem-{0}; }}\n"
        "@page problem-{0} {{ @top-right {{ content: {1}; }} }}\n",
        index, css_string(chapter.label + " · " + chapter.title));
  }
  return rules;
}

views::Value channel_of(const InputOutput& io, const std::string& file, const char* stream) {
  if (file.empty()) return stream;
  if (!io.or_stdio) return file;
  return views::phrase("{{file}} or {{stream}}", {{"file", file}, {"stream", stream}});
}

views::Values chapter_values(const Chapter& chapter, std::size_t index) {
  const Problem& problem = *chapter.problem;
  views::List subtasks;
  for (const Subtask& subtask : problem.subtasks) {
    subtasks.emplace_back(views::Values{
        {"name", subtask.name},
        {"points", views::decimal(rounded_subtask_score(problem, subtask.points).rounded())}});
  }
  const auto is_scored = [](const Subtask& subtask) { return subtask.points > 0; };
  if (std::ranges::count_if(problem.subtasks, is_scored) < 2) subtasks.clear();
  std::size_t number = 0;
  const auto sample = [&](const PrintedSample& one) {
    return views::Values{{"number", ++number},
                         {"sample_input", one.input},
                         {"sample_answer", one.answer},
                         {"is_dialogue", one.is_dialogue},
                         {"is_cut", one.is_cut}};
  };
  const bool runs = problem.type != TaskType::output_only;
  const views::Value none = "–";
  return {
      {"index", index},
      {"label", chapter.label},
      {"title", chapter.title},
      {"name", problem.name},
      {"code", chapter.language},
      {"time_limit",
       runs && chapter.time_limit ? views::decimal(format_duration(*chapter.time_limit)) : none},
      {"memory_limit", runs ? views::decimal(format_bytes(problem.limits.memory)) : none},
      {"total", has_unbounded_score(problem) ? none : views::decimal(max_score(problem).rounded())},
      {"is_batch", problem.type == TaskType::batch && problem.harnesses.empty()},
      {"has_grader", problem.type == TaskType::batch && !problem.harnesses.empty()},
      {"takes_outputs", !runs},
      {"has_unit_tests", problem.type == TaskType::unit_tests},
      {"is_interactive",
       problem.type == TaskType::interactive || problem.type == TaskType::communication},
      {"input", channel_of(problem.io, problem.io.input_file, "stdin")},
      {"output", channel_of(problem.io, problem.io.output_file, "stdout")},
      {"subtasks", subtasks},
      {"text", views::Markup{chapter.html}},
      {"pages", views::list_of(chapter.pages)},
      {"samples", views::list_of(chapter.samples, sample)}};
}

}  // namespace

std::string html_of(const Booklet& booklet, const Path& katex) {
  const views::PageLanguage* found =
      views::find_page_language(typesetting::without_region(booklet.language));
  const views::PageLanguage& language = found == nullptr ? views::english() : *found;
  const std::string title =
      booklet.title.empty() ? language.text_of(views::phrase("Problems")) : booklet.title;
  views::List chapters;
  bool has_formulas = false;
  for (const Chapter& chapter : booklet.chapters) {
    chapters.emplace_back(chapter_values(chapter, chapters.size()));
    has_formulas = has_formulas || contains(chapter.html, "<x-equation");
  }
  const std::string stylesheet =
      std::string(views::embedded_file("assets/booklet.css")) + page_rules(booklet, title);
  return views::render(
             "booklet",
             {{"booklet_title", title},
              {"subtitle", booklet.subtitle},
              {"stylesheet", views::Markup{stylesheet}},
              {"katex", has_formulas ? katex_values(katex) : views::Value()},
              {"script", views::Markup{std::string(views::embedded_file("assets/booklet.js"))}},
              {"problems", chapters}},
             language)
      .html;
}

}  // namespace arbitro::booklet
