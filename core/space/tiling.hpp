#pragma once

#include "core/base/grid_algorithms.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

// Copies of a block of cells laid edge to edge. Every copy has the same shape, also where the grid is staggered.
struct Tiling {
  Stagger stagger;
  Size block{1, 1};
  bool shifted = false;  // The block's first row or column is a shifted one.
  CellPoint origin;      // Where the first cell of one copy lies.

  // From the block's first cell to another of its cells.
  HalfPoint step_to(CellPoint within) const {
    const Stagger own = stagger.starting(shifted);
    return own.to_half(within) - own.to_half({});
  }

  struct Place {
    CellPoint corner;  // The first cell of a copy.
    CellPoint within;
  };
  Place place_of(CellPoint cell) const {
    // Copies lie in straight bands, each of which may slide by a cell along its length.
    const CellPoint offset = cell - origin;
    const CellPoint band =
        origin + (stagger.shifts_columns() ? CellPoint{offset.x - floor_mod(offset.x, block.width), 0}
                                           : CellPoint{0, offset.y - floor_mod(offset.y, block.height)});
    const CellPoint along = stagger.starting(shifted).stepped({}, stagger.to_half(cell) - stagger.to_half(band));
    const CellPoint within{floor_mod(along.x, block.width), floor_mod(along.y, block.height)};
    return {band + along - within, within};
  }

  // Adds the cells of the copy at `corner` that lie inside `limit`.
  void cover(Mask& mask, CellPoint corner, const CellRect& limit) const {
    if (stagger.shifted(corner) == shifted || !stagger.active()) {
      return mask.fill(intersection(CellRect::at(corner, block), limit), 1);
    }
    const bool columns = stagger.shifts_columns();
    for (int line = 0; line < (columns ? block.width : block.height); ++line) {
      const CellPoint first = stagger.stepped(corner, step_to(columns ? CellPoint{line, 0} : CellPoint{0, line}));
      mask.fill(intersection(CellRect::at(first, columns ? Size{1, block.height} : Size{block.width, 1}), limit), 1);
    }
  }
};

}  // namespace tilewright
