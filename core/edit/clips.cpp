#include "core/edit/clips.hpp"

#include <unordered_set>

#include "core/edit/object_shapes.hpp"
#include "core/edit/saved_stamps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/edit/types.hpp"

namespace tilewright {
namespace {

// Copies into a clip what its contents refer to, and what that refers to in turn.
class Packer {
 public:
  explicit Packer(const Project& source) : source_(source) {}

  Project pack(Map map) {
    for (const Layer* layer : tile_layers(map)) {
      for (const TilesetSlot& slot : layer->tiles()->tilesets) add_tileset(slot.tileset);
    }
    for (const Layer* layer : object_layers(map)) {
      for (const Object& object : layer->objects()->objects) {
        if (object.tile) add_tileset(object.tile->tileset);
        add_types(object.type, object.properties);
      }
    }
    map.id = MapId{1};
    clip_.maps.emplace_back(std::move(map));
    return std::move(clip_);
  }

 private:
  void add_tileset(TilesetId id) {
    const Tileset* tileset = find_tileset(source_, id);
    if (!tileset || find_tileset(clip_, id)) return;
    clip_.tilesets.emplace_back(*tileset);
    add_types(tileset->type, tileset->properties);
    for (const auto& [index, tile] : tileset->tiles) add_types(tile.type, tile.properties);
  }

  void add_types(const std::string& name, Properties properties) {
    for_each_value(properties, [&](PropertyValue& value) {
      if (const auto* members = std::get_if<ClassValue>(&value)) add_types(members->type, {});
      const auto* choice = std::get_if<EnumValue>(&value);
      const EnumType* type = choice ? find_enum(source_, choice->type) : nullptr;
      if (type && !find_enum(clip_, type->name)) clip_.enums.push_back(*type);
    });
    const ObjectType* type = find_type(source_, name);
    if (!type || find_type(clip_, name)) return;
    clip_.object_types.push_back(*type);
    if (type->icon) add_tileset(type->icon->tileset);
    add_types({}, type->defaults);
  }

  const Project& source_;
  Project clip_;
};

TilesetId adopt(Project& project, const Tileset& tileset) {
  // Of two tilesets that are cut from one sheet, the name tells which is meant.
  for (const Shared<Tileset>& own : project.tilesets) {
    if (own->name == tileset.name && !own->image.empty() && own->image == tileset.image &&
        own->layout == tileset.layout && own->columns == tileset.columns)
      return own->id;
  }
  const TilesetId id = adopt_tileset(project, tileset);
  if (!has_art(tileset) && find_tileset(project, id)->tile_count < tileset.tile_count)
    edit_tileset(project, id).tile_count = tileset.tile_count;
  return id;
}

// The clip's map, as it is with the project's tilesets.
Map adopted(Project& project, const Project& clip) {
  std::map<TilesetId, TilesetId> ids;
  for (const Shared<Tileset>& tileset : clip.tilesets) ids[tileset->id] = adopt(project, *tileset);
  const auto lacks = [&](const std::string& name) { return !find_type(project, name) && !find_enum(project, name); };
  for (ObjectType type : clip.object_types) {
    if (type.icon) type.icon->tileset = ids.at(type.icon->tileset);
    if (lacks(type.name)) project.object_types.push_back(std::move(type));
  }
  for (const EnumType& type : clip.enums) {
    if (lacks(type.name)) project.enums.push_back(type);
  }
  Map map = *clip.maps.front();
  for (Layer* layer : all_layers(map)) {
    if (TileLayer* tiles = layer->tiles()) {
      for (TilesetSlot& slot : tiles->tilesets) slot.tileset = ids.at(slot.tileset);
    } else if (ObjectLayer* objects = layer->objects()) {
      objects->objects.edit_if([](const Object&) { return true; },
                               [&](Object& object) {
                                 if (object.tile) object.tile->tileset = ids.at(object.tile->tileset);
                               });
    }
  }
  return map;
}

}  // namespace

Project clip_of_stamp(const Project& project, const Stamp& stamp, const Map& like) {
  return Packer(project).pack(saved_form(project, stamp, like));
}

Project clip_of_objects(const Project& project, const Map& map, const ObjectIds& ids) {
  Map part = stamp_as_map({.size = {1, 1}, .shifted = Stagger(map.geometry).shifted({})}, map);
  part.name = map.name;
  part.last_object_id = map.last_object_id;
  ObjectLayer layer;
  for (const Object* object : find_objects(map, ids)) layer.objects.push_back(*object);
  part.layers = {{.id = LayerId{1}, .name = "objects", .content = std::move(layer)}};
  return Packer(project).pack(std::move(part));
}

bool holds_tiles(const Project& clip) {
  return std::ranges::any_of(tile_layers(*clip.maps.front()),
                             [](const Layer* layer) { return !layer->tiles()->cells.empty(); });
}

Stamp adopt_stamp(Project& project, const Project& clip) { return stamp_from_saved(adopted(project, clip)); }

ObjectIds paste_objects(Project& project, LayerRef layer, const Project& clip, CellPoint place) {
  const Map source = adopted(project, clip);
  const Map& target = *find_map(project, layer.map);
  const Projection from(source);
  const Projection to(target);
  std::vector<Object> objects;
  for (const Layer* one : object_layers(source))
    objects.insert(objects.end(), one->objects()->objects.begin(), one->objects()->objects.end());
  if (objects.empty()) return {};
  std::unordered_set<ObjectId> copied;
  std::vector<WorldPoint> corners;
  for (const Object& object : objects) {
    copied.insert(object.id);
    std::ranges::copy(frame_of(project, from, object).corners(), std::back_inserter(corners));
  }
  const WorldPoint shift = to.centre(place) - from.centre(from.cell_at(bounds_of(corners).centre()));
  for (Object& object : objects) {
    place_at(object, to, from.to_world(object.position()) + shift);
    // On another map, the id of an object that stayed behind would name a stranger.
    for_each_value(object.properties, [&](PropertyValue& value) {
      if (auto* id = std::get_if<ObjectId>(&value); id && source.name != target.name && !copied.contains(*id)) *id = {};
    });
  }
  return add_objects(project, layer, std::move(objects));
}

}  // namespace tilewright
