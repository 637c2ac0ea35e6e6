#include "core/model/slots.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/base/limits.hpp"

namespace tilewright {

int slot_of(const TileLayer& layer, TilesetId tileset) {
  const auto found = std::ranges::find(layer.tilesets, tileset, &TilesetSlot::tileset);
  return found == layer.tilesets.end() ? -1 : static_cast<int>(found - layer.tilesets.begin());
}

int slot_for(TileLayer& layer, TilesetId tileset) {
  if (const int slot = slot_of(layer, tileset); slot >= 0) return slot;
  if (layer.tilesets.size() == limits::tilesets_in_layer)
    throw Error("a layer is past the limit of {} tilesets", limits::tilesets_in_layer);
  layer.tilesets.push_back({tileset});
  return static_cast<int>(layer.tilesets.size()) - 1;
}

Grid<Cell> with_slots(const Grid<Cell>& cells, const std::vector<int>& slots) {
  if (int next = 0; std::ranges::all_of(slots, [&](int slot) { return slot == next++; })) return cells;
  return with_values_changed(cells, [&](Cell cell) { return cell.with_slot(slots[cell.slot()]); });
}

}  // namespace tilewright
