#pragma once

#include <vector>

#include "core/model/map_geometry.hpp"

namespace tilewright {

// A cell's place counted in half cells along the rows or columns that are shifted. Unlike columns and rows, the same
// difference between two of these is the same step anywhere on the map.
using HalfPoint = Point<struct HalfSpace, int>;

// Which cells are shifted by half a cell, and so which cells touch. The default is a square grid, where none is.
class Stagger {
 public:
  Stagger() = default;
  explicit Stagger(const MapGeometry& geometry)
      : active_(geometry.staggers()),
        hexagonal_(geometry.orientation == Orientation::hexagonal),
        columns_(geometry.stagger_axis == StaggerAxis::x),
        even_(geometry.stagger_index == StaggerIndex::even) {}

  bool active() const { return active_; }
  bool hexagonal() const { return hexagonal_; }
  bool shifts_columns() const { return active_ && columns_; }
  bool shifted(CellPoint cell) const { return active_ && (((columns_ ? cell.x : cell.y) & 1) == 0) == even_; }

  // The same grid, with its first row or column shifted or not.
  Stagger starting(bool shifted) const {
    Stagger other = *this;
    other.even_ = shifted;
    return other;
  }

  HalfPoint to_half(CellPoint cell) const {
    if (!active_) return {cell.x, cell.y};
    const int shift = shifted(cell) ? 1 : 0;
    return columns_ ? HalfPoint{cell.x, 2 * cell.y + shift} : HalfPoint{2 * cell.x + shift, cell.y};
  }

  CellPoint to_cell(HalfPoint half) const {
    if (!active_) return {half.x, half.y};
    return columns_ ? CellPoint{half.x, half.y >> 1} : CellPoint{half.x >> 1, half.y};
  }

  CellPoint stepped(CellPoint cell, HalfPoint step) const { return to_cell(to_half(cell) + step); }

  // To the cells that share a side with a cell, in the order of the sides of `Projection::outline`.
  std::vector<HalfPoint> side_steps() const {
    if (!active_) return {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (!hexagonal_) return {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    if (columns_) return {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};
    return {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};
  }

  bool operator==(const Stagger&) const = default;

 private:
  bool active_ = false;
  bool hexagonal_ = false;
  bool columns_ = false;
  bool even_ = false;
};

}  // namespace tilewright
