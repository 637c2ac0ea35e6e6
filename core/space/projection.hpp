#pragma once

#include <span>

#include "core/base/grid.hpp"
#include "core/model/map.hpp"

namespace tilewright {

// Where a map's cells lie in the world, and the order in which they are painted.
class Projection {
 public:
  explicit Projection(const Map& map) : tile_(map.tile) {}

  WorldBox box(CellPoint cell) const { return WorldBox::at({cell.x * tile_.width, cell.y * tile_.height}, tile_); }

  WorldBox box(const CellRect& cells) const {
    return {cells.left * tile_.width, cells.top * tile_.height, cells.right * tile_.width, cells.bottom * tile_.height};
  }

  CellPoint cell_at(WorldPoint point) const {
    // Far enough out to be beyond any map, near enough that the cell's box still fits an `int`.
    const auto along = [](double position, int side) { return floor_to_int(std::clamp(position, -6e8, 6e8) / side); };
    return {along(point.x, tile_.width), along(point.y, tile_.height)};
  }

  CellRect cells_touching(const WorldBox& area) const {
    return {floor_div(area.left, tile_.width), floor_div(area.top, tile_.height), ceil_div(area.right, tile_.width),
            ceil_div(area.bottom, tile_.height)};
  }

  // Calls `visit(cell, value)` for the values in `area` that are not empty, from the back to the front.
  template <class T, class Visit>
  void in_paint_order(const Grid<T>& grid, const CellRect& area, Visit visit) const {
    for (int y = area.top; y < area.bottom; ++y) {
      grid.for_each_run(y, area.left, area.right, [&](int x, std::span<const T> run) {
        for (const T value : run) {
          if (value != T{}) visit(CellPoint{x, y}, value);
          ++x;
        }
      });
    }
  }

 private:
  Size tile_;
};

}  // namespace tilewright
