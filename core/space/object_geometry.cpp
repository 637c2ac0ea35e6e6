#include "core/space/object_geometry.hpp"

#include <numbers>

namespace tilewright {
namespace {

template <class Space>
Rect<Space, double> around(const std::vector<Point<Space, double>>& points) {
  if (points.empty()) return {};
  Rect<Space, double> box{points[0].x, points[0].y, points[0].x, points[0].y};
  for (const auto& point : points) {
    box = {std::min(box.left, point.x), std::min(box.top, point.y), std::max(box.right, point.x),
           std::max(box.bottom, point.y)};
  }
  return box;
}

ObjectRect tile_box(const Project& project, const Projection& projection, const Object& object, TileRef tile) {
  const Tileset* tileset = find_tileset(project, tile.tileset);
  const Size art = tileset ? tile_source(*tileset, tile.index).area.size() : projection.cell_size();
  const double width = object.width != 0 ? object.width : art.width;
  const double height = object.height != 0 ? object.height : art.height;
  const Size halves = anchor_offset(object_anchor(project, projection, object), {2, 2}, {});
  const PixelPoint offset = tileset ? tileset->offset : PixelPoint{};
  const ObjectPoint corner{width * (1.0 * offset.x / art.width - halves.width / 2.0),
                           height * (1.0 * offset.y / art.height - halves.height / 2.0)};
  return {corner.x, corner.y, corner.x + width, corner.y + height};
}

// A box whose corners are quarters of an ellipse with these radii.
std::vector<ObjectPoint> rounded(const ObjectRect& box, ObjectPoint radius) {
  constexpr int steps = 8;
  std::vector<ObjectPoint> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const ObjectPoint centre{quarter == 0 || quarter == 3 ? box.right - radius.x : box.left + radius.x,
                             quarter < 2 ? box.bottom - radius.y : box.top + radius.y};
    for (int step = 0; step <= steps; ++step) {
      const double angle = (quarter + 1.0 * step / steps) * std::numbers::pi / 2;
      const ObjectPoint point = centre + ObjectPoint{radius.x * std::cos(angle), radius.y * std::sin(angle)};
      if (points.empty() || std::hypot(point.x - points.back().x, point.y - points.back().y) > 1e-9)
        points.push_back(point);
    }
  }
  if (points.size() > 1 && std::hypot(points.front().x - points.back().x, points.front().y - points.back().y) < 1e-9)
    points.pop_back();
  return points;
}

double distance_to_segment(WorldPoint point, WorldPoint from, WorldPoint to) {
  const WorldPoint along = to - from;
  const WorldPoint away = point - from;
  const double length = along.x * along.x + along.y * along.y;
  const double share = length > 0 ? std::clamp((away.x * along.x + away.y * along.y) / length, 0.0, 1.0) : 0;
  return std::hypot(away.x - share * along.x, away.y - share * along.y);
}

// Unlike `intersection`, this counts rectangles that have no width or height.
bool meets(const WorldRect& a, const WorldRect& b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

}  // namespace

WorldPoint turned(WorldPoint point, double degrees) {
  if (degrees == 0) return point;
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle), point.x * std::sin(angle) + point.y * std::cos(angle)};
}

ObjectPoint ObjectFrame::to_local(WorldPoint point) const {
  const WorldPoint away = point - origin;
  const double area = across.x * down.y - across.y * down.x;
  return {(away.x * down.y - away.y * down.x) / area, (away.y * across.x - away.x * across.y) / area};
}

std::vector<WorldPoint> ObjectFrame::corners() const {
  return {to_world(box.origin()), to_world({box.right, box.top}), to_world({box.right, box.bottom}),
          to_world({box.left, box.bottom})};
}

Anchor object_anchor(const Project& project, const Projection& projection, const Object& object) {
  if (!object.tile) return Anchor::top_left;
  const Tileset* tileset = find_tileset(project, object.tile->tileset);
  const Anchor usual = projection.isometric() ? Anchor::bottom : Anchor::bottom_left;
  return tileset ? tileset->object_alignment.value_or(usual) : usual;
}

ObjectFrame frame_of(const Project& project, const Projection& projection, const Object& object) {
  ObjectFrame frame{projection.to_world(object.position()), {1, 0}, {0, 1}, {0, 0, object.width, object.height}};
  if (object.tile) {
    frame.box = tile_box(project, projection, object, *object.tile);
  } else if (object.figure != Figure::text) {
    const WorldPoint zero = projection.to_world(ObjectPoint{});
    frame.across = projection.to_world(ObjectPoint{1, 0}) - zero;
    frame.down = projection.to_world(ObjectPoint{0, 1}) - zero;
  }
  if (object.figure == Figure::point) frame.box = {};
  if (object.figure == Figure::polygon || object.figure == Figure::polyline) frame.box = around(object.points);
  frame.across = turned(frame.across, object.rotation);
  frame.down = turned(frame.down, object.rotation);
  return frame;
}

std::vector<WorldPoint> outline_of(const ObjectFrame& frame, const Object& object) {
  const ObjectPoint half{frame.box.width() / 2, frame.box.height() / 2};
  std::vector<ObjectPoint> local;
  switch (object.figure) {
    case Figure::ellipse: local = rounded(frame.box, half); break;
    case Figure::capsule: local = rounded(frame.box, {std::min(half.x, half.y), std::min(half.x, half.y)}); break;
    case Figure::polygon:
    case Figure::polyline: local = object.points; break;
    case Figure::point: break;
    default: return frame.corners();
  }
  if (local.empty()) return {frame.origin};
  std::vector<WorldPoint> points(local.size());
  std::ranges::transform(local, points.begin(), [&](ObjectPoint point) { return frame.to_world(point); });
  return points;
}

WorldRect bounds_of(const std::vector<WorldPoint>& points) { return around(points); }

bool touches(const ObjectFrame& frame, const Object& object, WorldPoint point, double tolerance) {
  const std::vector<WorldPoint> edge = outline_of(frame, object);
  const bool closed = object.figure != Figure::polyline;
  bool inside = false;
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const WorldPoint from = edge[i];
    const WorldPoint to = i + 1 < edge.size() || closed ? edge[(i + 1) % edge.size()] : from;
    if (distance_to_segment(point, from, to) <= tolerance) return true;
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
      inside = !inside;
  }
  return closed && inside;
}

Color color_of(const Project& project, const ObjectLayer& layer, const Object& object) {
  const ObjectType* type = find_type(project, type_name_of(project, object));
  return type ? type->color : layer.color.value_or(Color{255, 120, 220});
}

const std::vector<ObjectIndex::PageBounds>& ObjectIndex::bounds_for(const Project& project, const Map& map,
                                                                    const Layer& layer) {
  const Projection projection(map);
  const bool same_ground = std::exchange(projection_, projection) == projection;
  if (std::exchange(tilesets_, project.tilesets) != project.tilesets || !same_ground) layers_.clear();
  std::vector<PageBounds>& known = layers_[layer.id];
  const std::vector<PagedList<Object>::Page>& pages = layer.objects()->objects.pages();
  known.resize(pages.size());
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (known[i].page.shares(pages[i])) continue;
    known[i] = {pages[i]};
    std::vector<WorldPoint> extremes;
    for (const Object& object : *pages[i]) {
      const WorldRect box = known[i].each.emplace_back(bounds_of(frame_of(project, projection, object).corners()));
      extremes.insert(extremes.end(), {box.origin(), {box.right, box.bottom}});
    }
    known[i].all = bounds_of(extremes);
  }
  return known;
}

std::vector<const Object*> ObjectIndex::find(const Project& project, const Map& map, const Layer& layer,
                                             const WorldRect& area) {
  std::vector<const Object*> found;
  for (const PageBounds& bounds : bounds_for(project, map, layer)) {
    if (!meets(bounds.all, area)) continue;
    for (std::size_t i = 0; i < bounds.each.size(); ++i) {
      if (meets(bounds.each[i], area)) found.push_back(&(*bounds.page)[i]);
    }
  }
  if (layer.objects()->depth_sorted) {
    const Projection projection(map);
    std::vector<std::pair<double, const Object*>> by_depth;
    by_depth.reserve(found.size());
    for (const Object* object : found) by_depth.emplace_back(projection.to_world(object->position()).y, object);
    std::ranges::stable_sort(by_depth, {}, [](const auto& entry) { return entry.first; });
    std::ranges::transform(by_depth, found.begin(), [](const auto& entry) { return entry.second; });
  }
  return found;
}

WorldRect ObjectIndex::bounds(const Project& project, const Map& map, const Layer& layer) {
  WorldRect all;
  for (const PageBounds& page : bounds_for(project, map, layer)) all = enclosing(all, page.all.grown(1));
  return all;
}

std::size_t ObjectIndex::count(const Project& project, const Map& map, const Layer& layer, const WorldRect& area) {
  std::size_t total = 0;
  for (const PageBounds& bounds : bounds_for(project, map, layer)) {
    if (meets(bounds.all, area))
      total += std::ranges::count_if(bounds.each, [&](const WorldRect& box) { return meets(box, area); });
  }
  return total;
}

}  // namespace tilewright
