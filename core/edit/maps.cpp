#include "core/edit/maps.hpp"

#include "core/base/error.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/base/limits.hpp"
#include "core/edit/object_shapes.hpp"

namespace tilewright {
namespace {

// The part of today's map that a resized one shows.
CellRect kept_area(const Map& map, Size cells, Anchor anchor) {
  const Size offset = anchor_offset(anchor, map.bounds.size(), cells);
  return CellRect::at(map.bounds.origin() + CellPoint{offset.width, offset.height}, cells);
}

// The part of `carry` for a layer with its own grid. What is left of the way after whole cells goes into its offset.
void carry_own_grid(Layer& layer, OwnGrid& grid, const Map& map, const CellRect& kept, CellPoint by, bool resized) {
  TileLayer& tiles = *layer.tiles();
  const Size cell = grid.tile;
  const PixelPoint way{by.x * map.tile.width, by.y * map.tile.height};
  const CellPoint steps{floor_div(way.x, cell.width), floor_div(way.y, cell.height)};
  layer.style.offset.x += way.x - steps.x * cell.width;
  layer.style.offset.y += way.y - steps.y * cell.height;
  tiles.cells = cropped(tiles.cells, cells_covering(kept, map.tile, cell), steps);
  tiles.by_hand = cropped(tiles.by_hand, cells_covering(kept, map.tile, cell), steps);
  if (tiles.rules) tiles.rules->origin = tiles.rules->origin + steps;
  const CellRect bounds = resized ? cells_covering(map.bounds, map.tile, cell) : grid.bounds;
  grid.bounds = enclosing(bounds, enclosing(used_area(tiles.cells), used_area(tiles.by_hand)));
  check_map_size(grid.bounds.width(), grid.bounds.height());
}

// Moves what lies in `kept` by `by`, and drops the other tiles. Returns how far that is in the world.
WorldPoint carry(Map& map, const CellRect& kept, CellPoint by, const CellRect& bounds) {
  const Projection before(map);
  // Rows that were shifted stay so, or the picture would change shape.
  if (before.stagger().shifted({}) != before.stagger().shifted(by)) {
    map.geometry.stagger_index =
        map.geometry.stagger_index == StaggerIndex::odd ? StaggerIndex::even : StaggerIndex::odd;
  }
  const bool resized = std::exchange(map.bounds, bounds) != bounds;
  if (map.trim && resized) map.trim = Size{};
  const Projection after(map);
  const WorldPoint distance = after.centre(by) - before.centre({});
  const ObjectPoint step = tidy(after.to_object(before.to_world(ObjectPoint{}) + distance));
  constexpr double reach = limits::offset;
  for (Layer* layer : all_layers(map)) {
    if (TileLayer* tiles = layer->tiles(); tiles && tiles->grid) {
      carry_own_grid(*layer, *tiles->grid, map, kept, by, resized);
    } else if (tiles) {
      tiles->cells = cropped(tiles->cells, kept, by);
      tiles->by_hand = cropped(tiles->by_hand, kept, by);
      if (tiles->rules) tiles->rules->origin = tiles->rules->origin + by;
    }
    if (layer->image()) {
      const WorldPoint offset = layer->style.offset + distance;
      layer->style.offset = {std::clamp(offset.x, -reach, reach), std::clamp(offset.y, -reach, reach)};
    }
    if (!layer->objects() || step == ObjectPoint{}) continue;
    layer->objects()->objects.edit_if([](const Object&) { return true; },
                                      [&](Object& object) {
                                        const ObjectPoint place = tidy(object.position() + step);
                                        object.x = place.x;
                                        object.y = place.y;
                                      });
  }
  fit_bounds(map);
  return distance;
}

bool has_tile_in(const std::vector<const Layer*>& layers, const CellRect& line) {
  bool found = false;
  for (const Layer* layer : layers) {
    for_each_chunk_origin(line, [&](CellPoint origin) {
      const Chunk<Cell>* chunk = found ? nullptr : layer->tiles()->cells.chunk(origin);
      const CellRect part = chunk ? intersection(line, chunk_rect(origin)) : CellRect{};
      for (int y = part.top; y < part.bottom; ++y) {
        for (int x = part.left; x < part.right; ++x) found = found || !(*chunk)[{x, y}].empty();
      }
    });
  }
  return found;
}

// The bounds of `map`, unless one of their sides has lost its last tile.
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
          if (old.grown(-1).contains(chunk_rect(origin))) return;
          const CellRect now = differing_cells<Cell>(origin, ours, nullptr);
          const CellRect was = differing_cells<Cell>(origin, theirs, nullptr);
          bounds = enclosing(bounds, now);
          may_shrink =
              may_shrink || (!was.empty() && !old.grown(-1).contains(was) && (now.empty() || !now.contains(was)));
        });
  }
  const auto [left, top, right, bottom] = bounds;
  for (const CellRect& side : {CellRect{left, top, right, top + 1}, CellRect{left, bottom - 1, right, bottom},
                               CellRect{left, top, left + 1, bottom}, CellRect{right - 1, top, right, bottom}}) {
    if (may_shrink && !has_tile_in(layers, side)) return std::nullopt;
  }
  return bounds;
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
  if (map.trim && settings.tile != map.tile) changed.trim = Size{};
  changed.geometry = settings.geometry;
  check_own_grids(changed);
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
  crop_map(project, id, kept_area(*find_map(project, id), cells, anchor));
}

std::int64_t tiles_lost_by_resize(const Map& map, Size cells, Anchor anchor) {
  return tiles_outside(map, kept_area(map, cells, anchor));
}

void crop_map(Project& project, MapId id, const CellRect& area) {
  Map& map = edit_map(project, id);
  const CellPoint corner = map.geometry.infinite ? area.origin() : map.bounds.origin();
  map.position = map.position - carry(map, area, corner - area.origin(), CellRect::at(corner, area.size()));
}

void shift_map(Project& project, MapId id, CellPoint by) {
  Map& map = edit_map(project, id);
  carry(map, paintable_area(map).moved(-by), by, CellRect(map.bounds));
}

std::int64_t tiles_lost_by_shift(const Map& map, CellPoint by) {
  return tiles_outside(map, paintable_area(map).moved(-by));
}

std::int64_t tiles_outside(const Map& map, const CellRect& area) {
  std::int64_t lost = 0;
  for (const Layer* layer : tile_layers(map)) {
    const std::optional<OwnGrid>& grid = layer->tiles()->grid;
    const CellRect kept = grid ? cells_covering(area, map.tile, grid->tile) : area;
    layer->tiles()->cells.for_each_chunk([&](CellPoint origin, const Shared<Chunk<Cell>>& chunk) {
      if (kept.contains(chunk_rect(origin))) return;
      for (int i = 0; i < chunk_side * chunk_side; ++i)
        lost += !chunk->cells[i].empty() && !kept.contains(origin + CellPoint{i % chunk_side, i / chunk_side});
    });
  }
  return lost;
}

bool uses_rle(const Project& project) {
  for (const Shared<Map>& map : project.maps) {
    if (const std::vector<const Layer*> layers = tile_layers(*map); !layers.empty())
      return layers.front()->tiles()->rle;
  }
  return false;
}

void set_rle(Project& project, bool rle) {
  for (const LayerRef ref : all_tile_layers(project)) edit_tiles(project, ref).rle = rle;
}

}  // namespace tilewright
