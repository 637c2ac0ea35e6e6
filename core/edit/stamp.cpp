#include "core/edit/stamp.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/space/projection.hpp"
#include "core/space/tiling.hpp"

namespace tilewright {
namespace {

template <class Place, class Turn>
Stamp rearranged(const Stamp& stamp, Size size, Place place, Turn turn) {
  Stamp result{size, stamp.tilesets, {}};
  for_each_value(stamp.cells,
                 [&](CellPoint at, Cell cell) { result.cells.set(place(at), cell.with_flips(turn(cell.flips()))); });
  return result;
}

// Swaps x and y.
Stamp transposed(const Stamp& stamp) {
  return rearranged(
      stamp, {stamp.size.height, stamp.size.width},
      [](CellPoint at) {
        return CellPoint{at.y, at.x};
      },
      [](Flips flips) {
        const bool one_axis = ((flips & flip_horizontal) != 0) != ((flips & flip_vertical) != 0);
        return flips ^ flip_diagonal ^ (one_axis ? flip_horizontal | flip_vertical : 0);
      });
}

// The stamp's cells with the layer's slots, which gains the tilesets that it lacks.
Grid<Cell> in_slots_of(TileLayer& layer, const Stamp& stamp) {
  const auto find = [&](TilesetId id) { return std::ranges::find(layer.tilesets, id, &TilesetSlot::tileset); };
  const auto lacks = [&](TilesetId id) { return find(id) == layer.tilesets.end(); };
  if (layer.cells.empty() && std::ranges::any_of(stamp.tilesets, lacks)) layer.tilesets.clear();
  std::vector<int> slots;
  bool same = true;
  for (const TilesetId id : stamp.tilesets) {
    if (lacks(id)) {
      if (layer.tilesets.size() == limits::tilesets_in_layer) {
        throw Error("A layer can use at most {} tilesets.", limits::tilesets_in_layer);
      }
      layer.tilesets.push_back({id});
    }
    const int slot = static_cast<int>(find(id) - layer.tilesets.begin());
    same = same && slot == std::ssize(slots);
    slots.push_back(slot);
  }
  if (same) return stamp.cells;
  return with_values_changed(stamp.cells, [&](Cell cell) { return cell.with_slot(slots[cell.slot()]); });
}

void paint_staggered(Grid<Cell>& cells, const Mask& region, const Grid<Cell>& pattern, const Tiling& tiling) {
  GridCursor source(pattern);
  region.for_each_chunk([&](CellPoint corner, const Shared<Chunk<std::uint8_t>>& inside) {
    cells.edit_chunk(corner, [&](Chunk<Cell>& chunk) {
      for (int i = 0; i < chunk_side * chunk_side; ++i) {
        const CellPoint at = corner + CellPoint{i % chunk_side, i / chunk_side};
        const Cell cell = (*inside)[at] ? source.at(tiling.place_of(at).within) : Cell{};
        if (!cell.empty()) chunk[at] = cell;
      }
    });
  });
}

}  // namespace

Stamp stamp_from_sheet(const Tileset& tileset, const CellRect& block) {
  Stamp stamp{block.size(), {tileset.id}, {}};
  for (int y = block.top; y < block.bottom; ++y) {
    for (int x = block.left; x < block.right; ++x) {
      const int index = y * tileset.columns + x;
      if (index < tileset.tile_count) stamp.cells.set(CellPoint{x, y} - block.origin(), Cell(0, index));
    }
  }
  return stamp;
}

Stamp stamp_from_layer(const TileLayer& layer, const CellRect& area, const Stagger& stagger) {
  Stamp stamp{area.size(), {}, cropped(layer.cells, area, -area.origin()), stagger.shifted(area.origin())};
  std::vector<int> slots;
  for (int slot = 0; slot < std::ssize(layer.tilesets); ++slot) {
    slots.push_back(static_cast<int>(stamp.tilesets.size()));
    if (any_value(stamp.cells, [=](Cell cell) { return cell.slot() == slot; })) {
      stamp.tilesets.push_back(layer.tilesets[slot].tileset);
    }
  }
  stamp.cells = with_values_changed(stamp.cells, [&](Cell cell) { return cell.with_slot(slots[cell.slot()]); });
  return stamp;
}

Stamp flipped_horizontally(const Stamp& stamp) {
  return rearranged(
      stamp, stamp.size,
      [&](CellPoint at) {
        return CellPoint{stamp.size.width - 1 - at.x, at.y};
      },
      [](Flips flips) { return flips ^ flip_horizontal; });
}

Stamp flipped_vertically(const Stamp& stamp) {
  return rearranged(
      stamp, stamp.size,
      [&](CellPoint at) {
        return CellPoint{at.x, stamp.size.height - 1 - at.y};
      },
      [](Flips flips) { return flips ^ flip_vertical; });
}

Stamp rotated_right(const Stamp& stamp) { return flipped_horizontally(transposed(stamp)); }

Stamp rotated_left(const Stamp& stamp) { return flipped_vertically(transposed(stamp)); }

void paint(TileLayer& layer, const Mask& region, const Stamp& stamp, CellPoint origin, const Stagger& stagger) {
  if (region.empty() || stamp.empty()) return;
  const Grid<Cell> pattern = in_slots_of(layer, stamp);
  if (stamp.size == Size{1, 1}) return fill_mask(layer.cells, region, pattern.at({}));
  if (stagger.active())
    return paint_staggered(layer.cells, region, pattern, {stagger, stamp.size, stamp.shifted, origin});
  std::array<Cell, chunk_side> row;
  region.for_each_chunk([&](CellPoint corner, const Shared<Chunk<std::uint8_t>>& inside) {
    layer.cells.edit_chunk(corner, [&](Chunk<Cell>& chunk) {
      for (int y = corner.y; y < corner.y + chunk_side; ++y) {
        const int period = std::min(chunk_side, stamp.size.width);
        const CellPoint start{floor_mod(corner.x - origin.x, stamp.size.width),
                              floor_mod(y - origin.y, stamp.size.height)};
        const int before_wrap = std::min(period, stamp.size.width - start.x);
        pattern.read_row(start, std::span(row).first(before_wrap));
        pattern.read_row({0, start.y}, std::span(row).subspan(before_wrap, period - before_wrap));
        for (int x = 0; x < chunk_side; ++x) {
          if (x >= period) row[x] = row[x - period];
          if ((*inside)[{x, y}] && !row[x].empty()) chunk[{x, y}] = row[x];
        }
      }
    });
  });
}

void apply_flips(Grid<Cell>& cells, const Grid<std::uint8_t>& flips) {
  flips.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& values) {
    if (!cells.chunk(origin)) return;
    cells.edit_chunk(origin, [&](Chunk<Cell>& chunk) {
      for (std::size_t i = 0; i < chunk.cells.size(); ++i) {
        if (!chunk.cells[i].empty()) chunk.cells[i] = chunk.cells[i].with_flips(values->cells[i]);
      }
    });
  });
}

Map stamp_as_map(const Stamp& stamp, const Map& like, const Layer* layer) {
  TileLayer tiles = layer && layer->tiles() ? *layer->tiles() : TileLayer{};
  tiles.cells = stamp.cells;
  tiles.tilesets.clear();
  for (const TilesetId id : stamp.tilesets) tiles.tilesets.push_back({id});
  MapGeometry geometry = like.geometry;
  geometry.infinite = false;
  geometry.stagger_index = stamp.shifted ? StaggerIndex::even : StaggerIndex::odd;
  return {.bounds = CellRect::at({}, stamp.size),
          .tile = like.tile,
          .geometry = geometry,
          .layers = {{.content = std::move(tiles)}}};
}

}  // namespace tilewright
