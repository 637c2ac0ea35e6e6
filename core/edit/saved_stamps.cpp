#include "core/edit/saved_stamps.hpp"

#include "core/base/text.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

// Properties of a saved stamp. One that has a single layer goes on the active layer unless it is marked.
constexpr const char* key_property = "key";
constexpr const char* layered_property = "layered";

}  // namespace

Map saved_form(const Project& project, const Stamp& stamp, const Map& like) {
  check_map_size(stamp.size.width, stamp.size.height);
  Map saved = stamp_as_map(stamp, like);
  saved.name = "stamp";
  if (stamp.layers.size() == 1) saved.properties[layered_property] = true;
  if (stamp.layers.empty()) {
    Layer& only = saved.layers.front();
    only.id = LayerId{1};
    only.name = "tiles";
    only.tiles()->values = find_tileset(project, stamp.tilesets.front())->values;
  }
  for (Layer& layer : saved.layers) reserve_unknown_tiles(project, *layer.tiles());
  return saved;
}

Stamp stamp_from_saved(const Map& saved) {
  const std::vector<const Layer*> layers = tile_layers(saved);
  if (layers.size() == 1 && !saved.properties.contains(layered_property))
    return stamp_from_layer(*layers.front()->tiles(), saved.bounds, Stagger(saved.geometry));
  return stamp_from_layers(layers, mask_of(saved.bounds), Stagger(saved.geometry));
}

int key_of(const Map& saved) {
  const auto found = saved.properties.find(key_property);
  const auto* key = found == saved.properties.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
  return key && *key >= 1 && *key <= stamp_keys ? static_cast<int>(*key) : 0;
}

const Map* stamp_with_key(const Project& project, int key) {
  const auto found = std::ranges::find(project.stamps, key, [](const Shared<Map>& saved) { return key_of(*saved); });
  return found == project.stamps.end() ? nullptr : found->get();
}

int free_stamp_key(const Project& project) {
  for (int key = 1; key <= stamp_keys; ++key) {
    if (!stamp_with_key(project, key)) return key;
  }
  return 0;
}

void set_stamp_key(Project& project, int position, int key) {
  for (Shared<Map>& saved : project.stamps) {
    if (key != 0 && key_of(*saved) == key) saved.edit().properties.erase(key_property);
  }
  Properties& properties = project.stamps.at(position).edit().properties;
  properties.erase(key_property);
  if (key != 0) properties[key_property] = std::int64_t{key};
}

int save_stamp(Project& project, const Stamp& stamp, const Map& like, int key) {
  Map saved = saved_form(project, stamp, like);
  const auto same = std::ranges::find_if(project.stamps, [&](const Shared<Map>& other) {
    return other->bounds == saved.bounds && stamp_from_saved(*other) == stamp;
  });
  const int position = static_cast<int>(same - project.stamps.begin());
  if (same == project.stamps.end()) {
    saved.name = unused_name(saved.name, [&](const std::string& name) {
      return std::ranges::any_of(project.stamps, [&](const Shared<Map>& other) { return other->name == name; });
    });
    project.stamps.emplace_back(std::move(saved));
  }
  set_stamp_key(project, position, key);
  return position;
}

}  // namespace tilewright
