// Draws a grid of square cells as an SVG, with numbered rows and columns, and captions below.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "svg_text.hpp"

namespace arbitro {

// A position in the grid. The top left cell is row 0, column 0.
struct GridCell {
  int row;
  int column;
};

// The line styles for a side of a cell. The styles differ in width or dash pattern, so colour is
// not the only way to tell them apart.
enum class Stroke { border, hint, chosen, faulty };

inline constexpr int pastel_count = 12;

// Returns a light background colour on which labels are legible. The colours repeat after
// `pastel_count` indices.
inline std::string_view pastel(int index) {
  constexpr std::array<const char*, pastel_count> colours{
      "#fde3a7", "#bfe0f5", "#cdebc5", "#e3d0f2", "#fbd0c4", "#b8e8e0",
      "#f3f0b0", "#f9d0e6", "#c9d0f7", "#e4d5c0", "#dde3e8", "#fcc896"};
  return colours[index % pastel_count];
}

// Builds the SVG picture of a grid. At most `window` rows and columns are shown, and drawing on a
// cell outside that part has no effect.
//
// Text is escaped, so it may contain any bytes. Colours and paths are not escaped, so they must
// never come from a contestant's output.
class GridPicture {
 public:
  static constexpr int window = 20;
  static constexpr int cell_size = 40;
  static constexpr std::string_view ink = "#1f2937";
  static constexpr std::string_view blue = "#1d4ed8";
  static constexpr std::string_view red = "#c81e1e";

  // `origin` is the number printed for the first row and column, usually 0 or 1. A grid larger than
  // `window` is cropped to the part around `focus`.
  GridPicture(std::string_view title, int rows, int columns, int origin, GridCell focus = {})
      : title_(detail::to_xml(title, 200)),
        origin_(origin),
        rows_(std::min(rows, window)),
        columns_(std::min(columns, window)),
        first_{std::clamp(focus.row - window / 2, 0, rows - rows_),
               std::clamp(focus.column - window / 2, 0, columns - columns_)} {
    if (rows_ == rows && columns_ == columns) return;
    caption("Showing rows " + describe_range(first_.row, rows_) + " and columns " +
            describe_range(first_.column, columns_) + " of " + number(rows) + " x " +
            number(columns) + ".");
  }

  // Returns the visible cells in reading order. There are at most `window` * `window` of them, so
  // looping over them is fast however large the grid is.
  std::vector<GridCell> cells() const {
    std::vector<GridCell> shown;
    for (int row = first_.row; row < first_.row + rows_; ++row) {
      for (int i = 0; i < columns_; ++i) shown.push_back({row, first_.column + i});
    }
    return shown;
  }

  void fill(GridCell cell, std::string_view colour) {
    if (shows(cell)) fills_[std::string(colour)] += move_to(cell) + "h40v40h-40z";
  }

  // Writes `text` in the centre of a cell. Text longer than three characters is truncated.
  void label(GridCell cell, std::string_view text, std::string_view colour = ink) {
    if (!shows(cell)) return;
    labels_[std::string(colour)] +=
        text_at(x_of(cell) + 20, y_of(cell) + 25, detail::to_xml(text, 3));
  }

  // Draws a filled SVG path on top of the edges and earlier shapes. The path starts at the cell's
  // centre and must use only relative commands. For example, "m-5-5h10v10h-10z" is a centred square
  // of 10 pixels.
  void shape(GridCell cell, std::string_view path, std::string_view colour) {
    if (shows(cell)) shapes_ += filled_path(move_to(cell, 20) + std::string(path), colour);
  }

  // Draws the side shared by the adjacent cells `a` and `b`, replacing any stroke drawn there
  // before. One of the two cells may lie outside the grid.
  void edge(GridCell a, GridCell b, Stroke stroke = Stroke::border) {
    if (!shows(a) && !shows(b)) return;
    const GridCell later{std::max(a.row, b.row), std::max(a.column, b.column)};
    const bool upright = a.row == b.row;
    edges_[upright ? Edge{true, x_of(later), y_of(later)} : Edge{false, y_of(later), x_of(later)}] =
        stroke;
  }

  // Draws a border between every two adjacent cells for which `group_of(GridCell)` returns
  // different values. `group_of` is also called for the cells just outside the grid.
  template <class GroupOf>
  void outline(GroupOf group_of) {
    for (const GridCell cell : cells()) {
      const auto [row, column] = cell;
      for (const GridCell next : {GridCell{row - 1, column}, GridCell{row + 1, column},
                                  GridCell{row, column - 1}, GridCell{row, column + 1}}) {
        if (group_of(cell) != group_of(next)) edge(cell, next);
      }
    }
  }

  // Marks the cell where a rule is broken with a red ring and a small cross. The mark leaves the
  // cell's sides visible.
  void mark(GridCell cell) {
    if (!shows(cell)) return;
    const std::string corner = move_to(cell);
    marks_ +=
        "<g class='mark'>" +
        stroked_path(corner + "m4 20a16 16 0 0 0 32 0a16 16 0 0 0-32 0", red, "stroke-width='3'") +
        filled_path(corner + "m27 5a8 8 0 0 0 16 0a8 8 0 0 0-16 0", red) +
        stroked_path(corner + "m32 2l6 6m0-6l-6 6", "#fff", "stroke-width='2'") + "</g>\n";
  }

  // Draws diagonal stripes on a cell, to show that the cell is involved in a broken rule.
  void hatch(GridCell cell) {
    if (shows(cell)) hatching_ += move_to(cell) + "m20 0l-20 20m0 20l40-40m0 20l-20 20";
  }

  // caption() and complain() each add a paragraph below the grid. Complaints are shown before the
  // captions, in bold red.
  void caption(std::string_view text) { captions_.emplace_back(text); }
  void complain(std::string_view text) { complaints_.emplace_back(text); }

  std::string svg() const {
    const bool has_text = !captions_.empty() || !complaints_.empty();
    const int width = std::max(columns_ * cell_size + 2 * margin, has_text ? 480 : 0);
    int y = rows_ * cell_size + margin + 18;
    std::string text;
    for (const std::string& complaint : complaints_) text += paragraph(complaint, true, width, y);
    for (const std::string& caption : captions_) text += paragraph(caption, false, width, y);
    const std::string height = number(y + 6);
    const std::string size = "width='" + number(width) + "' height='" + height + "'";
    return "<svg xmlns='http://www.w3.org/2000/svg' " + size + " viewBox='0 0 " + number(width) +
           " " + height + "' role='img'>\n<title>" + title_ + "</title>\n<rect " + size +
           " rx='10' fill='#fff'/>\n<g transform='translate(" +
           number((width - columns_ * cell_size) / 2) + " " + number(margin) +
           ")' font-family='sans-serif' font-size='15' text-anchor='middle' "
           "stroke-linecap='round' stroke-linejoin='round'>\n" +
           draw_numbers() + draw_cells() + "</g>\n" + text + "</svg>\n";
  }

 private:
  // Identifies a side of a cell in pixels: (true, x, top y) for a vertical side, and (false, y,
  // left x) for a horizontal side.
  using Edge = std::tuple<bool, int, int>;

  static constexpr int margin = 44;

  static std::string number(int value) { return std::to_string(value); }

  static std::string text_at(int x, int y, const std::string& xml) {
    return "<text x='" + number(x) + "' y='" + number(y) + "'>" + xml + "</text>";
  }

  static std::string filled_path(const std::string& path, std::string_view colour) {
    return "<path fill='" + std::string(colour) + "' d='" + path + "'/>\n";
  }

  static std::string stroked_path(const std::string& path, std::string_view colour,
                                  const std::string& style) {
    if (path.empty()) return "";
    return "<path fill='none' stroke='" + std::string(colour) + "' " + style + " d='" + path +
           "'/>\n";
  }

  // Returns the SVG for a wrapped paragraph that starts at height `y`, and advances `y` past the
  // paragraph. The font is monospaced, so that counting characters is enough to make the lines fit.
  static std::string paragraph(std::string_view text, bool stands_out, int width, int& y) {
    constexpr int character_width = 8;
    std::string lines;
    for (const std::string& line : detail::wrap_as_xml(text, (width - 40) / character_width, 12)) {
      y += 18;
      lines += text_at(20, y - 4, line);
    }
    y += 6;
    const std::string style = stands_out ? "font-weight='bold' fill='" + std::string(red) + "'"
                                         : "fill='" + std::string(ink) + "'";
    return "<g font-family='monospace' font-size='13' xml:space='preserve' " + style + ">" + lines +
           "</g>\n";
  }

  bool shows(GridCell cell) const {
    return cell.row >= first_.row && cell.row < first_.row + rows_ &&
           cell.column >= first_.column && cell.column < first_.column + columns_;
  }

  int x_of(GridCell cell) const { return (cell.column - first_.column) * cell_size; }
  int y_of(GridCell cell) const { return (cell.row - first_.row) * cell_size; }

  std::string move_to(GridCell cell, int inset = 0) const {
    return "M" + number(x_of(cell) + inset) + " " + number(y_of(cell) + inset);
  }

  std::string describe_range(int first, int count) const {
    return number(first + origin_) + " to " + number(first + count - 1 + origin_);
  }

  std::string draw_numbers() const {
    std::string svg = "<g font-size='12' fill='#5b6472'>";
    for (int i = 0; i < columns_; ++i) {
      svg += text_at(i * cell_size + 20, -12, number(first_.column + i + origin_));
    }
    svg += "<g text-anchor='end'>";
    for (int i = 0; i < rows_; ++i) {
      svg += text_at(-10, i * cell_size + 24, number(first_.row + i + origin_));
    }
    return svg + "</g></g>\n";
  }

  std::string grid_lines() const {
    std::string path;
    for (int i = 0; i <= rows_; ++i) {
      path += "M0 " + number(i * cell_size) + "h" + number(columns_ * cell_size);
    }
    for (int i = 0; i <= columns_; ++i) {
      path += "M" + number(i * cell_size) + " 0v" + number(rows_ * cell_size);
    }
    return path;
  }

  std::string edges_of(Stroke wanted) const {
    std::string path;
    Edge continuation{false, -1, -1};
    for (const auto& [edge, stroke] : edges_) {
      if (stroke != wanted) continue;
      const auto [upright, line, start] = edge;
      if (edge != continuation) {
        path += "M" + number(upright ? line : start) + " " + number(upright ? start : line);
      }
      path += upright ? "v40" : "h40";
      continuation = {upright, line, start + cell_size};
    }
    return path;
  }

  std::string draw_cells() const {
    std::string svg;
    for (const auto& [colour, path] : fills_) svg += filled_path(path, colour);
    svg += stroked_path(grid_lines(), ink, "opacity='.14'");
    svg += stroked_path(hatching_, red, "class='hatch' stroke-width='2' opacity='.45'");
    svg += stroked_path(edges_of(Stroke::border), ink, "stroke-width='3'");
    svg += stroked_path(edges_of(Stroke::hint), blue, "stroke-width='3' stroke-dasharray='4 6'");
    svg += stroked_path(edges_of(Stroke::chosen), blue, "stroke-width='7'");
    svg += stroked_path(edges_of(Stroke::faulty), red, "stroke-width='9'");
    for (const auto& [colour, text] : labels_) svg += "<g fill='" + colour + "'>" + text + "</g>\n";
    return svg + marks_ + shapes_;
  }

  std::string title_;
  int origin_;
  int rows_;  // rows_, columns_ and first_ describe the visible part of the grid.
  int columns_;
  GridCell first_;
  // Maps each colour to the SVG path that is filled with it.
  std::map<std::string, std::string> fills_;
  std::map<std::string, std::string> labels_;  // Maps each colour to its <text> elements.
  std::map<Edge, Stroke> edges_;
  std::string hatching_;
  std::string shapes_;
  std::string marks_;
  std::vector<std::string> captions_;
  std::vector<std::string> complaints_;
};

}  // namespace arbitro
