#include "core/edit/objects.hpp"

#include <map>

#include "core/base/error.hpp"

namespace tilewright {
namespace {

const Tile* tile_of(const Project& project, const Object& object) {
  if (!object.tile) return nullptr;
  const Tileset* tileset = find_tileset(project, object.tile->tileset);
  return tileset ? find_tile(*tileset, object.tile->index) : nullptr;
}

// Most objects are outside the range of a small selection, which is quicker to test than the set.
auto among(const ObjectIds& ids) {
  return [&ids, least = ids.empty() ? ObjectId{} : *ids.begin(), most = ids.empty() ? ObjectId{} : *ids.rbegin()](
             const Object& object) { return object.id >= least && object.id <= most && ids.contains(object.id); };
}

}  // namespace

std::vector<Object> with_new_ids(Map& map, std::vector<Object> objects) {
  std::map<ObjectId, ObjectId> renewed;
  for (Object& object : objects) {
    const ObjectId id{++map.last_object_id};
    if (const ObjectId old = std::exchange(object.id, id); old != ObjectId{}) renewed[old] = id;
  }
  for (Object& object : objects) {
    for_each_value(object.properties, [&](PropertyValue& value) {
      if (auto* id = std::get_if<ObjectId>(&value); id && renewed.contains(*id)) *id = renewed.at(*id);
    });
  }
  return objects;
}

ObjectIds add_objects(Project& project, LayerRef layer, std::vector<Object> objects) {
  ObjectLayer* list = edit_layer(project, layer).objects();
  if (!list) throw Error("Objects go on an object layer.");
  ObjectIds ids;
  for (Object& object : with_new_ids(edit_map(project, layer.map), std::move(objects))) {
    ids.insert(object.id);
    list->objects.push_back(std::move(object));
  }
  return ids;
}

void edit_objects(Project& project, MapId map, const ObjectIds& ids, const std::function<void(Object&)>& change) {
  for (Layer* layer : all_layers(edit_map(project, map))) {
    if (layer->objects()) layer->objects()->objects.edit_if(among(ids), change);
  }
}

void remove_objects(Project& project, MapId map, const ObjectIds& ids) {
  for (Layer* layer : all_layers(edit_map(project, map))) {
    if (layer->objects()) layer->objects()->objects.erase_if(among(ids));
  }
}

std::vector<const Object*> find_objects(const Map& map, const ObjectIds& ids) {
  std::vector<const Object*> found;
  const auto chosen = among(ids);
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects) {
      if (found.size() == ids.size()) return found;
      if (chosen(object)) found.push_back(&object);
    }
  }
  return found;
}

const std::string& type_name_of(const Project& project, const Object& object) {
  const Tile* tile = object.type.empty() ? tile_of(project, object) : nullptr;
  return tile ? tile->type : object.type;
}

Properties resolved_properties(const Project& project, const Object& object) {
  Properties all = object.properties;
  if (const Tile* tile = tile_of(project, object)) all.insert(tile->properties.begin(), tile->properties.end());
  if (const ObjectType* type = find_type(project, type_name_of(project, object)))
    all.insert(type->defaults.begin(), type->defaults.end());
  return all;
}

}  // namespace tilewright
