#include "core/model/tile_numbers.hpp"

#include "core/base/grid_algorithms.hpp"

namespace tilewright {
namespace {

int tile_count(const Project& project, const TilesetSlot& slot) {
  const Tileset* tileset = find_tileset(project, slot.tileset);
  return tileset ? tileset->tile_count : 0;
}

}  // namespace

TileNumbers::TileNumbers(const Project& project, const TileLayer& layer, Numbering numbering)
    : slots_(static_cast<int>(layer.tilesets.size())), empty_(numbering_of(layer, numbering).empty) {
  starts_[0] = numbering_of(layer, numbering).first;
  for (int i = 0; i < slots_; ++i) {
    starts_[i + 1] = starts_[i] + std::max(layer.tilesets[i].reserved, tile_count(project, layer.tilesets[i]));
  }
}

int first_number(const Project& project, const TileLayer* layer, TilesetId tileset) {
  if (const Tileset* found = find_tileset(project, tileset); found && found->values) return 1;
  if (!layer || layer->values) return project.numbering.first;
  const auto slot = std::ranges::find(layer->tilesets, tileset, &TilesetSlot::tileset);
  // Painting an empty layer from another tileset starts its list afresh.
  if (slot == layer->tilesets.end() && layer->cells.empty()) return project.numbering.first;
  return TileNumbers(project, *layer, project.numbering).start(static_cast<int>(slot - layer->tilesets.begin()));
}

void reserve_unknown_tiles(const Project& project, TileLayer& layer) {
  for (int i = 0; i < std::ssize(layer.tilesets); ++i) {
    TilesetSlot& slot = layer.tilesets[i];
    const int known = std::max(slot.reserved, tile_count(project, slot));
    if (!any_value(layer.cells, [=](Cell cell) { return cell.slot() == i && cell.index() >= known; })) continue;
    for_each_value(layer.cells, [&](CellPoint, Cell cell) {
      if (cell.slot() == i) slot.reserved = std::max(slot.reserved, cell.index() + 1);
    });
  }
}

}  // namespace tilewright
