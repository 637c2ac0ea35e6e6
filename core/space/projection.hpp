#pragma once

#include <span>
#include <vector>

#include "core/base/grid.hpp"
#include "core/base/grid_cursor.hpp"
#include "core/model/map.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

// A place in columns and rows, with fractions: (0.5, 0.5) is the middle of the first cell.
using GridPoint = Point<CellSpace, double>;

// Where a map's cells lie in the world, and the order in which they are painted. Both are as in Tiled.
class Projection {
 public:
  explicit Projection(const Map& map);

  bool orthogonal() const { return orientation_ == Orientation::orthogonal; }
  bool isometric() const { return orientation_ == Orientation::isometric; }
  const Stagger& stagger() const { return stagger_; }
  // The map's cell size, less a pixel where a staggered cell would not have equal halves.
  Size cell_size() const { return tile_; }
  // The square pixels inside a cell's outline.
  double cell_area() const;

  // Where art of the cell's own size goes.
  WorldBox box(CellPoint cell) const {
    return WorldBox::at(
        orthogonal() ? WorldBox::Position{cell.x * tile_.width, cell.y * tile_.height} : box_origin(cell), tile_);
  }
  // Around the outlines and boxes of all the cells.
  WorldBox box(const CellRect& cells) const;
  // The cell's corners, clockwise from the top.
  std::vector<WorldPoint> outline(CellPoint cell) const;
  WorldPoint centre(CellPoint cell) const;

  // The cell whose outline holds the point.
  CellPoint cell_at(WorldPoint point) const;
  // Holds every cell whose outline or box touches `area`; on an orthogonal map, no others.
  CellRect cells_touching(const WorldBox& area) const;
  // The nearest corner of a cell, or the nearest corner or centre of a hexagon.
  WorldPoint snapped(WorldPoint point) const;

  // For grids that do not stagger, whose rows and columns are straight.
  WorldPoint to_world(GridPoint point) const;
  GridPoint to_grid(WorldPoint point) const;

  WorldPoint to_world(ObjectPoint point) const;
  ObjectPoint to_object(WorldPoint point) const;
  // A cell's size in object coordinates, on a grid that does not stagger.
  Size object_unit() const;

  // A straight run of cells that are painted one after the other.
  struct Sweep {
    CellPoint first;
    CellPoint step;
    int count;
  };
  // From the back to the front, the cells of `cells` whose boxes touch `area`, and a few around them.
  std::vector<Sweep> sweeps(const CellRect& cells, const WorldBox& area) const;

  // Calls `visit(cell, value)` for the values of those sweeps that are not empty.
  template <class T, class Visit>
  void in_paint_order(const Grid<T>& grid, const CellRect& cells, const WorldBox& area, Visit visit) const {
    GridCursor<T> cursor(grid);
    for (const Sweep& sweep : sweeps(cells, area)) {
      CellPoint cell = sweep.first;
      if (sweep.step == CellPoint{1, 0}) {
        grid.for_each_run(cell.y, cell.x, cell.x + sweep.count, [&](int x, std::span<const T> run) {
          for (const T value : run) {
            if (value != T{}) visit(CellPoint{x, cell.y}, value);
            ++x;
          }
        });
        continue;
      }
      for (int i = 0; i < sweep.count; ++i, cell = cell + sweep.step) {
        if (const T value = cursor.at(cell); value != T{}) visit(cell, value);
      }
    }
  }

  bool operator==(const Projection&) const = default;

 private:
  WorldBox::Position box_origin(CellPoint cell) const;
  CellPoint staggered_cell_at(WorldPoint point) const;
  std::vector<Sweep> diagonal_sweeps(const CellRect& cells, const WorldBox& area) const;
  // The part of one row of an oblique map whose boxes can touch `area`.
  CellRect oblique_row(CellRect row, const WorldBox& area) const;

  Orientation orientation_;
  RenderOrder order_ = RenderOrder::right_down;
  Stagger stagger_;
  Size tile_;
  // Straight grids: the first cell's first corner, and the steps to the next column and row.
  WorldPoint origin_;
  WorldPoint column_;
  WorldPoint row_;
  // Staggered grids: the pixels that a slanted side spans, and the pixels to one unit of a `HalfPoint`.
  Size slant_;
  Size pitch_;
};

}  // namespace tilewright
