#include "core/compare/align.hpp"

#include <list>
#include <unordered_map>

#include "core/compare/cells.hpp"

namespace tilewright {
namespace {

// Pairs the things of another version with a model's, by one test after another.
template <class T>
class Pairing {
 public:
  using Id = decltype(T::id);
  using List = std::vector<const T*>;

  Pairing(const List& model, const List& other, const List& rival)
      : models_(model.begin(), model.end()), others_(other.begin(), other.end()) {
    for (const T* item : model) taken_.insert(item->id);
    for (const T* item : rival) {
      if (taken_.insert(item->id).second) rivals_.push_back(item);
    }
  }

  using Test = std::function<bool(const T& model, const T& other)>;
  void by(const Test& test) { pair_with(models_, test); }
  void with_additions_by(const Test& test) { pair_with(rivals_, test); }
  const std::list<const T*>& unpaired() const { return others_; }

  // The new id for each old one of the other version.
  std::map<Id, Id> finish() {
    std::erase_if(others_, [&](const T* item) {
      return taken_.insert(item->id).second && ids_.emplace(item->id, item->id).second;
    });
    for (const T* item : others_) ids_[item->id] = *taken_.insert(Id{static_cast<int>(*taken_.rbegin()) + 1}).first;
    return std::move(ids_);
  }

 private:
  void pair_with(std::list<const T*>& candidates, const Test& test) {
    for (auto other = others_.begin(); other != others_.end();) {
      const auto found = std::ranges::find_if(candidates, [&](const T* item) { return test(*item, **other); });
      if (found == candidates.end()) {
        ++other;
        continue;
      }
      ids_[(*other)->id] = (*found)->id;
      candidates.erase(found);
      other = others_.erase(other);
    }
  }

  std::list<const T*> models_;
  std::list<const T*> others_;
  std::list<const T*> rivals_;
  std::set<Id> taken_;
  std::map<Id, Id> ids_;
};

template <class T>
std::vector<const T*> pointers_to(const std::vector<Shared<T>>& list) {
  std::vector<const T*> pointers;
  std::ranges::transform(list, std::back_inserter(pointers), &Shared<T>::get);
  return pointers;
}

bool changes_none(const auto& ids) {
  return std::ranges::all_of(ids, [](const auto& entry) { return entry.first == entry.second; });
}

template <class Id>
void follow(const std::map<Id, Id>& ids, Id& id) {
  if (const auto found = ids.find(id); found != ids.end()) id = found->second;
}

bool same_art(const Tileset& a, const Tileset& b) {
  if (!a.file.empty() && a.file == b.file) return true;
  return a.values == b.values && a.layout == b.layout && a.image == b.image && (!a.image.empty() || a.name == b.name);
}

void align_tilesets(const Project& model, Project& other, const Project& rival) {
  Pairing<Tileset> pairing(pointers_to(model.tilesets), pointers_to(other.tilesets), pointers_to(rival.tilesets));
  pairing.by([](const Tileset& a, const Tileset& b) { return a.name == b.name && same_art(a, b); });
  pairing.by(same_art);
  pairing.by([](const Tileset& a, const Tileset& b) { return a.name == b.name && a.values == b.values; });
  pairing.by([](Tileset a, const Tileset& b) {
    a.id = b.id;
    a.name = b.name;
    return a == b;
  });
  // A map that one side has moved to another folder does not find the other side's files.
  pairing.by([](const Tileset& a, const Tileset& b) {
    return (awaits_its_file(a) || awaits_its_file(b)) && a.file.filename() == b.file.filename();
  });
  pairing.with_additions_by(same_art);
  const std::map<TilesetId, TilesetId> ids = pairing.finish();
  if (changes_none(ids)) return;
  for (Shared<Tileset>& tileset : other.tilesets) follow(ids, tileset.edit().id);
  edit_tileset_references(other, [&](TilesetId& id) { follow(ids, id); });
}

bool same_kind(const Layer& a, const Layer& b) {
  if (!a.tiles() || !b.tiles()) return a.content.index() == b.content.index();
  if (!a.tiles()->values || !b.tiles()->values) return a.tiles()->values == b.tiles()->values;
  return a.tiles()->tilesets.front().tileset == b.tiles()->tilesets.front().tileset;
}

// How many cells or objects of `a` are still in `b`, which is of its kind.
std::int64_t in_common(const Layer& a, const Layer& b) {
  if (a.tiles())
    return count_values(a.tiles()->cells) - count_values(masked(a.tiles()->cells, differing(*a.tiles(), *b.tiles())));
  if (!a.objects()) return 0;
  std::set<ObjectId> ids;
  for (const Object& object : a.objects()->objects) ids.insert(object.id);
  return std::ranges::count_if(b.objects()->objects, [&](const Object& object) { return ids.contains(object.id); });
}

// Whether `a` and `b`, which have one id, are a layer that has traded names with another.
bool traded_names(const Map& model, const Map& other, const Layer& a, const Layer& b) {
  if (a.id != b.id || !same_kind(a, b)) return false;
  return std::ranges::any_of(all_layers(model), [&](const Layer* partner) {
    const Layer* twin = partner->name == b.name ? find_layer(other, partner->id) : nullptr;
    return twin && twin->name == a.name && same_kind(a, *partner) && same_kind(a, *twin) &&
           in_common(a, b) + in_common(*partner, *twin) > in_common(a, *twin) + in_common(*partner, b);
  });
}

// Ids are not enough: a file may have none, and that of a removed layer is given to the next one that is added.
void align_layers(const Map& model, Map& other, const Map& rival) {
  Pairing<Layer> pairing(all_layers(model), all_layers(std::as_const(other)), all_layers(rival));
  pairing.by([](const Layer& a, const Layer& b) { return a.id == b.id && a.name == b.name && same_kind(a, b); });
  pairing.by([&](const Layer& a, const Layer& b) { return traded_names(model, other, a, b); });
  pairing.by([&](const Layer& a, const Layer& b) {
    return a.name == b.name && same_kind(a, b) && std::ranges::none_of(pairing.unpaired(), [&](const Layer* renamed) {
             return renamed->id == a.id && same_kind(a, *renamed) && in_common(a, *renamed) > in_common(a, b);
           });
  });
  pairing.by([&](const Layer& a, const Layer& b) {
    constexpr int few = 4;
    return a.id == b.id && same_kind(a, b) &&
           (!a.tiles() || model.bounds != other.bounds || count_values(a.tiles()->cells) < few || in_common(a, b) > 0);
  });
  pairing.with_additions_by(std::equal_to<Layer>{});
  const std::map<LayerId, LayerId> ids = pairing.finish();
  for (Layer* layer : all_layers(other)) {
    follow(ids, layer->id);
    if (TileLayer* tiles = layer->tiles(); tiles && tiles->rules) follow(ids, tiles->rules->source);
  }
}

std::unordered_map<ObjectId, FoundObject> objects_by_id(const Map& map) {
  std::unordered_map<ObjectId, FoundObject> found;
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects) found[object.id] = {layer, &object};
  }
  return found;
}

void part_new_objects(const Map& model, Map& other, const Map& rival) {
  const auto old = objects_by_id(model);
  const auto rivals = objects_by_id(rival);
  std::map<ObjectId, ObjectId> ids;
  for (const auto& [id, found] : objects_by_id(other)) {
    const auto twin = rivals.find(id);
    if (old.contains(id) || twin == rivals.end()) continue;
    if (twin->second.layer->id != found.layer->id || *twin->second.object != *found.object) ids[id] = {};
  }
  if (ids.empty()) return;
  other.last_object_id = std::max({model.last_object_id, other.last_object_id, rival.last_object_id});
  for (auto& entry : ids) entry.second = ObjectId{++other.last_object_id};
  const auto follow_references = [&](Properties& properties) {
    for_each_value(properties, [&](PropertyValue& value) {
      if (auto* id = std::get_if<ObjectId>(&value)) follow(ids, *id);
    });
  };
  follow_references(other.properties);
  for (Layer* layer : all_layers(other)) {
    follow_references(layer->properties);
    if (!layer->objects()) continue;
    layer->objects()->objects.edit_if([](const Object&) { return true; },
                                      [&](Object& object) {
                                        follow(ids, object.id);
                                        follow_references(object.properties);
                                      });
  }
}

void align_maps(const Project& model, Project& other, const Project& rival) {
  Pairing<Map> pairing(pointers_to(model.maps), pointers_to(other.maps), pointers_to(rival.maps));
  const bool only_ones = model.maps.size() == 1 && other.maps.size() == 1;
  pairing.by([&](const Map& a, const Map& b) { return only_ones || a.name == b.name; });
  pairing.by([](const Map& a, const Map& b) { return a.position == b.position && a.bounds == b.bounds; });
  pairing.by([](const Map& a, const Map& b) {
    return std::ranges::any_of(all_layers(a), [&](const Layer* layer) {
      const Layer* twin = find_layer(b, layer->id);
      return twin && twin->name == layer->name && same_kind(*layer, *twin) &&
             2 * in_common(*layer, *twin) > std::max(in_common(*layer, *layer), in_common(*twin, *twin));
    });
  });
  pairing.with_additions_by([](Map a, const Map& b) {
    a.id = b.id;
    return a == b;
  });
  const std::map<MapId, MapId> ids = pairing.finish();
  const Map none;
  for (Shared<Map>& shared : other.maps) {
    Map map = *shared;
    follow(ids, map.id);
    if (const Map* before = find_map(model, map.id)) {
      const Map* beside = find_map(rival, map.id);
      align_layers(*before, map, beside ? *beside : none);
      if (beside) part_new_objects(*before, map, *beside);
    }
    if (map != *shared) shared = Shared(std::move(map));
  }
}

}  // namespace

Project aligned(const Project& model, Project other, const Project& rival) {
  align_tilesets(model, other, rival);
  align_maps(model, other, rival);
  return other;
}

}  // namespace tilewright
