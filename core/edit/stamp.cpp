#include "core/edit/stamp.hpp"

#include "core/base/error.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/model/tile_numbers.hpp"
#include "core/space/projection.hpp"
#include "core/space/tiling.hpp"

namespace tilewright {
namespace {

// The stamp's cells with the layer's slots, which gains the tilesets that it lacks.
Grid<Cell> in_slots_of(TileLayer& layer, const Stamp& stamp) {
  const auto lacks = [&](TilesetId id) { return slot_of(layer, id) < 0; };
  if (layer.cells.empty() && std::ranges::any_of(stamp.tilesets, lacks)) layer.tilesets.clear();
  std::vector<int> slots;
  slots.reserve(stamp.tilesets.size());
  for (const TilesetId id : stamp.tilesets) slots.push_back(slot_for(layer, id));
  return with_slots(stamp.cells, slots);
}

// Makes `stamp`, whose cells have the layer's slots, list only the tilesets that they use.
Stamp with_own_slots(Stamp stamp, const TileLayer& layer) {
  std::vector<int> slots;
  for (int slot = 0; slot < std::ssize(layer.tilesets); ++slot) {
    slots.push_back(static_cast<int>(stamp.tilesets.size()));
    if (any_value(stamp.cells, [=](Cell cell) { return cell.slot() == slot; })) {
      stamp.tilesets.push_back(layer.tilesets[slot].tileset);
    }
  }
  stamp.cells = with_slots(stamp.cells, slots);
  return stamp;
}

Stamp stamp_from_cells(const TileLayer& layer, const Grid<Cell>& cells, const CellRect& area, const Stagger& stagger) {
  return with_own_slots({area.size(), {}, cropped(cells, area, -area.origin()), stagger.shifted(area.origin())}, layer);
}

TileLayer holding(const Stamp& stamp, TileLayer tiles) {
  tiles.cells = stamp.cells;
  tiles.rules.reset();
  tiles.by_hand = {};
  tiles.tilesets.clear();
  for (const TilesetId id : stamp.tilesets) tiles.tilesets.push_back({id});
  return tiles;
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
  return stamp_from_cells(layer, layer.cells, area, stagger);
}

Stamp stamp_from_layer(const TileLayer& layer, const Mask& cells, const Stagger& stagger) {
  return stamp_from_cells(layer, masked(layer.cells, cells), used_area(cells), stagger);
}

Stamp stamp_from_layers(const std::vector<const Layer*>& layers, const Mask& cells, const Stagger& stagger) {
  Stamp stamp;
  for (const Layer* layer : layers) {
    // What rules have placed comes back by itself wherever their source is painted.
    TileLayer tiles = *layer->tiles();
    if (tiles.rules && std::ranges::count(layers, tiles.rules->source, &Layer::id) > 0) tiles.cells = own_cells(tiles);
    Stamp part = stamp_from_layer(tiles, cells, stagger);
    stamp.size = part.size;
    stamp.shifted = part.shifted;
    if (!part.empty()) stamp.layers.push_back({layer->name, layer->tiles()->values, std::move(part)});
  }
  // Art comes before values among the tilesets, and hides them.
  TileLayer flat;
  for (const bool values : {false, true}) {
    for (const StampLayer& part : stamp.layers) {
      if (part.values != values) continue;
      Grid<Cell> own = in_slots_of(flat, part.stamp);
      if (values) std::swap(own, flat.cells);
      overlay(flat.cells, own);
    }
  }
  stamp.cells = flat.cells;
  for (const TilesetSlot& slot : flat.tilesets) stamp.tilesets.push_back(slot.tileset);
  return stamp;
}

void paint(TileLayer& layer, const Mask& region, const Stamp& stamp, CellPoint origin, const Stagger& stagger) {
  if (region.empty() || stamp.empty()) return;
  if (stagger.active() && stamp.size != Size{1, 1}) {
    const Tiling tiling{stagger, stamp.size, stamp.shifted, origin};
    return paint_from(layer, region, stamp, [&](CellPoint at) { return tiling.place_of(at).within; });
  }
  const Grid<Cell> pattern = in_slots_of(layer, stamp);
  if (stamp.size == Size{1, 1}) return fill_mask(layer.cells, region, pattern.at({}));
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

void paint_from(TileLayer& layer, const Mask& region, const Stamp& stamp,
                const std::function<CellPoint(CellPoint)>& source) {
  if (region.empty() || stamp.empty()) return;
  const Grid<Cell> pattern = in_slots_of(layer, stamp);
  GridCursor cursor(pattern);
  region.for_each_chunk([&](CellPoint corner, const Shared<Chunk<std::uint8_t>>& inside) {
    layer.cells.edit_chunk(corner, [&](Chunk<Cell>& chunk) {
      for (int i = 0; i < chunk_side * chunk_side; ++i) {
        const CellPoint at = corner + CellPoint{i % chunk_side, i / chunk_side};
        const Cell cell = (*inside)[at] ? cursor.at(source(at)) : Cell{};
        if (!cell.empty()) chunk[at] = cell;
      }
    });
  });
}

void reserve_unknown_tiles(const Project& project, TileLayer& layer, const Stamp& stamp) {
  TileLayer part = holding(stamp, {});
  reserve_unknown_tiles(project, part);
  for (const TilesetSlot& needed : part.tilesets) {
    if (const int slot = slot_of(layer, needed.tileset); slot >= 0)
      layer.tilesets[slot].reserved = std::max(layer.tilesets[slot].reserved, needed.reserved);
  }
}

void overlay_tiles(TileLayer& layer, const TileLayer& top) {
  overlay(layer.cells, in_slots_of(layer, with_own_slots({.cells = top.cells}, top)));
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
  const Size tile = layer && layer->tiles() ? layer_grid(like, *layer->tiles()).tile : like.tile;
  Map map{.bounds = CellRect::at({}, stamp.size), .tile = tile, .geometry = like.geometry};
  map.geometry.infinite = false;
  map.geometry.nominal_size = {};
  map.geometry.stagger_index = stamp.shifted ? StaggerIndex::even : StaggerIndex::odd;
  if (stamp.layers.empty())
    map.layers = {{.content = holding(stamp, layer && layer->tiles() ? *layer->tiles() : TileLayer{})}};
  const std::vector<const Layer*> models = tile_layers(like);
  for (const StampLayer& part : stamp.layers) {
    const auto model = std::ranges::find(models, part.name, &Layer::name);
    TileLayer tiles = holding(part.stamp, model == models.end() ? TileLayer{} : *(*model)->tiles());
    tiles.values = part.values;
    map.layers.push_back({.id = unused_layer_id(map),
                          .name = part.name,
                          .style = {.opacity = part.values ? value_layer_opacity : 1},
                          .content = std::move(tiles)});
  }
  for (Layer& made : map.layers) made.tiles()->grid.reset();
  return map;
}

}  // namespace tilewright
