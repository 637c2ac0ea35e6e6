#include "core/tools/inks.hpp"

#include <ranges>

#include "core/base/error.hpp"

namespace tilewright {
namespace {

Mask within_selection(const Snapshot& snapshot, const Mask& region) {
  return snapshot.selection.empty() ? region : masked(region, snapshot.selection);
}

void stamp(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& stamp) {
  if (draft.project.tilesets.empty()) throw Error("There is no tileset to paint with. Drop an image on the window.");
  if (stamp.empty()) throw Error("The brush is empty. Pick a tile in the palette.");
  TileLayer& tiles = paintable_tiles(draft);
  const bool carries_values = find_tileset(draft.project, stamp.tilesets.front())->values;
  if (tiles.values && stamp.tilesets != std::vector{tiles.tilesets.front().tileset}) {
    throw Error("This is a value layer. Pick one of its values in the palette.");
  }
  if (!tiles.values && carries_values) throw Error("Values go on a value layer. Pick a tile in the palette.");
  paint(tiles, within_selection(draft, region), stamp, stroke.origin(), stroke.stagger);
}

void erase(Snapshot& draft, const Mask& region, const Stroke& /*stroke*/, Stamp& /*stamp*/) {
  fill_mask(paintable_tiles(draft).cells, within_selection(draft, region), Cell{});
}

void select(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& /*stamp*/) {
  if (!stroke.at_press.shift && !stroke.at_press.control) draft.selection = {};
  fill_mask<std::uint8_t>(draft.selection, region, stroke.at_press.control ? 0 : 1);
}

void pick(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& stamp) {
  std::vector<const Layer*> layers = tile_layers(*find_map(draft.project, draft.active.map));
  std::erase_if(layers, [](const Layer* layer) { return !layer->style.visible; });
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

void check_editable(const Snapshot& snapshot) {
  const Layer* layer = find_layer(snapshot.project, snapshot.active);
  if (!layer) throw Error("There is no layer to paint on. Add one in the Layers panel.");
  const PlacedLayer placed = placed_layer(*find_map(snapshot.project, snapshot.active.map), layer->id);
  if (placed.locked) throw Error("The layer \"{}\" is locked. Click its padlock to change it.", layer->name);
  if (!placed.style.visible) throw Error("The layer \"{}\" is hidden. Click its eye to change it.", layer->name);
}

TileLayer& paintable_tiles(Snapshot& snapshot) {
  check_editable(snapshot);
  if (const Layer* layer = find_layer(snapshot.project, snapshot.active); !layer->tiles()) {
    throw Error("\"{}\" is not a tile layer. Choose or add one in the Layers panel.", layer->name);
  }
  return edit_tiles(snapshot.project, snapshot.active);
}

}  // namespace tilewright
