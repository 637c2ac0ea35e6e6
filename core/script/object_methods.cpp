// Objects, which scripts see as plain tables.

#include <fmt/format.h>

#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/script/binding.hpp"

namespace tilewright::script {
namespace {

constexpr std::array<std::pair<const char*, double Object::*>, 5> measures{{{"x", &Object::x},
                                                                            {"y", &Object::y},
                                                                            {"width", &Object::width},
                                                                            {"height", &Object::height},
                                                                            {"rotation", &Object::rotation}}};

// So that a whole number is written without ".0".
Scalar tidy_number(double number) {
  return number == std::floor(number) && std::abs(number) < 1e15 ? Scalar(static_cast<std::int64_t>(number)) : number;
}

void push_object(lua_State* lua, const Project& project, const Object& object) {
  lua_createtable(lua, 0, 12);
  set_field(lua, "id", static_cast<int>(object.id));
  set_field(lua, "name", Scalar(object.name));
  set_field(lua, "type", Scalar(type_name_of(project, object)));
  set_field(lua, "shape", Scalar(std::string(figure_names[static_cast<int>(object.figure)])));
  for (const auto& [key, member] : measures) set_field(lua, key, tidy_number(object.*member));
  set_field(lua, "properties", resolved_properties(project, object));
  if (object.text) set_field(lua, "text", Scalar(object.text->words));
  if (object.tile) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "tileset", Scalar(find_tileset(project, object.tile->tileset)->name));
    set_field(lua, "index", object.tile->index);
    lua_setfield(lua, -2, "tile");
  }
  if (object.points.empty()) return;
  lua_newtable(lua);
  for (lua_Integer position = 0; const ObjectPoint point : object.points) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "x", tidy_number(point.x));
    set_field(lua, "y", tidy_number(point.y));
    lua_rawseti(lua, -2, ++position);
  }
  lua_setfield(lua, -2, "points");
}

// The rest take the value on top of the stack.

double to_measure(lua_State* lua, std::string_view key) {
  const double number = lua_tonumber(lua, -1);
  if (lua_type(lua, -1) != LUA_TNUMBER || !(std::abs(number) <= 1e9))
    throw Error("{} must be a number from -1e9 to 1e9", key);
  return number;
}

TileRef to_tile(lua_State* lua, const Project& project) {
  TileRef tile;
  for_each_field(lua, -1, [&](std::string_view key) {
    if (key == "tileset") tile.tileset = tileset_named(project, to_kept_text(lua, -1, key)).id;
    if (key == "index") tile.index = to_int(lua, -1, key, 0, Cell::highest_index);
  });
  if (tile.tileset == TilesetId{}) throw Error("a tile is a table such as {{tileset = \"sheet\", index = 5}}");
  return tile;
}

std::vector<ObjectPoint> to_points(lua_State* lua) {
  luaL_checktype(lua, -1, LUA_TTABLE);
  std::vector<ObjectPoint> points;
  for (; lua_rawgeti(lua, -1, std::ssize(points) + 1) != LUA_TNIL; lua_pop(lua, 1)) {
    session_of(lua).keep(sizeof(ObjectPoint));
    for_each_field(lua, -1, [&lua, &point = points.emplace_back()](std::string_view key) {
      if (key == "x" || key == "y") (key == "x" ? point.x : point.y) = to_measure(lua, key);
    });
  }
  return points;
}

void take_field(lua_State* lua, const Project& project, std::string_view key, Object& object) {
  for (const auto& [name, member] : measures) {
    if (key == name) return void(object.*member = to_measure(lua, key));
  }
  if (key == "name" || key == "type") {
    (key == "name" ? object.name : object.type) = to_kept_text(lua, -1, key);
  } else if (key == "shape") {
    const auto* name = std::ranges::find(figure_names, to_kept_text(lua, -1, key));
    if (name == figure_names.end()) throw Error("the shapes are {}", fmt::join(figure_names, ", "));
    object.figure = static_cast<Figure>(name - figure_names.begin());
  } else if (key == "tile") {
    object.tile = to_tile(lua, project);
  } else if (key == "text") {
    object.text.edit().words = to_kept_text(lua, -1, key);
  } else if (key == "points") {
    object.points = to_points(lua);
  } else if (key == "properties") {
    for_each_field(lua, -1, [&](std::string_view name) { set_property(lua, object.properties, name, -1); });
  } else if (key != "id") {
    throw Error("an object has no \"{}\"", key);
  }
}

Object with_fields(lua_State* lua, int index, Object object) {
  const Project& project = session_of(lua).outline();
  for_each_field(lua, index, [&](std::string_view key) { take_field(lua, project, key, object); });
  if (object.tile && object.text) throw Error("an object cannot have both a tile and text");
  if (object.tile || object.text) object.figure = object.tile ? Figure::tile : Figure::text;
  if (object.figure == Figure::tile && !object.tile) throw Error("a tile object needs a tile");
  if (object.figure == Figure::text) object.text.edit();
  const bool has_points = object.figure == Figure::polygon || object.figure == Figure::polyline;
  if (has_points == object.points.empty())
    throw Error("polygons and polylines need points, and other shapes have none");
  if (std::min(object.width, object.height) < 0) throw Error("an object's size cannot be negative");
  return object;
}

PagedList<Object>& objects_to_edit(lua_State* lua, LayerRef ref) {
  return edit_layer(session_of(lua).edit_outline(sizeof(Object)), ref).objects()->objects;
}

}  // namespace

int list_objects(lua_State* lua) {
  const Project& project = session_of(lua).outline();
  const ObjectLayer& layer = objects_in(project, self(lua, layer_kind));
  lua_newtable(lua);
  for (lua_Integer position = 0; const Object& object : layer.objects) {
    push_object(lua, project, object);
    lua_rawseti(lua, -2, ++position);
  }
  return 1;
}

int add_object(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  const Project& project = session_of(lua).outline();
  objects_in(project, ref);
  // It starts as one that is placed by hand would.
  Object object = with_fields(lua, 2, {});
  if (object.tile) {
    object = with_fields(lua, 2, object_of_tile(project, *object.tile));
  } else if (const ObjectType* type = find_type(project, object.type); type && object.figure == Figure::rectangle) {
    object = with_fields(lua, 2, object_of_type(project, *type));
  }
  if (map_in(project, ref.map).last_object_id >= limits::id) throw Error("the map has no object ids left");
  const ObjectIds ids = add_objects(session_of(lua).edit_outline(sizeof(Object)), ref, {std::move(object)});
  lua_pushinteger(lua, static_cast<int>(*ids.begin()));
  return 1;
}

int change_object(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  const auto place = session_of(lua).place_of(ref, ObjectId{to_int(lua, 2, "the id")});
  Object changed = with_fields(lua, 3, objects_in(session_of(lua).outline(), ref).objects[place]);
  objects_to_edit(lua, ref).edit(place) = std::move(changed);
  return 0;
}

int remove_object(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  const auto place = session_of(lua).place_of(ref, ObjectId{to_int(lua, 2, "the id")});
  objects_to_edit(lua, ref).erase(place);
  return 0;
}

}  // namespace tilewright::script
