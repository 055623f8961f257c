// Writes a booklet as one HTML file, which holds its pictures and fonts and loads nothing.
#pragma once

#include "booklet/chapter.hpp"

namespace arbitro::booklet {

enum class Paper { a4, letter };

struct Booklet {
  std::string title;  ///< If empty, a general one is used.
  std::string subtitle;
  /// The language of the booklet's own words. They are English if it has no catalogue.
  std::string language;
  Paper paper = Paper::a4;
  std::vector<Chapter> chapters;
};

/// `katex` is KaTeX's folder. Throws UsageError if there are formulas and KaTeX is missing.
std::string html_of(const Booklet& booklet, const Path& katex);

}  // namespace arbitro::booklet
