// Text for a terminal. Whatever passes through here is made printable first.
#pragma once

#include <string>
#include <vector>

#include "model/verdict.hpp"

namespace arbitro::report {

enum class Tone { plain, good, doubtful, bad, faint, strong };

Tone tone_of(Verdict verdict);

struct Palette {
  bool coloured = false;

  std::string paint(std::string_view text, Tone tone = Tone::plain) const;
};

class Table {
 public:
  struct Cell {
    std::string text;
    Tone tone = Tone::plain;
  };

  /// `alignments` has 'l' or 'r' for each column.
  Table(const std::vector<std::string>& headings, std::string alignments);

  void add(std::vector<Cell> row) { rows_.push_back(std::move(row)); }
  std::string render(const Palette& palette) const;

 private:
  std::string alignments_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace arbitro::report
