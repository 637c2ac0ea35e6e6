#include "core/tools/inks.hpp"

#include <ranges>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tiles.hpp"
#include "core/tools/mirrors.hpp"
#include "core/tools/selected.hpp"

namespace tilewright {
namespace {

template <class T>
Grid<T> within_selection(const Snapshot& snapshot, const Grid<T>& grid) {
  return snapshot.selection.empty() ? grid : masked(grid, snapshot.selection);
}

void check_layer(const Map& map, const Layer& layer) {
  const PlacedLayer placed = placed_layer(map, layer.id);
  if (placed.locked) throw Error("The layer \"{}\" is locked. Click its padlock to change it.", layer.name);
  if (!placed.style.visible) throw Error("The layer \"{}\" is hidden. Click its eye to change it.", layer.name);
}

// The layer of the part's name, which is made above `below` if there is none that can hold it.
LayerRef layer_for(Project& project, LayerRef below, const StampLayer& part) {
  const Map& map = *find_map(project, below.map);
  const std::optional<OwnGrid> grid = own_grid(map, below.layer);
  const Layer* found = nullptr;
  const std::string name = unused_name(part.name, [&](const std::string& candidate) {
    bool taken = false;
    for (const Layer* layer : all_layers(map)) {
      if (layer->name != candidate) continue;
      taken = true;
      const TileLayer* tiles = layer->tiles();
      if (tiles && tiles->grid == grid && tiles->values == part.values &&
          (!part.values || tiles->tilesets.front().tileset == part.stamp.tilesets.front()))
        found = layer;
    }
    return taken && !found;
  });
  if (found) {
    check_layer(map, *found);
    return {below.map, found->id};
  }
  return {below.map,
          insert_layer(project, below,
                       {.name = name,
                        .style = {.opacity = part.values ? value_layer_opacity : 1},
                        .content = TileLayer{.rle = uses_rle(project), .values = part.values, .grid = grid}})};
}

TileLayer& active_tiles_for(Snapshot& draft, const Stamp& stamp) {
  TileLayer& tiles = paintable_tiles(draft);
  check_suits(draft.project, tiles, stamp);
  return tiles;
}

void terrain(Snapshot& draft, const Mask& region, const Stroke& stroke, TerrainRef terrain) {
  paintable_tiles(draft);
  Mask places = Mirrors(draft, stroke.options, stroke.on_corners).with_images(region);
  if (!stroke.on_corners)
    places = places_of_cells(draft.project, draft.active, terrain, within_selection(draft, places));
  paint_terrain(draft.project, draft.active, {terrain, places, draft.selection, stroke.options.seed});
}

void stamp(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& stamp) {
  if (stroke.options.terrain) return terrain(draft, region, stroke, *stroke.options.terrain);
  if (draft.project.tilesets.empty()) throw Error("There is no tileset to paint with. Drop an image on the window.");
  if (stamp.empty()) throw Error("The brush is empty. Pick a tile in the palette.");
  const ToolOptions& options = stroke.options;
  const Mask inside = within_selection(draft, region);
  const Mirrors mirrors(draft, options);
  const auto lots = options.laying == Laying::random ? lottery(draft.project, stamp, options.seed) : nullptr;
  const auto lay = [&](TileLayer& tiles, const Stamp& part) {
    if (lots) return paint_from(tiles, inside, part, lots);
    paint(tiles, inside, part, options.laying == Laying::pattern ? CellPoint{} : stroke.origin(), stroke.stagger);
  };
  const auto lay_mirrored = [&](TileLayer& tiles, const Stamp& part) {
    if (mirrors.empty()) {
      lay(tiles, part);
    } else {
      TileLayer marks;
      lay(marks, part);
      marks.cells = within_selection(draft, mirrors.with_images(marks.cells, options.mirrors_art && !tiles.values));
      overlay_tiles(tiles, marks);
    }
    reserve_unknown_tiles(draft.project, tiles, part);
  };
  if (stamp.layers.empty()) return lay_mirrored(active_tiles_for(draft, stamp), stamp);
  if (inside.empty()) return;
  LayerRef target = draft.active;
  for (const StampLayer& part : stamp.layers) {
    target = layer_for(draft.project, target, part);
    TileLayer& tiles = edit_tiles(draft.project, target);
    if (part.values && tiles.tilesets.empty()) tiles.tilesets = {{part.stamp.tilesets.front()}};
    lay_mirrored(tiles, part.stamp);
  }
}

void erase(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& /*stamp*/) {
  if (const std::optional<TerrainRef> chosen = stroke.options.terrain)
    return terrain(draft, region, stroke, {chosen->tileset, chosen->set, 0});
  const Mask cells = Mirrors(draft, stroke.options).with_images(within_selection(draft, region));
  fill_mask(paintable_tiles(draft).cells, within_selection(draft, cells), Cell{});
}

void select(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& /*stamp*/) {
  const Selecting way = selecting_with(stroke.options, stroke.at_press);
  if (way == Selecting::replace) draft.selection = {};
  fill_mask<std::uint8_t>(draft.selection, region, way == Selecting::subtract ? 0 : 1);
}

void move(Snapshot& draft, const Mask& /*region*/, const Stroke& stroke, Stamp& /*stamp*/) {
  if (stroke.start != stroke.current) move_selected(draft, stroke.step(), stroke.options.all_layers, stroke.copies());
}

void pick(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& stamp) {
  if (stroke.options.all_layers || stroke.at_press.shift) {
    if (Stamp found = stamp_of_cells(draft, region, true); !found.empty()) stamp = std::move(found);
    return;
  }
  const Map& map = draft.map();
  const std::optional<OwnGrid> grid = own_grid(map, draft.active.layer);
  std::vector<const Layer*> layers = tile_layers(map);
  std::erase_if(layers, [&](const Layer* layer) { return !layer->style.visible || layer->tiles()->grid != grid; });
  if (const Layer* active = find_layer(draft.project, draft.active); active && active->tiles())
    layers.push_back(active);
  for (const Layer* layer : std::views::reverse(layers)) {
    if (Stamp found = stamp_from_layer(*layer->tiles(), used_area(region), stroke.stagger); !found.empty()) {
      stamp = std::move(found);
      return;
    }
  }
}

}  // namespace

const Ink stamp_ink{.apply = stamp, .uses_stamp = true};
const Ink erase_ink{.apply = erase, .uses_stamp = false};
const Ink select_ink{.apply = select, .uses_stamp = false};
const Ink pick_ink{.apply = pick, .uses_stamp = false};
const Ink move_ink{.apply = move, .uses_stamp = false};

void check_editable(const Snapshot& snapshot) {
  const Layer* layer = find_layer(snapshot.project, snapshot.active);
  if (!layer) throw Error("There is no layer to paint on. Add one in the Layers panel.");
  check_layer(snapshot.map(), *layer);
}

TileLayer& paintable_tiles(Snapshot& snapshot) {
  check_editable(snapshot);
  if (const Layer* layer = find_layer(snapshot.project, snapshot.active); !layer->tiles()) {
    throw Error("\"{}\" is not a tile layer. Choose or add one in the Layers panel.", layer->name);
  }
  return edit_tiles(snapshot.project, snapshot.active);
}

}  // namespace tilewright
