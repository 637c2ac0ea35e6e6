#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tilewright {

struct Size {
  int width = 0;
  int height = 0;

  std::int64_t area() const { return std::int64_t{width} * height; }
  bool operator==(const Size&) const = default;
};

// `Space` only tells coordinate systems apart, so that mixing them does not compile. Y grows downwards in all.
template <class Space, class T>
struct Point {
  T x{};
  T y{};

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  Point operator-() const { return {-x, -y}; }
  bool operator==(const Point&) const = default;
};

// Half open: `right` and `bottom` are outside.
template <class Space, class T>
struct Rect {
  using Position = Point<Space, T>;

  T left{};
  T top{};
  T right{};
  T bottom{};

  static Rect at(Position origin, Size size) {
    return {origin.x, origin.y, origin.x + size.width, origin.y + size.height};
  }

  T width() const { return right - left; }
  T height() const { return bottom - top; }
  Size size() const { return {static_cast<int>(width()), static_cast<int>(height())}; }
  Position origin() const { return {left, top}; }
  Position centre() const { return {left + width() / 2, top + height() / 2}; }
  bool empty() const { return right <= left || bottom <= top; }
  bool contains(Position p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
  bool contains(const Rect& r) const {
    return r.left >= left && r.right <= right && r.top >= top && r.bottom <= bottom;
  }
  Rect moved(Position by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  Rect grown(T by) const { return {left - by, top - by, right + by, bottom + by}; }

  friend Rect intersection(const Rect& a, const Rect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
  }
  friend Rect enclosing(const Rect& a, const Rect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
  }
  bool operator==(const Rect&) const = default;
};

// Columns and rows of a map.
using CellPoint = Point<struct CellSpace, int>;
using CellRect = Rect<CellSpace, int>;
// Pixels of a map at 100%. Tiles sit on whole pixels, so their boxes are integers.
using WorldPoint = Point<struct WorldSpace, double>;
using WorldRect = Rect<WorldSpace, double>;
using WorldBox = Rect<WorldSpace, int>;
// Where objects stand, as in Tiled's files. On an isometric map, x and y run along the columns and rows with a cell's
// height to a cell. On an oblique map they are pixels before the skew. On other maps they are world pixels.
using ObjectPoint = Point<struct ObjectSpace, double>;
using ObjectRect = Rect<ObjectSpace, double>;
// Pixels of an image.
using PixelPoint = Point<struct PixelSpace, int>;
using PixelRect = Rect<PixelSpace, int>;
// Pixels of a window.
using ScreenPoint = Point<struct ScreenSpace, double>;
using ScreenRect = Rect<ScreenSpace, double>;

// Division and remainder that round down, as grids with negative coordinates need. `divisor` is positive.
constexpr int floor_div(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }
constexpr int floor_mod(int value, int divisor) { return value - floor_div(value, divisor) * divisor; }
constexpr int ceil_div(int value, int divisor) { return -floor_div(-value, divisor); }

// Rounds down, and stops far enough from the ends of `int` that two results can be added.
inline int floor_to_int(double value) { return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9))); }

// The smallest rectangle that holds both cells.
inline CellRect cells_between(CellPoint a, CellPoint b) {
  return enclosing(CellRect::at(a, {1, 1}), CellRect::at(b, {1, 1}));
}

inline WorldRect to_rect(const WorldBox& box) {
  return {1.0 * box.left, 1.0 * box.top, 1.0 * box.right, 1.0 * box.bottom};
}

inline WorldBox box_around(const WorldRect& rect) {
  return {floor_to_int(rect.left), floor_to_int(rect.top), -floor_to_int(-rect.right), -floor_to_int(-rect.bottom)};
}

}  // namespace tilewright
