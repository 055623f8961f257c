// Reads points and checks polygons, by the conventions of list_checks.hpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "any_reader.hpp"
#include "lattice_point.hpp"
#include "list_checks.hpp"

namespace arbitro {

// Reads `count` lines "x y", with both coordinates from `low` to `high` inclusive.
template <class Reader>
std::vector<Point> read_points(Reader& reader, long long count, long long low, long long high) {
  std::vector<Point> points;
  detail::read_items(reader, "point", count, [&](long long /*index*/) {
    const long long x = reader.read_integer("x", low, high);
    detail::read_space_if_strict(reader);
    const long long y = reader.read_integer("y", low, high);
    detail::read_newline_if_strict(reader);
    points.push_back({x, y});
  });
  return points;
}

// Requires the vertices of a convex polygon in counterclockwise order, with no three on a line. The
// coordinates must be at most 10^9 in magnitude.
template <class Reader>
void require_convex(const Reader& reader, std::string_view name,
                    const std::vector<Point>& polygon) {
  for (const Point point : polygon) {
    if (std::min(point.x, point.y) < -detail::max_coordinate ||
        std::max(point.x, point.y) > detail::max_coordinate)
      throw std::invalid_argument("require_convex: a coordinate exceeds 10^9 in magnitude");
  }
  const std::size_t size = polygon.size();
  if (size < 3) detail::reject(reader, std::string(name) + " has fewer than 3 points");
  int full_turns = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const auto refuse = [&](const char* fault) {
      detail::reject(reader, std::string(name) + fault + " at point " + std::to_string(i + 1) +
                                 ", " + detail::describe_value(polygon[i]));
    };
    const Point before = detail::difference(polygon[i], polygon[(i + size - 1) % size]);
    const Point after = detail::difference(polygon[(i + 1) % size], polygon[i]);
    const long long turn = detail::cross(before, after);
    if (turn <= 0) refuse(turn < 0 ? " turns clockwise" : " has no corner");
    if (!detail::points_up(before) && detail::points_up(after) && ++full_turns > 1)
      refuse(" winds round a second time");
  }
}

}  // namespace arbitro
