#include "core/edit/layers.hpp"

#include <set>
#include <unordered_set>

#include "core/base/text.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/stamp.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

std::vector<Layer>& edit_siblings(Map& map, LayerId id) {
  return const_cast<std::vector<Layer>&>(siblings_of(map, id));
}

void renew_ids(Layer& layer, Map& map, int& next, std::map<LayerId, LayerId>& renewed) {
  const LayerId id{next++};
  if (const LayerId old = std::exchange(layer.id, id); old != LayerId{}) renewed[old] = id;
  if (ObjectLayer* objects = layer.objects()) {
    const std::vector<Object> old(objects->objects.begin(), objects->objects.end());
    objects->objects = {};
    for (Object& object : with_new_ids(map, old)) objects->objects.push_back(std::move(object));
  }
  if (GroupLayer* group = layer.group()) {
    for (Layer& inner : group->layers) renew_ids(inner, map, next, renewed);
  }
}

// A rule layer that was copied along with its source follows the copy.
void follow_renewed(Layer& layer, const std::map<LayerId, LayerId>& renewed) {
  if (TileLayer* tiles = layer.tiles(); tiles && tiles->rules && renewed.contains(tiles->rules->source))
    tiles->rules->source = renewed.at(tiles->rules->source);
  if (GroupLayer* group = layer.group()) {
    for (Layer& inner : group->layers) follow_renewed(inner, renewed);
  }
}

}  // namespace

LayerId insert_layer(Project& project, LayerRef below, Layer layer) {
  Map& map = edit_map(project, below.map);
  int next = static_cast<int>(unused_layer_id(map));
  std::map<LayerId, LayerId> renewed;
  renew_ids(layer, map, next, renewed);
  follow_renewed(layer, renewed);
  std::unordered_set<std::string_view> taken;
  for (const Layer* other : all_layers(map)) taken.insert(other->name);
  layer.name = unused_name(layer.name, [&](const std::string& name) { return taken.contains(name); });
  std::vector<Layer>& list = edit_siblings(map, below.layer);
  const int position = layer_position(map, below.layer);
  return list.insert(position < 0 ? list.end() : list.begin() + position + 1, std::move(layer))->id;
}

LayerId add_layer(Project& project, LayerRef below) {
  return insert_layer(project, below, {.name = "layer", .content = TileLayer{.rle = uses_rle(project)}});
}

LayerId add_object_layer(Project& project, LayerRef below) {
  return insert_layer(project, below, {.name = "objects", .content = ObjectLayer{}});
}

LayerId add_value_layer(Project& project, LayerRef below, const std::string& name) {
  const LayerRef added{below.map, insert_layer(project, below,
                                               {.name = name,
                                                .style = {.opacity = value_layer_opacity},
                                                .content = TileLayer{.rle = uses_rle(project), .values = true}})};
  const std::string own = find_layer(project, added)->name;
  const auto shared =
      std::ranges::find_if(project.tilesets, [&](const auto& set) { return set->values && set->name == own; });
  const TilesetId values = shared != project.tilesets.end()
                               ? (*shared)->id
                               : add_tileset(project, {.name = own,
                                                       .layout = {find_map(project, below.map)->tile},
                                                       .tile_count = 1,
                                                       .tiles = {{0, {.name = "solid", .color = Color{232, 84, 84}}}},
                                                       .values = true});
  edit_tiles(project, added).tilesets = {{values}};
  return added.layer;
}

LayerId group_layer(Project& project, LayerRef ref) {
  const LayerId group = insert_layer(project, ref, {.name = "group", .content = GroupLayer{}});
  if (find_layer(project, ref)) move_layer(project, ref, 0, group);
  return group;
}

LayerId duplicate_layer(Project& project, LayerRef ref) {
  Layer copy = edit_layer(project, ref);
  copy.name += " copy";
  return insert_layer(project, ref, std::move(copy));
}

void remove_layer(Project& project, LayerRef ref) {
  if (const Layer* layer = find_layer(project, ref); layer && layer->tiles()) detach_rules(project, ref);
  Map& map = edit_map(project, ref.map);
  std::erase_if(edit_siblings(map, ref.layer), [&](const Layer& layer) { return layer.id == ref.layer; });
  // Its id may be given to a later layer, which rules must not take for it.
  for (Layer* layer : all_layers(map)) {
    TileLayer* tiles = layer->tiles();
    if (tiles && tiles->rules && !find_layer(map, tiles->rules->source)) tiles->rules->source = {};
  }
}

bool can_merge_down(const Map& map, LayerId id) {
  const int position = layer_position(map, id);
  if (position < 1) return false;
  const Layer& upper = *find_layer(map, id);
  const Layer& lower = siblings_of(map, id)[position - 1];
  if (!upper.tiles() || !lower.tiles()) return upper.objects() && lower.objects();
  if (upper.tiles()->grid != lower.tiles()->grid) return false;
  return upper.tiles()->values || lower.tiles()->values ? upper.tiles()->tilesets == lower.tiles()->tilesets : true;
}

LayerId merge_down(Project& project, LayerRef ref) {
  const Map before = *find_map(project, ref.map);
  const Layer& upper = *find_layer(before, ref.layer);
  const LayerRef below{ref.map, siblings_of(before, ref.layer)[layer_position(before, ref.layer) - 1].id};
  Layer& lower = edit_layer(project, below);
  const WorldPoint shift = upper.style.offset - lower.style.offset;
  if (upper.tiles()) {
    if (shift != WorldPoint{}) throw Error("These layers have different offsets, so their tiles would move.");
    overlay_tiles(*lower.tiles(), *upper.tiles());
    reserve_unknown_tiles(project, *lower.tiles());
  } else {
    const Projection projection(before);
    for (Object object : upper.objects()->objects) {
      if (shift != WorldPoint{}) place_at(object, projection, projection.to_world(object.position()) + shift);
      lower.objects()->objects.push_back(std::move(object));
    }
  }
  lower.properties.insert(upper.properties.begin(), upper.properties.end());
  remove_layer(project, ref);
  return below.layer;
}

void rename_layer(Project& project, LayerRef ref, const std::string& name) {
  const std::string old = std::exchange(edit_layer(project, ref).name, name);
  for (ExportTarget& target : project.exports) {
    const auto map = target.options.find("map");
    const auto layers = target.options.find("layer");
    const bool same_map = map == target.options.end() ? project.maps.front()->id == ref.map
                                                      : map->second == std::vector{find_map(project, ref.map)->name};
    if (same_map && layers != target.options.end()) std::ranges::replace(layers->second, old, name);
  }
}

const std::vector<Layer>& siblings_of(const Map& map, LayerId id) {
  const Layer* parent = parent_of(map, id);
  return parent ? parent->group()->layers : map.layers;
}

int layer_position(const Map& map, LayerId id) {
  const Layer* layer = find_layer(map, id);
  return layer ? static_cast<int>(layer - siblings_of(map, id).data()) : -1;
}

void move_layer(Project& project, LayerRef ref, int position, LayerId parent) {
  Layer layer = edit_layer(project, ref);
  Map moved = *find_map(project, ref.map);
  std::erase_if(edit_siblings(moved, ref.layer), [&](const Layer& other) { return other.id == ref.layer; });
  Layer* holder = find_layer(moved, parent);
  if (parent != LayerId{} && (!holder || !holder->group())) return;
  std::vector<Layer>& list = holder ? holder->group()->layers : moved.layers;
  list.insert(list.begin() + std::clamp(position, 0, static_cast<int>(list.size())), std::move(layer));
  edit_map(project, ref.map) = std::move(moved);
}

void give_unique_ids(Map& map, Warnings& warnings) {
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects)
      map.last_object_id = std::max(map.last_object_id, static_cast<int>(object.id));
  }
  int next = static_cast<int>(unused_layer_id(map));
  std::set<LayerId> layers;
  std::unordered_set<ObjectId> objects;
  std::int64_t repeats = 0;
  const auto needs_id = [&]<class Id>(auto& taken, Id id) {
    if (id == Id{}) return true;
    const bool repeated = !taken.insert(id).second;
    repeats += repeated ? 1 : 0;
    return repeated;
  };
  for (Layer* layer : all_layers(map)) {
    if (needs_id(layers, layer->id)) layer->id = LayerId{next++};
    if (!layer->objects()) continue;
    layer->objects()->objects.edit_if([&](const Object& object) { return needs_id(objects, object.id); },
                                      [&](Object& object) { object.id = ObjectId{++map.last_object_id}; });
  }
  if (repeats == 0) return;
  warnings.push_back(
      fmt::format("the map \"{}\" repeats {} of a layer or object. Both are kept, and the later one has a new id.",
                  map.name, counted(repeats, "id")));
}

}  // namespace tilewright
