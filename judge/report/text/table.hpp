// Colours and tables for a terminal. All text goes through printable(), so that untrusted text
// cannot send control sequences to the terminal.
#pragma once

#include <string>
#include <vector>

#include "model/verdict.hpp"

namespace arbitro::report {

/// The colour or weight of a piece of terminal text.
enum class TextStyle { plain, good, doubtful, bad, faint, strong };

TextStyle text_style_of(Verdict verdict);

struct Palette {
  bool coloured = false;

  std::string paint(std::string_view text, TextStyle style = TextStyle::plain) const;
};

class Table {
 public:
  struct Cell {
    std::string text;
    TextStyle style = TextStyle::plain;
  };

  /// `alignments` has one letter per column: 'l' for left or 'r' for right.
  Table(const std::vector<std::string>& headings, std::string alignments);

  void add(std::vector<Cell> row) { rows_.push_back(std::move(row)); }
  std::string render(const Palette& palette) const;

 private:
  std::string alignments_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace arbitro::report
