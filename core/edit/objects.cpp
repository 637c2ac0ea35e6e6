#include "core/edit/objects.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace tilewright {
namespace {

// Ids are dense, so a table of them is small, and far quicker to ask than the set.
auto among(const ObjectIds& ids) {
  const int least = ids.empty() ? 0 : static_cast<int>(*ids.begin());
  const std::size_t span = ids.empty() ? 0 : static_cast<int>(*std::prev(ids.end())) - least + 1U;
  std::vector<bool> table(span <= 256 * ids.size() ? span : 0);
  for (auto id = ids.begin(); id != ids.end() && !table.empty(); ++id) table[static_cast<int>(*id) - least] = true;
  return [&ids, least, span, table = std::move(table)](const Object& object) {
    const auto place = static_cast<std::size_t>(static_cast<int>(object.id) - least);
    return place < span && (table.empty() ? ids.contains(object.id) : table[place]);
  };
}

}  // namespace

std::vector<Object> with_new_ids(Map& map, std::vector<Object> objects) {
  std::vector<std::pair<ObjectId, ObjectId>> renewed;
  for (Object& object : objects) {
    const ObjectId id{++map.last_object_id};
    if (const ObjectId old = std::exchange(object.id, id); old != ObjectId{}) renewed.emplace_back(old, id);
  }
  std::ranges::sort(renewed);
  for (Object& object : objects) {
    for_each_value(object.properties, [&](PropertyValue& value) {
      auto* id = std::get_if<ObjectId>(&value);
      const auto found = id ? std::ranges::lower_bound(renewed, std::pair(*id, ObjectId{})) : renewed.end();
      if (id && found != renewed.end() && found->first == *id) *id = found->second;
    });
  }
  return objects;
}

ObjectIds add_objects(Project& project, LayerRef layer, std::vector<Object> objects) {
  ObjectLayer* list = edit_layer(project, layer).objects();
  if (!list) throw Error("Objects go on an object layer.");
  std::vector<ObjectId> ids;
  for (Object& object : with_new_ids(edit_map(project, layer.map), std::move(objects))) {
    ids.push_back(object.id);
    list->objects.push_back(std::move(object));
  }
  return ObjectIds(std::move(ids));
}

void edit_objects(Project& project, MapId map, const ObjectIds& ids, const std::function<void(Object&)>& change) {
  const auto chosen = among(ids);
  for (Layer* layer : all_layers(edit_map(project, map))) {
    if (layer->objects()) layer->objects()->objects.edit_if(std::cref(chosen), change);
  }
}

void remove_objects(Project& project, MapId map, const ObjectIds& ids) {
  const auto chosen = among(ids);
  for (Layer* layer : all_layers(edit_map(project, map))) {
    if (layer->objects()) layer->objects()->objects.erase_if(std::cref(chosen));
  }
}

void reorder_objects(Project& project, MapId map, const ObjectIds& ids, bool to_top) {
  for (Layer* layer : all_layers(edit_map(project, map))) {
    if (!layer->objects() || find_objects(*layer->objects(), ids).empty()) continue;
    const auto is_chosen = among(ids);
    const PagedList<Object> old = std::exchange(layer->objects()->objects, {});
    for (const bool chosen : {!to_top, to_top}) {
      for (const Object& object : old) {
        if (is_chosen(object) == chosen) layer->objects()->objects.push_back(object);
      }
    }
  }
}

void move_objects_to_layer(Project& project, const ObjectIds& ids, LayerRef layer) {
  const Map before = *find_map(project, layer.map);
  remove_objects(project, layer.map, ids);
  for (const Object* object : find_objects(before, ids))
    edit_layer(project, layer).objects()->objects.push_back(*object);
}

ObjectIds duplicate_objects(Project& project, MapId map, const ObjectIds& ids, ObjectPoint by) {
  const Map before = *find_map(project, map);
  ObjectIds copies;
  for (const Layer* layer : object_layers(before)) {
    std::vector<Object> moved;
    const std::vector<const Object*> chosen = find_objects(*layer->objects(), ids);
    moved.reserve(chosen.size());
    for (const Object* object : chosen) {
      moved.push_back(*object);
      moved.back().x += by.x;
      moved.back().y += by.y;
    }
    const ObjectIds made = add_objects(project, {map, layer->id}, std::move(moved));
    copies.add({made.begin(), made.end()});
  }
  return copies;
}

std::vector<FoundObject> search_objects(const Project& project, const Map& map, std::string_view words) {
  const std::string wanted = lower_case(words);
  const auto holds = [&](std::string_view text) { return lower_case(text).find(wanted) != std::string::npos; };
  std::vector<FoundObject> found;
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects) {
      if (wanted.empty() || holds(label_of(project, object)) || holds(type_name_of(project, object)) ||
          wanted == std::to_string(static_cast<int>(object.id)) || (object.text && holds(object.text->words))) {
        found.push_back({layer, &object});
      }
    }
  }
  return found;
}

std::string label_of(const Project& project, const Object& object) {
  if (!object.name.empty()) return object.name;
  const std::string& type = type_name_of(project, object);
  return type.empty() ? std::string(figure_names[static_cast<int>(object.figure)]) : type;
}

std::vector<const Object*> find_objects(const ObjectLayer& layer, const ObjectIds& ids) {
  std::vector<const Object*> found;
  const auto chosen = among(ids);
  for (auto object = layer.objects.begin(); object != layer.objects.end() && found.size() < ids.size(); ++object) {
    if (chosen(*object)) found.push_back(&*object);
  }
  return found;
}

std::vector<const Object*> find_objects(const Map& map, const ObjectIds& ids) {
  std::vector<const Object*> found;
  for (const Layer* layer : object_layers(map))
    std::ranges::copy(find_objects(*layer->objects(), ids), std::back_inserter(found));
  return found;
}

}  // namespace tilewright
