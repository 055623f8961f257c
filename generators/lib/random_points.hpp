// Generates points and convex polygons whose coordinates are integers from `low` to `high`
// inclusive. What a seed gives must never change, so nothing here uses floating point. A request
// that cannot be met throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "lattice_point.hpp"
#include "parameter_range.hpp"
#include "random.hpp"
#include "random_lists.hpp"

// This header must compile as C++17.
// NOLINTBEGIN(modernize-use-ranges)
namespace arbitro {
namespace detail {

inline void require_square(const char* function, long long low, long long high) {
  require_range(function, "low", low, -max_coordinate, max_coordinate);
  require_range(function, "high", high, low, max_coordinate);
}

// Returns the largest prime that is at most `limit`, or 1 if there is none.
inline long long prime_up_to(long long limit) {
  for (long long candidate = limit;; --candidate) {
    long long divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor != 0) ++divisor;
    if (divisor * divisor > candidate) return candidate;
  }
}

// Returns `count` steps along one axis that add up to 0, and whose positive ones add up to at most
// `width`. This is half of Valtr's method for a random convex polygon.
inline std::vector<long long> closed_steps(Random& random, int count, long long width) {
  std::vector<long long> stops(count);
  for (long long& stop : stops) stop = random.integer(0LL, width);
  std::sort(stops.begin(), stops.end());
  std::vector<long long> steps;
  long long outward = stops.front();
  long long homeward = stops.front();
  for (int i = 1; i + 1 < count; ++i) {
    const bool goes_out = random.chance(0.5);
    steps.push_back(goes_out ? stops[i] - outward : homeward - stops[i]);
    (goes_out ? outward : homeward) = stops[i];
  }
  steps.push_back(stops.back() - outward);
  steps.push_back(homeward - stops.back());
  return steps;
}

// Returns the corners of the convex polygon that has `sides`, which must add up to 0. Parallel
// sides become one, so the order in which std::sort leaves them does not matter.
inline std::vector<Point> corners_of(std::vector<Point> sides) {
  sides.erase(std::remove(sides.begin(), sides.end(), Point{0, 0}), sides.end());
  const auto comes_first = [](Point a, Point b) {
    return points_up(a) != points_up(b) ? points_up(a) : cross(a, b) > 0;
  };
  std::sort(sides.begin(), sides.end(), comes_first);
  std::vector<Point> corners;
  Point at{0, 0};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (i == 0 || comes_first(sides[i - 1], sides[i])) corners.push_back(at);
    at = {at.x + sides[i].x, at.y + sides[i].y};
  }
  return corners;
}

// Returns the shortest sides with different directions, four at a time, until there are `wanted` or
// the polygon would be wider than `width`. They are stretched to fill as much of it as they can.
inline std::vector<Point> shortest_sides(std::size_t wanted, long long width) {
  std::vector<Point> sides;
  long long used = 0;
  for (long long length = 1; sides.size() < wanted && used + length <= width; ++length) {
    for (long long y = 0; y < length && sides.size() < wanted && used + length <= width; ++y) {
      const long long x = length - y;
      if (std::gcd(x, y) != 1) continue;
      sides.insert(sides.end(), {{x, y}, {-y, x}, {-x, -y}, {y, -x}});
      used += length;
    }
  }
  for (Point& side : sides) side = {side.x * (width / used), side.y * (width / used)};
  return sides;
}

inline void move_into_square(Random& random, std::vector<Point>& points, long long low,
                             long long high) {
  Point least = points.front();
  Point most = points.front();
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  const long long right = random.integer(low - least.x, high - most.x);
  const long long up = random.integer(low - least.y, high - most.y);
  for (Point& point : points) point = {point.x + right, point.y + up};
}

}  // namespace detail

// Returns `count` independent, uniformly random points, which may coincide.
inline std::vector<Point> random_points(Random& random, int count, long long low, long long high) {
  detail::require_range("random_points", "count", count, 0, detail::max_items);
  std::vector<Point> points(count);
  for (Point& point : points) {
    point.x = random.integer(low, high);
    point.y = random.integer(low, high);
  }
  return points;
}

// Returns `count` different points, uniformly.
inline std::vector<Point> distinct_points(Random& random, int count, long long low,
                                          long long high) {
  detail::require_square("distinct_points", low, high);
  const long long side = high - low + 1;
  detail::require_range("distinct_points", "count", count, 0,
                        std::min<long long>(side * side, detail::max_items));
  std::vector<Point> points;
  for (const long long cell : distinct_integers(random, count, 0, side * side - 1))
    points.push_back({low + cell / side, low + cell % side});
  return points;
}

// Returns `count` different points of which no three are on a line. `count` may be up to the
// largest prime that does not exceed the number of values from `low` to `high`.
inline std::vector<Point> points_in_general_position(Random& random, int count, long long low,
                                                     long long high) {
  detail::require_square("points_in_general_position", low, high);
  const long long prime = detail::prime_up_to(high - low + 1);
  detail::require_range("points_in_general_position", "count", count, 0,
                        std::min<long long>(prime, detail::max_items));
  // Modulo a prime, a line meets a parabola at most twice. An invertible affine map keeps that.
  std::vector<long long> map = random_integers(random, 6, 0, prime - 1);
  while (prime > 1 && (map[0] * map[4] - map[1] * map[3]) % prime == 0)
    map = random_integers(random, 6, 0, prime - 1);
  std::vector<Point> points;
  for (const long long x : distinct_integers(random, count, 0, prime - 1)) {
    const long long y = x * x % prime;
    points.push_back({low + (map[0] * x + map[1] * y + map[2]) % prime,
                      low + (map[3] * x + map[4] * y + map[5]) % prime});
  }
  return points;
}

// Returns exactly `count` vertices of a convex polygon in counterclockwise order, with no three on
// a line. A square of width w has room for about 3.5 w^(2/3) vertices. Whether `count` is refused
// does not depend on the seed.
inline std::vector<Point> random_convex_polygon(Random& random, int count, long long low,
                                                long long high) {
  detail::require_square("random_convex_polygon", low, high);
  detail::require_range("random_convex_polygon", "high", high, low + 1, detail::max_coordinate);
  detail::require_range("random_convex_polygon", "count", count, 3, detail::max_items);
  const std::vector<Point> shortest = detail::shortest_sides(count, high - low);
  detail::require_range("random_convex_polygon", "count", count, 3,
                        static_cast<long long>(shortest.size()));
  // Random sides may be parallel, so some are drawn to spare. Near the limit that is not enough.
  std::vector<Point> corners;
  for (const int drawn : {count + count / 8, 2 * count}) {
    const std::vector<long long> xs = detail::closed_steps(random, drawn, high - low);
    std::vector<long long> ys = detail::closed_steps(random, drawn, high - low);
    random.shuffle(ys);
    std::vector<Point> sides(drawn);
    for (int i = 0; i < drawn; ++i) sides[i] = {xs[i], ys[i]};
    corners = detail::corners_of(std::move(sides));
    if (corners.size() >= static_cast<std::size_t>(count)) break;
  }
  if (corners.size() < static_cast<std::size_t>(count)) corners = detail::corners_of(shortest);
  std::vector<Point> polygon;
  for (const auto index : detail::sorted_sample(random, count, corners.size() - 1))
    polygon.push_back(corners[index]);
  std::rotate(polygon.begin(), polygon.begin() + random.integer(0, count - 1), polygon.end());
  detail::move_into_square(random, polygon, low, high);
  return polygon;
}

}  // namespace arbitro
// NOLINTEND(modernize-use-ranges)
