#include "core/edit/object_shapes.hpp"

namespace tilewright {
namespace {

double tidy(double value) { return std::round(std::clamp(value, -1e8, 1e8) * 100) / 100 + 0.0; }

}  // namespace

ObjectPoint tidy(ObjectPoint point) { return {tidy(point.x), tidy(point.y)}; }

void place_at(Object& object, const Projection& projection, WorldPoint position) {
  const ObjectPoint place = projection.to_object(position);
  object.x = tidy(place.x);
  object.y = tidy(place.y);
}

void set_box(Object& object, const ObjectFrame& frame, const Projection& projection, const ObjectRect& box) {
  const ObjectRect& old = frame.box;
  const ObjectPoint scale{old.width() > 0 ? box.width() / old.width() : 1,
                          old.height() > 0 ? box.height() / old.height() : 1};
  // The position keeps its place within the box, and so does every point.
  place_at(object, projection, frame.to_world({box.left - old.left * scale.x, box.top - old.top * scale.y}));
  for (ObjectPoint& point : object.points) point = {tidy(point.x * scale.x), tidy(point.y * scale.y)};
  if (!object.points.empty()) return;
  object.width = tidy(box.width());
  object.height = tidy(box.height());
}

void rotate_about(Object& object, const Projection& projection, WorldPoint centre, double degrees) {
  place_at(object, projection, centre + turned(projection.to_world(object.position()) - centre, degrees));
  if (object.figure != Figure::point) object.rotation = tidy(std::remainder(object.rotation + degrees, 360));
}

void flip(Object& object, Flips axis) {
  if (object.tile) object.flips ^= axis;
  if (object.points.empty()) return;
  const auto along = axis == flip_horizontal ? &ObjectPoint::x : &ObjectPoint::y;
  const auto [least, most] = std::ranges::minmax(object.points, {}, along);
  for (ObjectPoint& point : object.points) point.*along = tidy(least.*along + most.*along - point.*along);
}

Object object_of_tile(const Project& project, TileRef tile) {
  const Size size = tile_source(*find_tileset(project, tile.tileset), tile.index).area.size();
  return {.figure = Figure::tile, .width = 1.0 * size.width, .height = 1.0 * size.height, .tile = tile};
}

Object object_of_figure(Figure figure, Size cell) {
  Object object{.figure = figure};
  if (figure == Figure::point || figure == Figure::polygon || figure == Figure::polyline) return object;
  object.width = cell.width;
  object.height = cell.height * (figure == Figure::capsule ? 2 : 1);
  if (figure != Figure::text) return object;
  object.text = Shared(Text{.words = "Text", .color = {255, 255, 255}, .wrap = true});
  object.width = 80;
  object.height = 20;
  return object;
}

Object object_of_type(const Project& project, const ObjectType& type) {
  Object object = object_of_figure(type.figure == Figure::tile ? Figure::rectangle : type.figure, {});
  if (type.figure == Figure::tile && type.icon) {
    object = object_of_tile(project, *type.icon);
  } else if (object.figure == Figure::rectangle || object.figure == Figure::ellipse ||
             object.figure == Figure::capsule) {
    object.width = type.width;
    object.height = type.height;
  }
  object.type = type.name;
  return object;
}

}  // namespace tilewright
