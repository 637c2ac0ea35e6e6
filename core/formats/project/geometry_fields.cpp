#include "core/formats/project/geometry_fields.hpp"

#include "core/base/limits.hpp"

namespace tilewright {
namespace {

template <class Enum, std::size_t Count>
void read_choice(JsonValue& json, std::string_view key, const std::array<std::string_view, Count>& names, Enum& value) {
  if (const auto found = json.find(key)) value = static_cast<Enum>(found->choice({names.begin(), names.end()}));
}

template <class Enum, std::size_t Count>
void write_choice(JsonWriter& json, std::string_view key, const std::array<std::string_view, Count>& names,
                  Enum value) {
  if (value != Enum{}) json.key(key).text(names[static_cast<int>(value)]);
}

}  // namespace

CellRect read_area(JsonValue& json) {
  const std::int64_t width = json["width"].whole_number();
  const std::int64_t height = json["height"].whole_number();
  failing_at(json, [&] { check_map_size(width, height); });
  return CellRect::at({json.integer_or("left", 0, -limits::map_side, limits::map_side),
                       json.integer_or("top", 0, -limits::map_side, limits::map_side)},
                      {static_cast<int>(width), static_cast<int>(height)});
}

void write_area(JsonWriter& json, const CellRect& area) {
  if (area.origin() != CellPoint{}) {
    json.key("left").integer(area.left);
    json.key("top").integer(area.top);
  }
  json.key("width").integer(area.width());
  json.key("height").integer(area.height());
}

void read_geometry(JsonValue& json, Map& map) {
  MapGeometry& geometry = map.geometry;
  map.bounds = read_area(json);
  map.tile = {json.integer_or("tileWidth", map.tile.width, 1, limits::tile_side),
              json.integer_or("tileHeight", map.tile.height, 1, limits::tile_side)};
  read_choice(json, "orientation", orientation_names, geometry.orientation);
  read_choice(json, "renderOrder", render_order_names, geometry.render_order);
  read_choice(json, "staggerAxis", stagger_axis_names, geometry.stagger_axis);
  read_choice(json, "staggerIndex", stagger_index_names, geometry.stagger_index);
  geometry.hex_side = json.integer_or("hexSideLength", 0, 0, limits::tile_side);
  geometry.skew_x = json.integer_or("skewX", 0, -limits::tile_side, limits::tile_side);
  geometry.skew_y = json.integer_or("skewY", 0, -limits::tile_side, limits::tile_side);
  geometry.infinite = json.boolean_or("infinite", false);
  if (geometry.infinite) geometry.nominal_size = map.bounds.size();
  failing_at(json, [&] { check_geometry(geometry, map.tile); });
}

void write_geometry(JsonWriter& json, const Map& map) {
  const MapGeometry& geometry = map.geometry;
  if (geometry.infinite) json.key("infinite").boolean(true);
  write_area(json, geometry.infinite ? nominal_bounds(geometry) : map.bounds);
  json.key("tileWidth").integer(map.tile.width);
  json.key("tileHeight").integer(map.tile.height);
  write_choice(json, "orientation", orientation_names, geometry.orientation);
  write_choice(json, "renderOrder", render_order_names, geometry.render_order);
  write_choice(json, "staggerAxis", stagger_axis_names, geometry.stagger_axis);
  write_choice(json, "staggerIndex", stagger_index_names, geometry.stagger_index);
  if (geometry.hex_side != 0) json.key("hexSideLength").integer(geometry.hex_side);
  if (geometry.skew_x != 0) json.key("skewX").integer(geometry.skew_x);
  if (geometry.skew_y != 0) json.key("skewY").integer(geometry.skew_y);
}

void for_each_area(JsonValue& layer, const Map& map, const std::function<void(JsonValue&, const CellRect&)>& visit) {
  const auto visit_inside = [&](JsonValue& holder, const CellRect& area) {
    if (const CellRect room = paintable_area(map); !room.contains(area)) {
      holder.fail(fmt::format("the cells are past the limit of the map, which runs from ({}, {}) to ({}, {})",
                              room.left, room.top, room.right - 1, room.bottom - 1));
    }
    visit(holder, area);
  };
  if (layer.find("data")) visit_inside(layer, map.bounds);
  for (JsonValue& chunk : layer.items_of("chunks")) visit_inside(chunk, read_area(chunk));
}

}  // namespace tilewright
