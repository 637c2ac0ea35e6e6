#pragma once

#include <cstdint>
#include <vector>

#include "core/base/grid.hpp"

namespace tilewright {

// A set of cells: 1 inside, 0 outside.
using Mask = Grid<std::uint8_t>;

inline Mask mask_of(const CellRect& area) {
  Mask mask;
  mask.fill(area, 1);
  return mask;
}

// Calls `visit(cell, value)` for each value that is not empty, in no useful order.
template <class T, class Visit>
void for_each_value(const Grid<T>& grid, Visit visit) {
  grid.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    for (int y = origin.y; y < origin.y + chunk_side; ++y) {
      for (int x = origin.x; x < origin.x + chunk_side; ++x) {
        if (const T value = (*chunk)[{x, y}]; value != T{}) visit(CellPoint{x, y}, value);
      }
    }
  });
}

template <class T, class Test>
bool any_value(const Grid<T>& grid, Test test) {
  bool found = false;
  const Chunk<T>* last = nullptr;
  grid.for_each_chunk([&](CellPoint, const Shared<Chunk<T>>& chunk) {
    if (found || std::exchange(last, chunk.get()) == chunk.get()) return;
    int count = 0;  // Counting, with no early exit, lets the loop use vector instructions.
    for (const T value : chunk->cells) count += int{value != T{}} & int{test(value)};
    found = count > 0;
  });
  return found;
}

template <class T>
std::int64_t count_values(const Grid<T>& grid) {
  std::int64_t count = 0;
  grid.for_each_chunk([&](CellPoint, const Shared<Chunk<T>>& chunk) {
    count += std::count_if(chunk->cells.begin(), chunk->cells.end(), [](T value) { return value != T{}; });
  });
  return count;
}

// The smallest rectangle around the cells in which two chunks at `origin` differ. A null chunk is an empty one.
template <class T>
CellRect differing_cells(CellPoint origin, const Chunk<T>* a, const Chunk<T>* b) {
  static const Chunk<T> blank{};
  const Chunk<T>& first = a ? *a : blank;
  const Chunk<T>& second = b ? *b : blank;
  CellRect found;
  for (int y = origin.y; y < origin.y + chunk_side; ++y) {
    if (std::memcmp(&first[{0, y}], &second[{0, y}], sizeof(T) * chunk_side) == 0) continue;
    CellRect row = CellRect::at({origin.x, y}, {chunk_side, 1});
    while (first[{row.left, y}] == second[{row.left, y}]) ++row.left;
    while (first[{row.right - 1, y}] == second[{row.right - 1, y}]) --row.right;
    found = enclosing(found, row);
  }
  return found;
}

// Rectangles that together cover every cell in which the grids differ. The cost follows what they do not share.
template <class T>
std::vector<CellRect> changed_areas(const Grid<T>& before, const Grid<T>& after) {
  std::vector<CellRect> areas;
  std::pair<const Chunk<T>*, const Chunk<T>*> last_pair;
  CellRect within;  // For `last_pair`, which a fill repeats many times.
  before.for_each_unshared_chunk(after, [&](CellPoint origin, const Chunk<T>* a, const Chunk<T>* b) {
    if (std::exchange(last_pair, {a, b}) != std::pair(a, b)) within = differing_cells<T>({}, a, b);
    if (within.empty()) return;
    const CellRect area = within.moved(origin);
    if (!areas.empty() && areas.back().right == area.left && areas.back().top == area.top &&
        areas.back().bottom == area.bottom) {
      areas.back().right = area.right;
    } else {
      areas.push_back(area);
    }
  });
  return areas;
}

// The smallest rectangle around the values that are not empty.
template <class T>
CellRect used_area(const Grid<T>& grid) {
  CellRect area;
  grid.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    if (!area.contains(chunk_rect(origin))) area = enclosing(area, differing_cells<T>(origin, chunk.get(), nullptr));
  });
  return area;
}

// Each value that is not empty becomes `change(value)`. Chunks that come out the same stay shared.
template <class T, class Change>
Grid<T> with_values_changed(const Grid<T>& grid, Change change) {
  Grid<T> result = grid;
  const Chunk<T>* last = nullptr;
  Shared<Chunk<T>> made;
  grid.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    if (std::exchange(last, chunk.get()) != chunk.get()) {
      Chunk<T> changed = *chunk;
      for (T& value : changed.cells) value = value == T{} ? value : change(value);
      made = changed == *chunk ? chunk : Shared(changed);
    }
    result.put_chunk(origin, made);
  });
  return result;
}

// The values inside `area`, moved by `offset`.
template <class T>
Grid<T> cropped(const Grid<T>& grid, const CellRect& area, CellPoint offset = {}) {
  Grid<T> result;
  const bool aligned = chunk_origin(offset) == offset;
  grid.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    const CellRect part = intersection(area, chunk_rect(origin));
    if (aligned && part == chunk_rect(origin)) return result.put_chunk(origin + offset, chunk);
    for_each_chunk_origin(part.moved(offset), [&](CellPoint target) {
      const CellRect piece = intersection(part.moved(offset), chunk_rect(target));
      result.edit_chunk(target, [&](Chunk<T>& into) {
        for (int y = piece.top; y < piece.bottom; ++y) {
          std::copy_n(&(*chunk)[CellPoint{piece.left, y} - offset], piece.width(), &into[{piece.left, y}]);
        }
      });
    });
  });
  return result;
}

// The values that lie inside `mask`.
template <class T>
Grid<T> masked(const Grid<T>& grid, const Mask& mask) {
  Grid<T> result;
  const auto keep = [&](CellPoint origin, const Shared<Chunk<T>>& chunk, const Chunk<std::uint8_t>& inside) {
    if (inside.holds_only(1)) return result.put_chunk(origin, chunk);
    result.edit_chunk(origin, [&](Chunk<T>& into) {
      for (std::size_t i = 0; i < into.cells.size(); ++i) into.cells[i] = inside.cells[i] ? chunk->cells[i] : T{};
    });
  };
  grid.for_each_common_chunk(mask, keep);
  return result;
}

// Puts the values of `top` that are not empty into `grid`.
template <class T>
void overlay(Grid<T>& grid, const Grid<T>& top) {
  if (grid.empty()) {
    grid = top;
    return;
  }
  top.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    if (!grid.chunk(origin)) return grid.put_chunk(origin, chunk);
    grid.edit_chunk(origin, [&](Chunk<T>& into) {
      for (std::size_t i = 0; i < into.cells.size(); ++i) {
        if (chunk->cells[i] != T{}) into.cells[i] = chunk->cells[i];
      }
    });
  });
}

// Sets every cell of `mask` to `value`. Chunks that the mask covers become one shared chunk.
template <class T>
void fill_mask(Grid<T>& grid, const Mask& mask, T value) {
  const Shared<Chunk<T>> whole = Chunk<T>::filled_with(value);
  mask.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& inside) {
    if (inside->holds_only(1)) return grid.put_chunk(origin, whole);
    grid.edit_chunk(origin, [&](Chunk<T>& into) {
      for (std::size_t i = 0; i < into.cells.size(); ++i) into.cells[i] = inside->cells[i] ? value : into.cells[i];
    });
  });
}

}  // namespace tilewright
