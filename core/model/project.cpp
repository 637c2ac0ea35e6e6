#include "core/model/project.hpp"

#include "core/base/error.hpp"

namespace tilewright {
namespace {

template <class List, class Id>
auto* find_shared(List& list, Id id) {
  // Until some are removed or reordered, ids count up from 1.
  if (const auto usual = static_cast<std::size_t>(id) - 1; usual < list.size() && list[usual]->id == id)
    return &list[usual];
  const auto found = std::ranges::find_if(list, [&](const auto& item) { return item->id == id; });
  return found == list.end() ? nullptr : &*found;
}

template <class T>
T& required(T* found, std::string_view what) {
  if (!found) throw Error("there is no such {}", what);
  return *found;
}

template <class T>
const T* find_named(const std::vector<Shared<T>>& list, std::string_view name) {
  const auto found = std::ranges::find_if(list, [&](const Shared<T>& item) { return item->name == name; });
  return found == list.end() ? nullptr : found->get();
}

}  // namespace

const Map* find_map(const Project& project, MapId id) {
  const auto* found = find_shared(project.maps, id);
  return found ? found->get() : nullptr;
}

const Layer* find_layer(const Project& project, LayerRef ref) {
  const Map* map = find_map(project, ref.map);
  return map ? find_layer(*map, ref.layer) : nullptr;
}

const Tileset* find_tileset(const Project& project, TilesetId id) {
  const auto* found = find_shared(project.tilesets, id);
  return found ? found->get() : nullptr;
}

const Tileset* find_tileset_named(const Project& project, std::string_view name) {
  return find_named(project.tilesets, name);
}

const RuleSet* find_rule_set(const Project& project, std::string_view name) {
  return find_named(project.rule_sets, name);
}

Map& edit_map(Project& project, MapId id) { return required(find_shared(project.maps, id), "map").edit(); }

Layer& edit_layer(Project& project, LayerRef ref) {
  return required(find_layer(edit_map(project, ref.map), ref.layer), "layer");
}

TileLayer& edit_tiles(Project& project, LayerRef ref) {
  return required(edit_layer(project, ref).tiles(), "tile layer");
}

Tileset& edit_tileset(Project& project, TilesetId id) {
  return required(find_shared(project.tilesets, id), "tileset").edit();
}

const ObjectType* find_type(const Project& project, std::string_view name) {
  const auto found = std::ranges::find(project.object_types, name, &ObjectType::name);
  return found == project.object_types.end() ? nullptr : &*found;
}

const EnumType* find_enum(const Project& project, std::string_view name) {
  const auto found = std::ranges::find(project.enums, name, &EnumType::name);
  return found == project.enums.end() ? nullptr : &*found;
}

const Tile& tile_at(const Project& project, TileRef tile) {
  static const Tile plain;
  const Tileset* tileset = find_tileset(project, tile.tileset);
  const Tile* found = tileset ? find_tile(*tileset, tile.index) : nullptr;
  return found ? *found : plain;
}

const std::string& type_name_of(const Project& project, const Object& object) {
  return object.type.empty() && object.tile ? tile_at(project, *object.tile).type : object.type;
}

Properties resolved_properties(const Project& project, const Object& object) {
  Properties all = object.properties;
  if (object.tile) all.merge(Properties(tile_at(project, *object.tile).properties));
  if (const ObjectType* type = find_type(project, type_name_of(project, object)))
    all.insert(type->defaults.begin(), type->defaults.end());
  return all;
}

std::set<Path> images_of(const Project& project) {
  std::set<Path> images;
  for (const Shared<Tileset>& tileset : project.tilesets) {
    images.insert(tileset->image);
    for (const auto& [index, tile] : tileset->tiles) images.insert(tile.image);
  }
  for (const Shared<Map>& map : project.maps) {
    for (const Layer* layer : all_layers(*map)) {
      if (layer->image()) images.insert(layer->image()->image);
    }
  }
  images.erase(Path());
  return images;
}

void edit_tileset_references(Project& project, const std::function<void(TilesetId&)>& visit) {
  const auto visit_tile = [&](std::optional<TileRef>& tile) {
    if (tile) visit(tile->tileset);
  };
  for (ObjectType& type : project.object_types) visit_tile(type.icon);
  for (Shared<RuleSet>& set : project.rule_sets) {
    for (Rule& rule : set.edit().rules) {
      for (RuleStamp& stamp : rule.stamps) visit(stamp.tileset);
      for (RuleCheck& check : rule.checks) {
        if (check.tileset) visit(*check.tileset);
      }
    }
  }
  for (std::vector<Shared<Map>>* list : {&project.maps, &project.stamps}) {
    for (Shared<Map>& map : *list) {
      for (Layer* layer : all_layers(map.edit())) {
        if (TileLayer* tiles = layer->tiles()) {
          for (TilesetSlot& slot : tiles->tilesets) visit(slot.tileset);
        } else if (ObjectLayer* objects = layer->objects()) {
          objects->objects.edit_if([](const Object& object) { return object.tile.has_value(); },
                                   [&](Object& object) { visit_tile(object.tile); });
        }
      }
    }
  }
}

std::int64_t cells_beyond(const Project& project, const Project& other) {
  std::int64_t cells = 0;
  for (const auto list : {&Project::maps, &Project::stamps}) {
    for (std::size_t i = 0; i < (project.*list).size(); ++i) {
      const Shared<Map>& map = (project.*list)[i];
      if (i < (other.*list).size() && map.shares((other.*list)[i])) continue;
      for (const Layer* layer : tile_layers(*map)) {
        const TileLayer& tiles = *layer->tiles();
        const std::int64_t area = (tiles.grid ? tiles.grid->bounds : map->bounds).size().area();
        const std::int64_t chunks = tiles.cells.chunk_count() + tiles.by_hand.chunk_count();
        cells += map->geometry.infinite ? chunks * chunk_side * chunk_side : area * (tiles.by_hand.empty() ? 1 : 2);
      }
    }
  }
  return cells;
}

std::vector<LayerRef> all_tile_layers(const Project& project) {
  std::vector<LayerRef> refs;
  for (const Shared<Map>& map : project.maps) {
    for (const Layer* layer : tile_layers(*map)) refs.push_back({map->id, layer->id});
  }
  return refs;
}

}  // namespace tilewright
