#include "core/edit/tilesets.hpp"

#include "core/base/grid_algorithms.hpp"
#include "core/base/text.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

std::string unused_tileset_name(const Project& project, const std::string& wanted, TilesetId own) {
  return unused_name(wanted.empty() ? "tileset" : wanted, [&](const std::string& name) {
    return std::ranges::any_of(project.tilesets,
                               [&](const auto& other) { return other->id != own && other->name == name; });
  });
}

// Calls `visit(ref, slot)` for each layer that lists the tileset.
template <class Visit>
void for_each_use(const Project& project, TilesetId id, Visit visit) {
  for (const LayerRef ref : all_tile_layers(project)) {
    const std::vector<TilesetSlot>& slots = find_layer(project, ref)->tiles()->tilesets;
    const auto found = std::ranges::find(slots, id, &TilesetSlot::tileset);
    if (found != slots.end()) visit(ref, static_cast<int>(found - slots.begin()));
  }
}

void remove_slot(TileLayer& layer, int slot) {
  layer.tilesets.erase(layer.tilesets.begin() + slot);
  layer.cells = with_values_changed(layer.cells, [&](Cell cell) {
    if (cell.slot() == slot) return Cell{};
    return cell.slot() > slot ? cell.with_slot(cell.slot() - 1) : cell;
  });
}

bool is_blank(const Map& map) {
  return std::ranges::all_of(tile_layers(map), [](const Layer* layer) { return layer->tiles()->cells.empty(); });
}

}  // namespace

TilesetId add_tileset(Project& project, Tileset tileset) {
  int highest = 0;
  for (const auto& other : project.tilesets) highest = std::max(highest, static_cast<int>(other->id));
  tileset.id = TilesetId{highest + 1};
  tileset.name = unused_tileset_name(project, tileset.name, tileset.id);
  for (Shared<Map>& map : project.maps) {
    if (project.tilesets.empty() && is_blank(*map)) map.edit().tile = tileset.layout.tile;
  }
  return project.tilesets.emplace_back(std::move(tileset))->id;
}

void replace_sheet(Project& project, TilesetId id, const Tileset& sheet) {
  const std::string name = unused_tileset_name(project, sheet.name, id);
  Tileset& tileset = edit_tileset(project, id);
  for (Shared<Map>& map : project.maps) {
    const bool cells_follow = project.tilesets.size() == 1 && map->tile == tileset.layout.tile;
    if (cells_follow && map->tile != sheet.layout.tile) map.edit().tile = sheet.layout.tile;
  }
  tileset.name = name;
  tileset.image = sheet.image;
  tileset.layout = sheet.layout;
  tileset.columns = sheet.columns;
  tileset.tile_count = sheet.tile_count;
  for_each_use(project, id, [&](LayerRef ref, int) { reserve_unknown_tiles(project, edit_tiles(project, ref)); });
}

void remove_tileset(Project& project, TilesetId id) {
  for_each_use(project, id, [&](LayerRef ref, int slot) { remove_slot(edit_tiles(project, ref), slot); });
  std::erase_if(project.tilesets, [&](const auto& tileset) { return tileset->id == id; });
}

std::int64_t cells_using(const Project& project, TilesetId id) {
  std::int64_t count = 0;
  for_each_use(project, id, [&](LayerRef ref, int slot) {
    for_each_value(find_layer(project, ref)->tiles()->cells,
                   [&](CellPoint, Cell cell) { count += cell.slot() == slot; });
  });
  return count;
}

void drop_unused_tilesets(Project& project, LayerRef ref) {
  TileLayer& layer = edit_tiles(project, ref);
  for (int slot = static_cast<int>(layer.tilesets.size()) - 1; slot >= 0; --slot) {
    if (!any_value(layer.cells, [=](Cell cell) { return cell.slot() == slot; })) remove_slot(layer, slot);
  }
}

void follow_sheet_size(Project& project, TilesetId id, Size image, Warnings& warnings) {
  const Tileset old = *find_tileset(project, id);
  const Size was{old.columns, ceil_div(old.tile_count, old.columns)};
  const Size now = fit_sheet(old.layout, image).tiles;
  if (now == was) return;
  const std::string change = fmt::format("{}: the sheet has {} x {} tiles and had {} x {}", to_text(old.image),
                                         now.width, now.height, was.width, was.height);
  if (now.width < was.width || now.height < was.height || now.area() > limits::tiles_in_tileset) {
    return warnings.push_back(change + ". Every cell keeps its number; tiles outside the image show as placeholders.");
  }
  // An index that was past the old sheet's end may be too large to move; it has no artwork to keep.
  const auto moved = [&](int index) {
    const std::int64_t place = std::int64_t{index / was.width} * now.width + index % was.width;
    return place <= Cell::highest_index ? static_cast<int>(place) : index;
  };
  Tileset& tileset = edit_tileset(project, id);
  tileset.columns = now.width;
  tileset.tile_count = static_cast<int>(now.area());
  tileset.tiles.clear();
  for (const auto& [index, tile] : old.tiles) tileset.tiles[moved(index)] = tile;
  bool renumbered = now.width != was.width;
  for_each_use(project, id, [&](LayerRef ref, int slot) {
    TileLayer& layer = edit_tiles(project, ref);
    layer.cells = with_values_changed(
        layer.cells, [&](Cell cell) { return cell.slot() == slot ? cell.with_index(moved(cell.index())) : cell; });
    reserve_unknown_tiles(project, layer);
    renumbered = renumbered || slot + 1 < std::ssize(layer.tilesets);
  });
  if (renumbered) warnings.push_back(change + ". Every cell keeps its artwork, so exported numbers have moved.");
}

}  // namespace tilewright
