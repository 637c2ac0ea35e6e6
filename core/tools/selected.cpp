#include "core/tools/selected.hpp"

#include "core/base/error.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/space/grid_moves.hpp"
#include "core/tools/inks.hpp"

namespace tilewright {
namespace {

std::vector<const Layer*> layers_in_reach(const Snapshot& snapshot, bool all_layers) {
  std::vector<const Layer*> layers;
  const std::optional<OwnGrid> grid = own_grid(snapshot.map(), snapshot.active.layer);
  for (const PlacedLayer& placed : placed_layers(snapshot.map())) {
    const bool wanted = all_layers ? placed.style.visible && !placed.locked : placed.layer->id == snapshot.active.layer;
    if (wanted && placed.layer->tiles() && placed.layer->tiles()->grid == grid) layers.push_back(placed.layer);
  }
  return layers;
}

std::vector<TileLayer*> layers_to_change(Snapshot& snapshot, bool all_layers) {
  if (!all_layers) return {&paintable_tiles(snapshot)};
  Map& map = edit_map(snapshot.project, snapshot.active.map);
  std::vector<TileLayer*> layers;
  for (const Layer* layer : layers_in_reach(snapshot, true)) layers.push_back(find_layer(map, layer->id)->tiles());
  if (layers.empty()) throw Error("Every tile layer is hidden or locked.");
  return layers;
}

// With all layers, what rules have placed is left to follow its source.
Grid<Cell> lift(const TileLayer& layer, const Mask& selection, bool all_layers) {
  return masked(all_layers ? own_cells(layer) : layer.cells, selection);
}

void vacate(TileLayer& layer, const Mask& selection, bool all_layers) {
  if (all_layers && layer.rules && !selection.empty()) return hand_back(layer, selection);
  fill_mask(layer.cells, selection, Cell{});
}

// How far to move the range from `from` to `to` to bring it inside a limit.
int nudge(int from, int to, int least, int most) {
  return from < least ? least - from : std::max(least - from, std::min(0, most - to));
}

}  // namespace

void invert_selection(Snapshot& snapshot) {
  const CellRect bounds = snapshot.grid().bounds;
  check_map_size(bounds.width(), bounds.height());
  const Mask before = std::exchange(snapshot.selection, mask_of(bounds));
  fill_mask<std::uint8_t>(snapshot.selection, before, 0);
}

Stamp stamp_of_cells(const Snapshot& snapshot, const Mask& cells, bool all_layers) {
  const std::vector<const Layer*> layers = layers_in_reach(snapshot, all_layers);
  const Stagger stagger(snapshot.map().geometry);
  if (all_layers || layers.empty()) return stamp_from_layers(layers, cells, stagger);
  return stamp_from_layer(*layers.front()->tiles(), cells, stagger);
}

void erase_selected(Snapshot& snapshot, bool all_layers) {
  for (TileLayer* layer : layers_to_change(snapshot, all_layers)) vacate(*layer, snapshot.selection, all_layers);
}

void move_selected(Snapshot& snapshot, HalfPoint step, bool all_layers, bool copy) {
  const Stagger stagger(snapshot.map().geometry);
  const CellRect limit = paintable_area(snapshot.grid());
  for (TileLayer* layer : layers_to_change(snapshot, all_layers)) {
    const Grid<Cell> lifted = lift(*layer, snapshot.selection, all_layers);
    if (!copy) vacate(*layer, snapshot.selection, all_layers);
    overlay(layer->cells, moved(lifted, step, stagger, limit));
  }
  snapshot.selection = moved(snapshot.selection, step, stagger, limit);
}

std::int64_t turn_selected(Snapshot& snapshot, Turn turn, bool all_layers) {
  const Stagger stagger(snapshot.map().geometry);
  const CellRect limit = paintable_area(snapshot.grid());
  const Turning turning(snapshot.grid(), turn, snapshot.selection);
  const Mask target = turning.of(snapshot.selection);
  const CellRect area = used_area(target);
  const CellPoint inwards{nudge(area.left, area.right, limit.left, limit.right),
                          nudge(area.top, area.bottom, limit.top, limit.bottom)};
  const HalfPoint step = stagger.to_half(area.origin() + inwards) - stagger.to_half(area.origin());
  std::int64_t lost = 0;
  for (TileLayer* layer : layers_to_change(snapshot, all_layers)) {
    const Grid<Cell> lifted = lift(*layer, snapshot.selection, all_layers);
    const Grid<Cell> landed = moved(turning.of(lifted, !layer->values), step, stagger, limit);
    lost += count_values(lifted) - count_values(landed);
    vacate(*layer, snapshot.selection, all_layers);
    overlay(layer->cells, landed);
  }
  snapshot.selection = moved(target, step, stagger, limit);
  return lost;
}

std::int64_t tiles_lost_by_move(const Snapshot& snapshot, HalfPoint step, bool all_layers) {
  const Stagger stagger(snapshot.map().geometry);
  const CellRect limit = paintable_area(snapshot.grid());
  Mask gone = snapshot.selection;
  fill_mask<std::uint8_t>(gone, moved(moved(snapshot.selection, step, stagger, limit), -step, stagger, limit), 0);
  std::int64_t lost = 0;
  for (const Layer* layer : layers_in_reach(snapshot, all_layers))
    lost += count_values(masked(layer->tiles()->cells, gone));
  return lost;
}

}  // namespace tilewright
