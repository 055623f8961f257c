#include "formats/polygon/points_info.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/lines.hpp"

namespace arbitro::formats {

void refuse_points_info(const Problem& problem) {
  for (const auto* program : {&problem.checker, &problem.interactor}) {
    if (!*program) continue;
    const Path& file = (*program)->files[0];
    const std::string text = document_text(read_file(file, 32 * mebibyte));
    // A source with a copy of testlib in it has the function whether or not it is used.
    if (contains(text, "void quitpi(")) continue;
    for_each_line(text, [&](std::string_view line, int number) {
      const std::string_view code = line.substr(0, std::min(line.find("//"), line.find('#')));
      if (!contains(code, "quitpi(") && !contains(code, "points points_info=")) return;
      throw PackageError(Diagnostic{
          file, number, "quitpi() gives a text in place of points, which is not supported",
          "give the test's points with quitp()"});
    });
  }
}

}  // namespace arbitro::formats
