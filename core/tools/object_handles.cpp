#include "core/tools/object_handles.hpp"

#include "core/edit/objects.hpp"

namespace tilewright {
namespace {

constexpr double rotate_distance = 24;  // In screen pixels.
constexpr double point_clearance = 12;

double length_of(WorldPoint vector) { return std::hypot(vector.x, vector.y); }

void add_point_handles(const ObjectFrame& frame, const Object& object, double pixel, std::vector<Handle>& handles) {
  const int count = static_cast<int>(object.points.size());
  for (int i = 0; i < count; ++i) handles.push_back({Handle::Kind::point, frame.to_world(object.points[i]), i});
  for (int i = 0; i < (object.figure == Figure::polygon ? count : count - 1); ++i) {
    const WorldPoint from = frame.to_world(object.points[i]);
    const WorldPoint along = frame.to_world(object.points[(i + 1) % count]) - from;
    if (length_of(along) > 30 * pixel)
      handles.push_back({Handle::Kind::new_point, from + WorldPoint{along.x / 2, along.y / 2}, i + 1});
  }
}

std::vector<Handle> handles_of_one(ObjectFrame frame, const Object& object, double pixel) {
  std::vector<Handle> handles;
  if (object.figure == Figure::point) return handles;
  const ObjectPoint unit{pixel / length_of(frame.across), pixel / length_of(frame.down)};
  add_point_handles(frame, object, pixel, handles);
  // On a small object, handles stand outside too, so that its middle can still be dragged.
  const ObjectPoint room{frame.box.width() / unit.x, frame.box.height() / unit.y};
  const double clearance = !object.points.empty() || std::min(room.x, room.y) < 20 ? point_clearance : 0;
  const ObjectRect box{frame.box.left - clearance * unit.x, frame.box.top - clearance * unit.y,
                       frame.box.right + clearance * unit.x, frame.box.bottom + clearance * unit.y};
  for (int place = 0; place < 9; ++place) {
    const Size halves = anchor_offset(static_cast<Anchor>(place), {2, 2}, {});
    const bool crowded = (halves.width == 1 && room.x < 36) || (halves.height == 1 && room.y < 36);
    if (place == static_cast<int>(Anchor::centre) || crowded) continue;
    handles.push_back(
        {Handle::Kind::resize,
         frame.to_world({box.left + box.width() * halves.width / 2, box.top + box.height() * halves.height / 2}),
         place});
  }
  handles.push_back({Handle::Kind::rotate, frame.to_world({box.centre().x, box.top - rotate_distance * unit.y})});
  return handles;
}

}  // namespace

void for_each_selected(const Snapshot& snapshot, const std::function<void(const PlacedLayer&, const Object&)>& visit) {
  if (snapshot.objects.empty()) return;
  for (const PlacedLayer& placed : placed_layers(snapshot.map())) {
    if (!placed.layer->objects()) continue;
    for (const Object* object : find_objects(*placed.layer->objects(), snapshot.objects)) visit(placed, *object);
  }
}

WorldRect selection_bounds(const Snapshot& snapshot) {
  const Projection projection(snapshot.map());
  std::vector<WorldPoint> corners;
  for_each_selected(snapshot, [&](const PlacedLayer& placed, const Object& object) {
    for (const WorldPoint corner : frame_of(snapshot.project, projection, object).corners())
      corners.push_back(corner + placed.style.offset);
  });
  return bounds_of(corners);
}

std::vector<Handle> handles_of(const Snapshot& snapshot, const WorldRect& bounds, double pixel) {
  if (snapshot.objects.size() > 1)
    return {{Handle::Kind::rotate, {bounds.centre().x, bounds.top - rotate_distance * pixel}}};
  std::vector<Handle> handles;
  for_each_selected(snapshot, [&](const PlacedLayer& placed, const Object& object) {
    if (placed.locked || !placed.style.visible) return;
    ObjectFrame frame = frame_of(snapshot.project, Projection(snapshot.map()), object);
    frame.origin = frame.origin + placed.style.offset;
    handles = handles_of_one(frame, object, pixel);
  });
  return handles;
}

}  // namespace tilewright
