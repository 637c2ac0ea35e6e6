#include "core/edit/types.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace tilewright {
namespace {

// Calls `visit(type, properties)` for everything that has properties. What it leaves as it was stays shared.
template <class Visit>
void edit_typed_things(Project& project, Visit visit) {
  const auto edit_shared = [](auto& shared, auto change) {
    auto copy = shared;
    change(copy.edit());
    if (copy != shared) shared = copy;
  };
  const auto visit_thing = [&](auto& thing) { visit(thing.type, thing.properties); };
  std::string none;
  visit(none, project.properties);
  for (ObjectType& type : project.object_types) visit(none, type.defaults);
  for (Shared<Tileset>& shared : project.tilesets) {
    edit_shared(shared, [&](Tileset& tileset) {
      visit_thing(tileset);
      for (auto& [index, tile] : tileset.tiles) {
        visit_thing(tile);
        std::ranges::for_each(tile.collision, visit_thing);
      }
      for (TerrainSet& set : tileset.terrain_sets) {
        visit_thing(set);
        std::ranges::for_each(set.terrains, visit_thing);
      }
    });
  }
  for (Shared<Map>& shared : project.maps) {
    edit_shared(shared, [&](Map& map) {
      visit_thing(map);
      for (Layer* layer : all_layers(map)) {
        visit_thing(*layer);
        if (layer->objects())
          layer->objects()->objects.edit_if(
              [](const Object& object) { return !object.type.empty() || !object.properties.empty(); }, visit_thing);
      }
    });
  }
}

EnumValue value_from(const EnumType& type, const std::vector<bool>& chosen) {
  std::vector<std::string> names;
  std::int64_t number = 0;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (!chosen[i]) continue;
    names.push_back(type.values[i]);
    number = type.flags ? number | std::int64_t{1} << std::min<std::size_t>(i, 62) : static_cast<std::int64_t>(i);
  }
  if (type.as_number) return {type.name, number};
  return {type.name, fmt::format("{}", fmt::join(names, ","))};
}

std::vector<bool> choices_in(const EnumType& type, const EnumValue& value) {
  std::vector<bool> chosen(type.values.size());
  for (int i = 0; i < std::ssize(chosen); ++i) chosen[i] = has_choice(type, value, i);
  return chosen;
}

}  // namespace

std::string unused_type_name(const Project& project, const std::string& wanted) {
  return unused_name(wanted,
                     [&](const std::string& name) { return find_type(project, name) || find_enum(project, name); });
}

void rename_type(Project& project, const std::string& from, const std::string& to) {
  if (from == to) return;
  if (to.empty() || unused_type_name(project, to) != to) throw Error("A type needs a name that no other has.");
  const auto follow = [&](std::string& name) { name = name == from && !from.empty() ? to : name; };
  for (ObjectType& type : project.object_types) follow(type.name);
  for (EnumType& type : project.enums) follow(type.name);
  edit_typed_things(project, [&](std::string& type, Properties& properties) {
    follow(type);
    for_each_value(properties, [&](PropertyValue& value) {
      if (auto* choice = std::get_if<EnumValue>(&value)) follow(choice->type);
      if (auto* instance = std::get_if<ClassValue>(&value)) follow(instance->type);
    });
  });
}

void rename_enum_value(Project& project, const std::string& type, int position, const std::string& to) {
  EnumType& renamed = *std::ranges::find(project.enums, type, &EnumType::name);
  const EnumType old = renamed;
  if (old.values[position] == to) return;
  if (to.empty() || std::ranges::count(old.values, to) > 0) throw Error("A choice needs a name that no other has.");
  renamed.values[position] = to;
  edit_typed_things(project, [&](std::string&, Properties& properties) {
    for_each_value(properties, [&](PropertyValue& value) {
      auto* choice = std::get_if<EnumValue>(&value);
      if (choice && choice->type == type && has_choice(old, *choice, position))
        *choice = value_from(renamed, choices_in(old, *choice));
    });
  });
}

bool has_choice(const EnumType& type, const EnumValue& value, int position) {
  if (const auto* number = std::get_if<std::int64_t>(&value.value))
    return type.flags ? position < 63 && (*number >> position & 1) != 0 : *number == position;
  const auto& names = std::get<std::string>(value.value);
  if (!type.flags) return names == type.values[position];
  return ("," + names + ",").find("," + type.values[position] + ",") != std::string::npos;
}

EnumValue with_choice(const EnumType& type, const EnumValue& value, int position) {
  std::vector<bool> chosen = type.flags ? choices_in(type, value) : std::vector<bool>(type.values.size());
  chosen[position] = !chosen[position];
  return value_from(type, chosen);
}

std::vector<std::pair<std::string, PropertyValue>> property_kinds(const Project& project) {
  std::vector<std::pair<std::string, PropertyValue>> kinds{{"Yes or no", true},
                                                           {"Whole number", std::int64_t{0}},
                                                           {"Number", 0.0},
                                                           {"Text", std::string()},
                                                           {"Colour", ColorValue{Color{255, 255, 255}}},
                                                           {"File", FileValue{}},
                                                           {"Object", ObjectId{}},
                                                           {"List", ListValue{}}};
  for (const EnumType& type : project.enums) {
    const EnumValue none = value_from(type, {});
    kinds.emplace_back(type.name, type.flags || type.values.empty() ? none : with_choice(type, none, 0));
  }
  for (const ObjectType& type : project.object_types) kinds.emplace_back(type.name, ClassValue{type.name});
  return kinds;
}

}  // namespace tilewright
