#include "core/edit/tilesets.hpp"

#include <unordered_set>

#include "core/base/grid_algorithms.hpp"
#include "core/base/text.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/import_layers.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/model/slots.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

// Files hold any run of bytes that are not UTF-8 as replacement characters, so such runs do not tell names apart.
std::u32string as_saved(std::string_view name) {
  std::u32string letters = letters_of(name);
  const auto repeats = [](char32_t a, char32_t b) { return a == b && a == U'\uFFFD'; };
  letters.erase(std::unique(letters.begin(), letters.end(), repeats), letters.end());
  return letters;
}

std::string unused_tileset_name(const Project& project, const std::string& wanted, TilesetId own) {
  const bool plain = is_ascii(wanted);
  std::unordered_set<std::string_view> taken;
  std::unordered_set<std::u32string> taken_as_saved;
  for (const Shared<Tileset>& other : project.tilesets) {
    if (other->id != own) taken.insert(other->name);
    if (other->id != own && !plain) taken_as_saved.insert(as_saved(other->name));
  }
  return unused_name(wanted.empty() ? "tileset" : wanted, [&](const std::string& name) {
    return plain ? taken.contains(name) : taken_as_saved.contains(as_saved(name));
  });
}

int slot_in(const Layer& layer, TilesetId id) { return layer.tiles() ? slot_of(*layer.tiles(), id) : -1; }

// Calls `change(layer)` for each layer of every map and saved stamp that `chosen` accepts.
template <class Chosen, class Change>
void edit_layers(Project& project, Chosen chosen, Change change) {
  for (std::vector<Shared<Map>>* list : {&project.maps, &project.stamps}) {
    for (Shared<Map>& map : *list) {
      if (std::ranges::none_of(all_layers(*map), [&](const Layer* layer) { return chosen(*layer); })) continue;
      for (Layer* layer : all_layers(map.edit())) {
        if (chosen(*layer)) change(*layer);
      }
    }
  }
}

// Calls `change(tiles, slot)` for each layer that lists the tileset.
template <class Change>
void edit_uses(Project& project, TilesetId id, Change change) {
  edit_layers(
      project, [&](const Layer& layer) { return slot_in(layer, id) >= 0; },
      [&](Layer& layer) { change(*layer.tiles(), slot_in(layer, id)); });
}

// Calls `change(objects, shows)` for each list that has an object which `shows` a tile of the tileset.
template <class Change>
void edit_tile_objects(Project& project, TilesetId id, Change change) {
  const auto shows = [&](const Object& object) { return object.tile && object.tile->tileset == id; };
  edit_layers(
      project,
      [&](const Layer& layer) { return layer.objects() && std::ranges::any_of(layer.objects()->objects, shows); },
      [&](Layer& layer) { change(layer.objects()->objects, shows); });
}

void remove_slot(TileLayer& layer, int slot) {
  layer.tilesets.erase(layer.tilesets.begin() + slot);
  layer.cells = with_values_changed(layer.cells, [&](Cell cell) {
    if (cell.slot() == slot) return Cell{};
    return cell.slot() > slot ? cell.with_slot(cell.slot() - 1) : cell;
  });
}

}  // namespace

Size cell_size_with(const Project& project, const Map& map, Size tile) {
  const Orientation orientation = map.geometry.orientation;
  if (!is_blank(map)) return map.tile;
  if (orientation == Orientation::orthogonal) return project.tilesets.empty() ? tile : map.tile;
  const bool diamonds = orientation == Orientation::isometric || orientation == Orientation::staggered;
  const auto fits = [&](const Shared<Tileset>& other) { return other->layout.tile.width == map.tile.width; };
  if (!diamonds || tile.width < 2 || std::ranges::any_of(project.tilesets, fits)) return map.tile;
  return {tile.width, std::clamp(tile.width * map.tile.height / map.tile.width, 2, limits::tile_side)};
}

TilesetId add_tileset(Project& project, Tileset tileset, CellSizes cell_sizes) {
  int highest = 0;
  for (const auto& other : project.tilesets) highest = std::max(highest, static_cast<int>(other->id));
  tileset.id = TilesetId{highest + 1};
  tileset.name = unused_tileset_name(project, tileset.name, tileset.id);
  for (Shared<Map>& map : project.maps) {
    if (cell_sizes == CellSizes::keep || tileset.values) break;
    if (const Size cell = cell_size_with(project, *map, tileset.layout.tile); cell != map->tile) map.edit().tile = cell;
  }
  return project.tilesets.emplace_back(std::move(tileset))->id;
}

TilesetId adopt_tileset(Project& project, const Tileset& tileset) {
  for (const Shared<Tileset>& own : project.tilesets) {
    const bool same_sheet =
        own->image == tileset.image && own->layout == tileset.layout && own->columns == tileset.columns;
    const bool same_pictures = std::ranges::all_of(tileset.tiles, [&](const auto& entry) {
      const Tile* tile = find_tile(*own, entry.first);
      return entry.second.image == (tile ? tile->image : Path());
    });
    if (!same_sheet || !same_pictures || own->values != tileset.values ||
        (own->image.empty() && own->name != tileset.name))
      continue;
    const TilesetId id = own->id;
    for (const auto& [index, tile] : tileset.tiles) {
      const Tile* known = find_tile(*find_tileset(project, id), index);
      if (!tile.name.empty() && (!known || known->name.empty()))
        edit_tileset(project, id).tiles[index].name = tile.name;
    }
    return id;
  }
  return add_tileset(project, tileset);
}

void rename_tileset(Project& project, TilesetId id, const std::string& name) {
  const std::string unique = unused_tileset_name(project, name, id);
  edit_tileset(project, id).name = unique;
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
  edit_uses(project, id, [&](TileLayer& layer, int) { reserve_unknown_tiles(project, layer); });
}

void remove_tileset(Project& project, TilesetId id) {
  edit_uses(project, id, remove_slot);
  remove_from_rules(project, id);
  edit_tile_objects(project, id, [](PagedList<Object>& objects, auto shows) { objects.erase_if(shows); });
  for (ObjectType& type : project.object_types) {
    if (type.icon && type.icon->tileset == id) type.icon.reset();
  }
  // A value layer cannot be without its values.
  for (const LayerRef ref : all_tile_layers(project)) {
    if (const TileLayer& tiles = *find_layer(project, ref)->tiles(); tiles.values && tiles.tilesets.empty())
      remove_layer(project, ref);
  }
  std::erase_if(project.stamps, [](const Shared<Map>& stamp) {
    return std::ranges::any_of(tile_layers(*stamp),
                               [](const Layer* layer) { return layer->tiles()->tilesets.empty(); });
  });
  std::erase_if(project.tilesets, [&](const auto& tileset) { return tileset->id == id; });
}

std::int64_t cells_using(const Project& project, TilesetId id) {
  std::int64_t count = 0;
  for (const Shared<Map>& map : project.maps) {
    for (const Layer* layer : all_layers(*map)) {
      if (const int slot = slot_in(*layer, id); slot >= 0) {
        for_each_value(layer->tiles()->cells, [&](CellPoint, Cell cell) { count += cell.slot() == slot; });
      }
      if (!layer->objects()) continue;
      count += std::ranges::count_if(layer->objects()->objects,
                                     [&](const Object& object) { return object.tile && object.tile->tileset == id; });
    }
  }
  return count;
}

void renumber_tiles(Project& project, TilesetId id, const std::function<int(int)>& moved) {
  Tileset& tileset = edit_tileset(project, id);
  for (auto& [index, tile] : std::exchange(tileset.tiles, {})) {
    for (Frame& frame : tile.animation) frame.index = moved(frame.index);
    tileset.tiles[moved(index)] = std::move(tile);
  }
  const auto follow = [&](int& index) { index = index < 0 ? index : moved(index); };
  for (TerrainSet& set : tileset.terrain_sets) {
    follow(set.tile);
    for (Terrain& terrain : set.terrains) follow(terrain.tile);
    for (TerrainTile& tile : set.tiles) follow(tile.index);
  }
  for (ObjectType& type : project.object_types) {
    if (type.icon && type.icon->tileset == id) follow(type.icon->index);
  }
  renumber_in_rules(project, id, moved);
  edit_tile_objects(project, id, [&](PagedList<Object>& objects, auto shows) {
    objects.edit_if(shows, [&](Object& object) {
      if (object.tile) follow(object.tile->index);
    });
  });
  edit_uses(project, id, [&](TileLayer& layer, int slot) {
    layer.cells = with_values_changed(
        layer.cells, [&](Cell cell) { return cell.slot() == slot ? cell.with_index(moved(cell.index())) : cell; });
    reserve_unknown_tiles(project, layer);
  });
}

void drop_unused_tilesets(Project& project, LayerRef ref) {
  TileLayer& layer = edit_tiles(project, ref);
  for (int slot = static_cast<int>(layer.tilesets.size()) - 1; slot >= 0; --slot) {
    if (!any_value(layer.cells, [=](Cell cell) { return cell.slot() == slot; })) remove_slot(layer, slot);
  }
}

int index_in_columns(int index, int from, int to) {
  const std::int64_t place = std::int64_t{index / from} * to + index % from;
  return place <= Cell::highest_index ? static_cast<int>(place) : index;
}

void follow_sheet_size(Project& project, TilesetId id, Size image, Warnings& warnings) {
  const Tileset old = *find_tileset(project, id);
  const Size was{old.columns, ceil_div(old.tile_count, old.columns)};
  const Size now = fit_sheet(old.layout, image).tiles;
  if (now == was) return;
  const std::string change = fmt::format("{}: the sheet has {} x {} tiles and had {} x {}", to_text(old.image),
                                         now.width, now.height, was.width, was.height);
  bool cuts_off = now.area() == 0 || now.area() > limits::tiles_in_tileset;
  if (!cuts_off && (now.width < was.width || now.height < was.height)) {
    Project trial = project;
    renumber_tiles(trial, id, [&](int index) {
      cuts_off = cuts_off || index % was.width >= now.width || index / was.width >= now.height;
      return index;
    });
  }
  if (cuts_off)
    return warnings.push_back(change + ". Every cell keeps its number; tiles outside the image show as placeholders.");
  Tileset& tileset = edit_tileset(project, id);
  tileset.columns = now.width;
  tileset.tile_count = static_cast<int>(now.area());
  bool renumbered = now.width != was.width;
  if (renumbered) renumber_tiles(project, id, [&](int index) { return index_in_columns(index, was.width, now.width); });
  for (const LayerRef ref : all_tile_layers(project)) {
    const Layer& layer = *find_layer(project, ref);
    renumbered = renumbered || (slot_in(layer, id) >= 0 && layer.tiles()->tilesets.back().tileset != id);
  }
  if (renumbered) warnings.push_back(change + ". Every cell keeps its artwork, so exported numbers have moved.");
}

}  // namespace tilewright
