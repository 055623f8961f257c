#include "typesetting/pdf_pages.hpp"

#include <sstream>

#include <fmt/core.h>

namespace arbitro::typesetting {
namespace {

constexpr Bytes largest_pdf = 64 * mebibyte;
constexpr int most_pages = 50;

engine::Action action_on(const Path& pdf, engine::Engine& engine) {
  engine::Action action;
  action.inputs["in.pdf"] = engine.store().put(engine::File(open_regular_file(pdf, largest_pdf)));
  return action;
}

engine::File page_as_svg(engine::Action action, int page, const Path& pdf, engine::Engine& engine) {
  const std::string number = std::to_string(page);
  action.command = {"-svg", "-f", number, "-l", number, "in.pdf", "out.svg"};
  action.outputs = {"out.svg"};
  return output_named(run_tool(pdftocairo, action, pdf, engine), "out.svg");
}

int count_pages(engine::Action action, const Path& pdf, engine::Engine& engine) {
  action.command = {"in.pdf"};
  const std::string facts = run_tool(pdfinfo, action, pdf, engine).standard_output.read(mebibyte);
  // The file's own title comes earlier, and may hold any text.
  constexpr std::string_view key = "\nPages:";
  int count = 0;
  if (const std::size_t place = facts.rfind(key); place != std::string::npos)
    std::istringstream(facts.substr(place + key.size())) >> count;
  return count;
}

}  // namespace

engine::File first_page_as_svg(const Path& pdf, engine::Engine& engine) {
  return page_as_svg(action_on(pdf, engine), 1, pdf, engine);
}

std::vector<engine::File> pages_as_svg(const Path& pdf, engine::Engine& engine) {
  const engine::Action action = action_on(pdf, engine);
  const int count = count_pages(action, pdf, engine);
  if (count < 1 || count > most_pages) {
    throw UnreadableStatement(Diagnostic{
        pdf, 0, fmt::format("this has {} pages, but a booklet takes 1 to {}", count, most_pages)});
  }
  std::vector<engine::File> pages;
  for (int page = 1; page <= count; ++page) pages.push_back(page_as_svg(action, page, pdf, engine));
  return pages;
}

}  // namespace arbitro::typesetting
