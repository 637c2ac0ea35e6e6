#pragma once

// Whole grids put somewhere else.

#include <map>

#include "core/base/grid_algorithms.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

// Every value takes the same step, so the picture keeps its shape on a staggered grid too. What would land outside
// `limit` is dropped.
template <class T>
Grid<T> moved(const Grid<T>& grid, HalfPoint step, const Stagger& stagger, const CellRect& limit) {
  const bool columns = stagger.shifts_columns();
  const CellPoint odd_line = columns ? CellPoint{1, 0} : CellPoint{0, 1};
  // From a cell on an even line, and on an odd one, to where its value comes from.
  const std::array back{stagger.stepped({}, -step), stagger.stepped(odd_line, -step) - odd_line};
  if (back[0] == back[1]) return cropped(grid, limit.moved(back[0]), -back[0]);
  Grid<T> result;
  const auto gather = [&](CellPoint target) {
    if (result.chunk(target)) return;
    const CellRect part = intersection(chunk_rect(target), limit);
    result.edit_chunk(target, [&](Chunk<T>& into) {
      std::array<T, chunk_side> odd;
      for (CellPoint at = part.origin(); at.y < part.bottom; ++at.y) {
        grid.read_row(at + back[columns ? 0 : at.y & 1], std::span(&into[at], part.width()));
        if (!columns) continue;
        grid.read_row(CellPoint{target.x, at.y} + back[1], odd);
        for (int x = part.left | 1; x < part.right; x += 2) into[{x, at.y}] = odd[x - target.x];
      }
    });
  };
  grid.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>&) {
    const CellRect reach = enclosing(chunk_rect(origin - back[0]), chunk_rect(origin - back[1]));
    for_each_chunk_origin(intersection(reach, limit), gather);
  });
  return result;
}

// Each value that is not empty goes to `place(cell)` and becomes `change(value)`.
template <class T, class Place, class Change>
Grid<T> rearranged(const Grid<T>& grid, Place place, Change change) {
  std::map<std::pair<int, int>, Shared<Chunk<T>>> chunks;
  Chunk<T>* open = nullptr;
  CellPoint open_at;
  std::size_t made = 0;
  for_each_value(grid, [&](CellPoint from, T value) {
    const CellPoint to = place(from);
    if (!open || chunk_origin(to) != open_at) {
      open_at = chunk_origin(to);
      open = &chunks[{open_at.y, open_at.x}].edit();
      if (chunks.size() > std::exchange(made, chunks.size())) ChunkMeter::step();
    }
    (*open)[to] = change(value);
  });
  Grid<T> result;
  for (auto& [at, chunk] : chunks) result.put_chunk({at.second, at.first}, std::move(chunk));
  return result;
}

}  // namespace tilewright
