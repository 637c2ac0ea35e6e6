#include "core/formats/arrays/write/tile_tables.hpp"

#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

bool numbers_agree(const Layer* a, const Layer* b) {
  if (a->tiles()->values != b->tiles()->values) return false;
  const std::vector<TilesetSlot>& ours = a->tiles()->tilesets;
  const std::vector<TilesetSlot>& theirs = b->tiles()->tilesets;
  const std::size_t shared = std::min(ours.size(), theirs.size());
  for (std::size_t i = 0; i < shared; ++i) {
    // What the last slot reserves moves no other tileset's numbers.
    const bool is_last = i + 1 == std::max(ours.size(), theirs.size());
    if (ours[i].tileset != theirs[i].tileset || (!is_last && ours[i].reserved != theirs[i].reserved)) return false;
  }
  return true;
}

void add_layer_to(TileTable& table, const ArrayExport& arrays, const Layer* layer) {
  const std::vector<TilesetSlot>& slots = layer->tiles()->tilesets;
  const TileNumbers numbers(arrays.request.project, *layer->tiles(), arrays.numbering);
  const int end = numbers.start(static_cast<int>(slots.size()));
  table.end = table.layers.empty() ? end : std::max(table.end, end);
  table.layers.push_back(layer);
  for (int slot = 0; slot < std::ssize(slots); ++slot) {
    const Tileset* tileset = find_tileset(arrays.request.project, slots[slot].tileset);
    if (!tileset) continue;
    for (const auto& [index, tile] : tileset->tiles) {
      const int number = numbers.start(slot) + index;
      const bool says_nothing =
          tile.name.empty() && tile.properties.empty() && tile.animation.empty() && tile.collision.empty();
      if (number >= numbers.start(slot + 1) || says_nothing) continue;
      table.tiles[number] = &tile;
      if (!tile.animation.empty()) table.sheet_starts[number] = numbers.start(slot);
    }
  }
}

}  // namespace

bool TileTable::has_names() const {
  return std::ranges::any_of(tiles, [](const auto& entry) { return !entry.second->name.empty(); });
}

bool TileTable::has_properties() const {
  return std::ranges::any_of(tiles, [](const auto& entry) { return !entry.second->properties.empty(); });
}

std::vector<TileTable> tile_tables(const ArrayExport& arrays) {
  std::vector<TileTable> tables;
  for (const Layer* layer : arrays.layers) {
    const auto found = std::ranges::find_if(tables, [&](const TileTable& table) {
      return std::ranges::all_of(table.layers, [&](const Layer* other) { return numbers_agree(layer, other); });
    });
    add_layer_to(found == tables.end() ? tables.emplace_back() : *found, arrays, layer);
  }
  return tables;
}

}  // namespace tilewright
