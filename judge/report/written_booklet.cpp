#include "report/written_booklet.hpp"

#include "base/text/text.hpp"
#include "report/json/parts.hpp"

namespace arbitro::report {

std::string to_text(const WrittenBooklet& booklet, const Palette& palette) {
  return "wrote " + palette.paint(booklet.file) + " with " +
         counted(booklet.problems.size(), "problem") + "\n";
}

std::string to_json(const WrittenBooklet& booklet) {
  const auto entry = [](const WrittenBooklet::Entry& one) {
    return Json{{"label", one.label}, {"name", one.name}, {"language", one.language}};
  };
  return dump({{"format", format_version},
               {"file", booklet.file},
               {"problems", array_of(booklet.problems, entry)},
               {"warnings", booklet.warnings}});
}

}  // namespace arbitro::report
