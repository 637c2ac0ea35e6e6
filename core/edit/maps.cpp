#include "core/edit/maps.hpp"

#include "core/base/grid_algorithms.hpp"

namespace tilewright {
namespace {

// The part of today's map that a resized one shows.
CellRect kept_area(const Map& map, Size cells, Anchor anchor) {
  const Size offset = anchor_offset(anchor, map.bounds.size(), cells);
  return CellRect::at(map.bounds.origin() + CellPoint{offset.width, offset.height}, cells);
}

}  // namespace

Project new_project(Size cells, Size tile) {
  check_map_size(cells.width, cells.height);
  check_layout({.tile = tile});
  Map map{.id = MapId{1}, .name = "level1", .bounds = CellRect::at({}, cells), .tile = tile};
  map.layers.push_back({.id = LayerId{1}, .name = "ground"});
  return {.maps = {Shared(std::move(map))}};
}

void resize_map(Project& project, MapId id, Size cells, Anchor anchor) {
  check_map_size(cells.width, cells.height);
  Map& map = edit_map(project, id);
  const CellRect kept = kept_area(map, cells, anchor);
  for (Layer* layer : all_layers(map)) {
    if (TileLayer* tiles = layer->tiles())
      tiles->cells = cropped(tiles->cells, kept, map.bounds.origin() - kept.origin());
  }
  map.bounds = CellRect::at(map.bounds.origin(), cells);
}

std::int64_t tiles_lost_by_resize(const Map& map, Size cells, Anchor anchor) {
  const CellRect kept = kept_area(map, cells, anchor);
  std::int64_t lost = 0;
  for (const Layer* layer : tile_layers(map)) {
    Grid<Cell> outside = layer->tiles()->cells;
    outside.fill(intersection(kept, map.bounds), {});
    lost += count_values(outside);
  }
  return lost;
}

bool uses_rle(const Project& project) {
  return std::ranges::any_of(project.maps, [](const Shared<Map>& map) {
    return std::ranges::any_of(tile_layers(*map), [](const Layer* layer) { return layer->tiles()->rle; });
  });
}

void set_rle(Project& project, bool rle) {
  for (const LayerRef ref : all_tile_layers(project)) edit_tiles(project, ref).rle = rle;
}

}  // namespace tilewright
