#pragma once

#include <utility>

#include "core/base/grid.hpp"

namespace tilewright {

// Reads cells that lie near one another without searching for their chunk each time.
template <class T>
class GridCursor {
 public:
  explicit GridCursor(const Grid<T>& grid) : grid_(&grid), chunk_(grid.chunk({})) {}

  T at(CellPoint cell) {
    if (const CellPoint origin = chunk_origin(cell); std::exchange(origin_, origin) != origin)
      chunk_ = grid_->chunk(cell);
    return chunk_ ? (*chunk_)[cell] : T{};
  }

 private:
  const Grid<T>* grid_;
  CellPoint origin_;
  const Chunk<T>* chunk_;
};

}  // namespace tilewright
