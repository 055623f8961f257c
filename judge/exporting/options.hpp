#pragma once

#include <string>

#include "base/os/files.hpp"

namespace arbitro::exporting {

enum class Target { kattis, domjudge, cms, arbitro };

struct ExportOptions {
  Target target = Target::arbitro;
  /// Makes the problem all-or-nothing: 100 points if every test is fully correct, and otherwise 0.
  bool pass_fail = false;
  /// Turns into warnings the errors about differences that could change a score.
  bool lossy = false;
  Path bundle;  ///< The folder of Arbitro's installed data.
  Path katex;   ///< KaTeX's folder, for statements in PDF.
};

}  // namespace arbitro::exporting
