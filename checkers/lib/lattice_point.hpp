// A point with integer coordinates, which generators make and validators and checkers read.
#pragma once

namespace arbitro {

struct Point {
  long long x;
  long long y;
};

inline bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(Point a, Point b) { return !(a == b); }
inline bool operator<(Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

namespace detail {

// Within this bound, the cross product of two differences of points fits in 64 bits.
inline constexpr long long max_coordinate = 1'000'000'000;

inline Point difference(Point to, Point from) { return {to.x - from.x, to.y - from.y}; }
inline long long cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

// Returns whether a vector's angle from the x axis is at least 0 and less than 180 degrees.
inline bool points_up(Point vector) { return vector.y > 0 || (vector.y == 0 && vector.x > 0); }

}  // namespace detail
}  // namespace arbitro
