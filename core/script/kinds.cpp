// The project, its maps and their layers, as scripts see them.

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/own_grids.hpp"
#include "core/edit/world.hpp"
#include "core/query/collision.hpp"
#include "core/script/binding.hpp"

namespace tilewright::script {
namespace {

constexpr std::int64_t structure_bytes = 1 << 20;  // Generous for a map or a layer, so that many are soon measured.

// These return true, for the `field` of a kind.
bool give(lua_State* lua, int number) {
  lua_pushinteger(lua, number);
  return true;
}
bool give(lua_State* lua, const auto& value) {
  push(lua, value);
  return true;
}

bool give_list(lua_State* lua, const Kind& kind, const std::vector<LayerRef>& refs) {
  lua_newtable(lua);
  for (lua_Integer position = 0; const LayerRef ref : refs) {
    push_handle(lua, kind, ref);
    lua_rawseti(lua, -2, ++position);
  }
  return true;
}

int give_rectangles(lua_State* lua, const std::vector<const Layer*>& layers) {
  Session& session = session_of(lua);
  const std::vector<CellRect> rectangles =
      collision_rectangles(session.project(), layers, {luaL_optstring(lua, 2, "")}, session.progress);
  lua_newtable(lua);
  for (lua_Integer position = 0; const CellRect& rectangle : rectangles) {
    push_area(lua, rectangle);
    lua_rawseti(lua, -2, ++position);
  }
  return 1;
}

Size to_size(lua_State* lua, int index) {
  return {to_int(lua, index, "the width"), to_int(lua, index + 1, "the height")};
}

// The project

bool project_field(lua_State* lua, std::string_view key) {
  const Project& project = session_of(lua).outline();
  if (key == "first") return give(lua, project.numbering.first);
  if (key == "properties") return give(lua, project.properties);
  if (key != "maps") return false;
  std::vector<LayerRef> maps;
  maps.reserve(project.maps.size());
  for (const Shared<Map>& map : project.maps) maps.push_back({map->id});
  return give_list(lua, map_kind, maps);
}

int find_map_named(lua_State* lua) {
  self(lua, project_kind);
  for (const Shared<Map>& map : session_of(lua).outline().maps) {
    if (map->name == luaL_checkstring(lua, 2)) return push_handle(lua, map_kind, {map->id}), 1;
  }
  return lua_pushnil(lua), 1;
}

int new_map(lua_State* lua) {
  self(lua, project_kind);
  Session& session = session_of(lua);
  Map map = blank_like(map_in(session.project(), session.setting.active.map));
  map.name = to_kept_text(lua, 2, "the name");
  if (!lua_isnoneornil(lua, 3) && !map.geometry.infinite) {
    Project alone{.maps = {Shared(map)}};
    resize_map(alone, map.id, to_size(lua, 3), Anchor::top_left);
    map = *alone.maps.front();
  }
  push_handle(lua, map_kind, {add_map(session.edit(structure_bytes), std::move(map))});
  return 1;
}

// Maps

bool map_field(lua_State* lua, std::string_view key) {
  Session& session = session_of(lua);
  const MapId id = self(lua, map_kind).map;
  const Map& map = map_in(map_in(session.outline(), id).geometry.infinite ? session.project() : session.outline(), id);
  if (key == "width") return give(lua, map.bounds.width());
  if (key == "height") return give(lua, map.bounds.height());
  if (key == "x") return give(lua, map.bounds.left);
  if (key == "y") return give(lua, map.bounds.top);
  if (key == "tile_width") return give(lua, map.tile.width);
  if (key == "tile_height") return give(lua, map.tile.height);
  if (key == "name") return give(lua, Scalar(map.name));
  if (key == "properties") return give(lua, map.properties);
  if (key == "orientation")
    return give(lua, Scalar(std::string(orientation_names[static_cast<int>(map.geometry.orientation)])));
  if (key != "layers") return false;
  std::vector<LayerRef> layers;
  for (const PlacedLayer& placed : placed_layers(map)) layers.push_back({id, placed.layer->id});
  return give_list(lua, layer_kind, layers);
}

bool set_map_field(lua_State* lua, std::string_view key) {
  if (key == "name") rename_map(session_of(lua).edit_outline(0), self(lua, map_kind).map, to_kept_text(lua, 3, key));
  return key == "name";
}

int find_layer_named(lua_State* lua) {
  const Map& map = map_in(session_of(lua).outline(), self(lua, map_kind).map);
  for (const Layer* layer : all_layers(map)) {
    if (layer->name == luaL_checkstring(lua, 2)) return push_handle(lua, layer_kind, {map.id, layer->id}), 1;
  }
  return lua_pushnil(lua), 1;
}

int new_layer(lua_State* lua) {
  const LayerRef top{self(lua, map_kind).map};
  const std::string name = to_kept_text(lua, 2, "the name");
  const std::string_view kind = luaL_optstring(lua, 3, "tiles");
  if (kind != "tiles" && kind != "values" && kind != "objects") throw Error("the kinds are tiles, values and objects");
  Project& project = session_of(lua).edit(structure_bytes);
  Layer layer{.name = name, .content = TileLayer{.rle = uses_rle(project)}};
  if (kind == "objects") layer.content = ObjectLayer{};
  push_handle(lua, layer_kind,
              {top.map, kind == "values" ? add_value_layer(project, top, name) : insert_layer(project, top, layer)});
  return 1;
}

int resize(lua_State* lua) {
  const MapId id = self(lua, map_kind).map;
  if (map_in(session_of(lua).outline(), id).geometry.infinite) throw Error("an infinite map has no size to set");
  resize_map(session_of(lua).edit(structure_bytes), id, to_size(lua, 2), Anchor::top_left);
  return 0;
}

int map_rectangles(lua_State* lua) {
  const Map even = on_one_grid(map_in(session_of(lua).project(), self(lua, map_kind).map), true);
  return give_rectangles(lua, tile_layers(even));
}

int set_map_property(lua_State* lua) {
  const MapId id = self(lua, map_kind).map;
  set_property(lua, edit_map(session_of(lua).edit_outline(0), id).properties, luaL_checkstring(lua, 2), 3);
  return 0;
}

// Layers

std::string kind_of(const Layer& layer) {
  if (layer.tiles()) return layer.tiles()->values ? "values" : "tiles";
  if (layer.objects()) return "objects";
  return layer.image() ? "image" : "group";
}

bool layer_field(lua_State* lua, std::string_view key) {
  const Project& project = session_of(lua).outline();
  const LayerRef ref = self(lua, layer_kind);
  const Layer& layer = layer_in(project, ref);
  if (key == "empty") return give(lua, numbering_of(tiles_in(project, ref), project.numbering).empty);
  if (key == "name") return give(lua, Scalar(layer.name));
  if (key == "kind") return give(lua, Scalar(kind_of(layer)));
  if (key == "visible") return give(lua, Scalar(layer.style.visible));
  if (key == "properties") return give(lua, layer.properties);
  const bool is_size = key.ends_with("width") || key.ends_with("height");
  const Map grid = layer_grid(map_in(is_size ? session_of(lua).project() : project, ref.map), ref.layer);
  if (key == "width") return give(lua, grid.bounds.width());
  if (key == "height") return give(lua, grid.bounds.height());
  if (key == "tile_width") return give(lua, grid.tile.width);
  if (key == "tile_height") return give(lua, grid.tile.height);
  if (key == "map") push_handle(lua, map_kind, {ref.map});
  return key == "map";
}

bool set_layer_field(lua_State* lua, std::string_view key) {
  const LayerRef ref = self(lua, layer_kind);
  Project& project = session_of(lua).edit_outline(0);
  if (key == "name") rename_layer(project, ref, to_kept_text(lua, 3, key));
  if (key == "visible") edit_layer(project, ref).style.visible = lua_toboolean(lua, 3) != 0;
  return key == "name" || key == "visible";
}

int layer_rectangles(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  tiles_in(session_of(lua).project(), ref);
  return give_rectangles(lua, {&layer_in(session_of(lua).project(), ref)});
}

int set_layer_property(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  set_property(lua, edit_layer(session_of(lua).edit_outline(0), ref).properties, luaL_checkstring(lua, 2), 3);
  return 0;
}

int remove(lua_State* lua) {
  const LayerRef ref = self(lua, layer_kind);
  remove_layer(session_of(lua).edit(0), ref);
  return 0;
}

const std::vector<luaL_Reg> project_methods{{"map", guarded<find_map_named>}, {"add_map", guarded<new_map>}, {}};
const std::vector<luaL_Reg> map_methods{
    {"layer", guarded<find_layer_named>},    {"add_layer", guarded<new_layer>},           {"resize", guarded<resize>},
    {"rectangles", guarded<map_rectangles>}, {"set_property", guarded<set_map_property>}, {}};
const std::vector<luaL_Reg> layer_methods{{"get", guarded<get_cell>},
                                          {"flips", guarded<get_flips>},
                                          {"set", guarded<set_cell>},
                                          {"read", guarded<read_area>},
                                          {"write", guarded<write_area>},
                                          {"fill", guarded<fill_area>},
                                          {"replace", guarded<replace_in_area>},
                                          {"flood", guarded<flood_from>},
                                          {"tile", guarded<describe_tile>},
                                          {"use", guarded<use_tileset>},
                                          {"terrain", guarded<paint_with_terrain>},
                                          {"generate", guarded<run_generator>},
                                          {"rectangles", guarded<layer_rectangles>},
                                          {"objects", guarded<list_objects>},
                                          {"add_object", guarded<add_object>},
                                          {"change_object", guarded<change_object>},
                                          {"remove_object", guarded<remove_object>},
                                          {"set_property", guarded<set_layer_property>},
                                          {"remove", guarded<remove>},
                                          {}};

}  // namespace

const Kind project_kind{"project", project_methods.data(), project_field, nullptr};
const Kind map_kind{"map", map_methods.data(), map_field, set_map_field};
const Kind layer_kind{"layer", layer_methods.data(), layer_field, set_layer_field};

}  // namespace tilewright::script
