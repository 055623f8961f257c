// Test helpers that parse the SVG of a GridPicture to find out what the picture shows.
#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "grid_picture.hpp"
#include "problem_testing.hpp"
#include "random.hpp"
#include "run_checker.hpp"

namespace arbitro {

inline bool operator==(GridCell a, GridCell b) { return a.row == b.row && a.column == b.column; }

inline void PrintTo(GridCell cell, std::ostream* stream) {
  *stream << '(' << cell.row << ", " << cell.column << ')';
}

// Returns every substring of `text` that lies between an `open` and the next `close`.
inline std::vector<std::string> pieces_between(std::string_view text, std::string_view open,
                                               std::string_view close) {
  std::vector<std::string> pieces;
  for (std::size_t at = text.find(open); at != std::string_view::npos; at = text.find(open, at)) {
    at += open.size();
    pieces.emplace_back(text.substr(at, text.find(close, at) - at));
  }
  return pieces;
}

// Finds the SVG paths whose element contains `feature`, and returns the cell of each "M" (move)
// command in them. Cells are counted from the first visible cell.
inline std::vector<GridCell> cells_with(const GridPicture& picture, std::string_view feature) {
  std::vector<GridCell> cells;
  for (const std::string& path : pieces_between(picture.svg(), feature, "'/>")) {
    for (const std::string& move : pieces_between(path, "M", "M")) {
      cells.push_back({std::stoi(move.substr(move.find(' '))) / GridPicture::cell_size,
                       std::stoi(move) / GridPicture::cell_size});
    }
  }
  return cells;
}

inline std::vector<GridCell> marked_cells(const GridPicture& picture) {
  return cells_with(picture, "class='mark'");
}
inline std::vector<GridCell> hatched_cells(const GridPicture& picture) {
  return cells_with(picture, "class='hatch'");
}

// Returns the lines of text below the grid, joined by spaces and still XML-escaped.
inline std::string captions_of(const GridPicture& picture) {
  std::string text;
  for (const std::string& paragraph : pieces_between(picture.svg(), "'monospace'", "</g>")) {
    for (const std::string& line : pieces_between(paragraph, "<text", "</text>")) {
      text += (text.empty() ? "" : " ") + line.substr(line.find('>') + 1);
    }
  }
  return text;
}

// Checks that the SVG is under 100 KiB of printable ASCII, uses only known entities and elements,
// and nests its elements properly. Unescaped text that was read as markup would fail one of these
// checks.
inline testing::AssertionResult is_sound(const GridPicture& picture) {
  const std::string svg = picture.svg();
  const auto failure = [&](const std::string& what) {
    return testing::AssertionFailure() << what << " in " << svg;
  };
  const auto is_among = [](const std::string& word, std::string_view words) {
    return words.find(' ' + word + ' ') != std::string_view::npos;
  };
  if (svg.size() >= std::size_t{100} << 10) return failure("too many bytes");
  for (const char byte : svg) {
    if (byte != '\n' && (byte < ' ' || byte > '~')) return failure("a strange byte");
  }
  for (const std::string& entity : pieces_between(svg, "&", ";")) {
    if (!is_among(entity, " amp lt gt #xfffd #x2026 ")) return failure("&" + entity);
  }
  std::vector<std::string> open;
  for (const std::string& tag : pieces_between(svg, "<", ">")) {
    const std::string name = tag.substr(0, tag.find(' '));
    if (!open.empty() && name == '/' + open.back()) {
      open.pop_back();
    } else if (!is_among(name, " svg title rect g path text ")) {
      return failure("<" + tag + ">");
    } else if (tag.back() != '/') {
      open.push_back(name);
    }
  }
  return open.empty() ? testing::AssertionSuccess() : failure("an open element");
}

// Draws many randomly corrupted copies of `answer`. Checks that every picture passes is_sound(),
// and has a caption if and only if the checker finds a fault.
template <class Draw, class Check>
testing::AssertionResult agrees_on_junk(Draw draw, Check check, const std::string& input,
                                        const std::string& answer) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const std::string junk = make_junk(answer, random);
    const GridPicture picture = draw(input, junk);
    if (testing::AssertionResult sound = is_sound(picture); !sound) return sound;
    if (captions_of(picture).empty() != (check_texts(check, input, junk).points() == 1))
      return testing::AssertionFailure() << "they differ on " << junk;
  }
  return testing::AssertionSuccess();
}

}  // namespace arbitro
