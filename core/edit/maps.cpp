#include "core/edit/maps.hpp"

#include "core/base/error.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/base/limits.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {
namespace {

// The part of today's map that a resized one shows.
CellRect kept_area(const Map& map, Size cells, Anchor anchor) {
  const Size offset = anchor_offset(anchor, map.bounds.size(), cells);
  return CellRect::at(map.bounds.origin() + CellPoint{offset.width, offset.height}, cells);
}

// The bounds of `map` if only growth has to be allowed for.
std::optional<CellRect> grown_bounds(const Map& map, const Map& before) {
  const std::vector<const Layer*> layers = tile_layers(map);
  const std::vector<const Layer*> old_layers = tile_layers(before);
  const bool was_empty =
      std::ranges::all_of(old_layers, [](const Layer* layer) { return layer->tiles()->cells.empty(); });
  if (was_empty || map.geometry != before.geometry || layers.size() != old_layers.size()) return std::nullopt;
  const CellRect old = before.bounds;
  CellRect bounds = old;
  bool may_shrink = false;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    layers[i]->tiles()->cells.for_each_unshared_chunk(
        old_layers[i]->tiles()->cells, [&](CellPoint origin, const Chunk<Cell>* ours, const Chunk<Cell>* theirs) {
          if (may_shrink || old.grown(-1).contains(chunk_rect(origin))) return;
          const CellRect now = differing_cells<Cell>(origin, ours, nullptr);
          const CellRect was = differing_cells<Cell>(origin, theirs, nullptr);
          bounds = enclosing(bounds, now);
          may_shrink = !was.empty() && !old.grown(-1).contains(was) && (now.empty() || !now.contains(was));
        });
  }
  return may_shrink ? std::nullopt : std::optional(bounds);
}

}  // namespace

Project new_project(Size cells, Size tile) {
  check_map_size(cells.width, cells.height);
  check_layout({.tile = tile});
  Map map{.id = MapId{1}, .name = "level1", .bounds = CellRect::at({}, cells), .tile = tile};
  map.layers.push_back({.id = LayerId{1}, .name = "ground"});
  return {.maps = {Shared(std::move(map))}};
}

MapSettings settings_of(const Map& map) { return {map.name, map.tile, map.geometry}; }

void apply_settings(Map& map, const MapSettings& settings) {
  check_layout({.tile = settings.tile});
  check_geometry(settings.geometry, settings.tile);
  Map changed = map;
  changed.name = settings.name;
  changed.tile = settings.tile;
  changed.geometry = settings.geometry;
  if (settings.geometry.infinite) {
    if (!map.geometry.infinite)
      changed.geometry.nominal_size = intersection(CellRect::at({}, map.bounds.size()), paintable_area(changed)).size();
    fit_bounds(changed);
    if (!paintable_area(changed).contains(changed.bounds)) {
      throw Error("the map's tiles are past the limit of {} cells from an infinite map's origin",
                  limits::infinite_reach);
    }
  } else if (map.geometry.infinite) {
    const CellRect nominal = nominal_bounds(map.geometry);
    if (!intersection(nominal, map.bounds).empty()) changed.bounds = enclosing(nominal, map.bounds);
    changed.geometry.nominal_size = {};
    check_map_size(changed.bounds.width(), changed.bounds.height());
  }
  map = std::move(changed);
}

MapSettings with_orientation(MapSettings settings, Orientation orientation, std::optional<Size> tile) {
  MapGeometry& geometry = settings.geometry;
  const bool rows = geometry.stagger_axis == StaggerAxis::y;
  const std::array<Size, orientation_names.size()> usual{
      {{16, 16}, {64, 32}, {64, 32}, rows ? Size{28, 32} : Size{32, 28}, {16, 16}}};
  settings.tile = tile.value_or(usual[static_cast<int>(orientation)]);
  geometry.orientation = orientation;
  geometry.hex_side =
      orientation == Orientation::hexagonal ? (rows ? settings.tile.height : settings.tile.width) / 2 : 0;
  geometry.skew_x = orientation == Orientation::oblique ? -settings.tile.width / 2 : 0;
  geometry.skew_y = 0;
  return settings;
}

void follow_contents(Project& project, const Project& before) {
  for (Shared<Map>& map : project.maps) {
    if (!map->geometry.infinite) continue;
    const Map* old = find_map(before, map->id);
    if (old == map.get()) continue;
    if (const std::optional<CellRect> bounds = old ? grown_bounds(*map, *old) : std::nullopt) {
      map.edit().bounds = *bounds;
    } else {
      fit_bounds(map.edit());
    }
  }
}

void resize_map(Project& project, MapId id, Size cells, Anchor anchor) {
  check_map_size(cells.width, cells.height);
  Map& map = edit_map(project, id);
  const CellRect kept = kept_area(map, cells, anchor);
  for (Layer* layer : all_layers(map)) {
    if (TileLayer* tiles = layer->tiles())
      tiles->cells = cropped(tiles->cells, kept, map.bounds.origin() - kept.origin());
  }
  // Rows that were shifted stay so, or the picture would change shape.
  if (const Stagger stagger(map.geometry); stagger.shifted(kept.origin()) != stagger.shifted(map.bounds.origin())) {
    map.geometry.stagger_index =
        map.geometry.stagger_index == StaggerIndex::odd ? StaggerIndex::even : StaggerIndex::odd;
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
