#include "core/tools/object_tool.hpp"

#include <numbers>
#include <ranges>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/tools/inks.hpp"

namespace tilewright {
namespace {

// In screen pixels.
constexpr double reach = 6;
constexpr double least_drag = 4;

WorldPoint offset_of(const Snapshot& snapshot) {
  return placed_layer(snapshot.map(), snapshot.active.layer).style.offset;
}
double distance(WorldPoint a, WorldPoint b) { return std::hypot(a.x - b.x, a.y - b.y); }
bool takes_points(const Object& object) {
  return object.figure == Figure::polygon || object.figure == Figure::polyline;
}
std::size_t fewest_points(const Object& object) { return object.figure == Figure::polygon ? 3 : 2; }
bool can_edit(const PlacedLayer& placed) { return placed.layer->objects() && placed.style.visible && !placed.locked; }

void edit_selected(Snapshot& draft, const std::function<void(Object&)>& change) {
  edit_objects(draft.project, draft.active.map, draft.objects, change);
}

// The box with the sides that `anchor` names moved to `to`.
ObjectRect dragged_box(const ObjectRect& old, Anchor anchor, ObjectPoint to, bool keeps_shape) {
  const Size side = anchor_offset(anchor, {2, 2}, {});
  ObjectPoint size{old.width(), old.height()};
  if (side.width != 1) size.x = std::max(1.0, side.width == 0 ? old.right - to.x : to.x - old.left);
  if (side.height != 1) size.y = std::max(1.0, side.height == 0 ? old.bottom - to.y : to.y - old.top);
  if (keeps_shape && !old.empty()) {
    const double scale =
        std::max(side.width != 1 ? size.x / old.width() : 0, side.height != 1 ? size.y / old.height() : 0);
    size = {old.width() * scale, old.height() * scale};
  }
  const ObjectPoint corner{side.width == 0 ? old.right - size.x : old.left,
                           side.height == 0 ? old.bottom - size.y : old.top};
  return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

}  // namespace

WorldPoint ObjectTool::snap(const Projection& projection, WorldPoint point, const Pointer& pointer) const {
  return snaps != pointer.modifiers.control ? projection.snapped(point)
                                            : WorldPoint{std::round(point.x), std::round(point.y)};
}

std::optional<ObjectTool::Hit> ObjectTool::object_at(const Snapshot& snapshot, WorldPoint position) {
  const Map& map = snapshot.map();
  const Projection projection(map);
  const std::vector<PlacedLayer> layers = placed_layers(map);
  for (const PlacedLayer& placed : std::views::reverse(layers)) {
    if (!can_edit(placed)) continue;
    const WorldPoint point = position - placed.style.offset;
    const std::vector<const Object*> near = index_.find(
        snapshot.project, map, *placed.layer, WorldRect{point.x, point.y, point.x, point.y}.grown(reach * pixel));
    // What is right under the pointer wins over what is only near, but a point or a line can only ever be near.
    for (const bool exactly : {true, false}) {
      for (const Object* object : std::views::reverse(near)) {
        const bool thin = object->figure == Figure::point || object->figure == Figure::polyline;
        const double tolerance = exactly && !thin ? 0 : reach * pixel;
        if (object->visible && touches(frame_of(snapshot.project, projection, *object), *object, point, tolerance))
          return Hit{placed.layer->id, object->id};
      }
    }
  }
  return std::nullopt;
}

WorldRect ObjectTool::bounds(const Snapshot& snapshot) {
  const Snapshot before = std::exchange(measured_, snapshot);
  if (before.objects != snapshot.objects || before.active != snapshot.active || before.project != snapshot.project)
    bounds_ = selection_bounds(snapshot);
  return bounds_;
}

std::optional<Handle> ObjectTool::handle_at(const Snapshot& snapshot, WorldPoint position) {
  const std::vector<Handle> handles = handles_of(snapshot, bounds(snapshot), pixel);
  const auto nearest =
      std::ranges::min_element(handles, {}, [&](const Handle& handle) { return distance(handle.position, position); });
  if (nearest == handles.end() || distance(nearest->position, position) > reach * pixel) return std::nullopt;
  return *nearest;
}

// Shapes are centred on the pointer. A tile stands in the cell under it.
Object ObjectTool::placed_at(const Snapshot& snapshot, const Pointer& pointer) const {
  const Projection projection(snapshot.map());
  Object object = placing.value_or(Object{});
  const ObjectFrame frame = frame_of(snapshot.project, projection, object);
  const WorldPoint point = pointer.position - offset_of(snapshot);
  WorldPoint position = snap(projection, point - (frame.to_world(frame.box.centre()) - frame.origin), pointer);
  if (snaps != pointer.modifiers.control && (object.tile || object.figure == Figure::point)) {
    const WorldRect cell = to_rect(projection.box(projection.cell_at(point)));
    const Size halves =
        anchor_offset(object.tile ? object_anchor(snapshot.project, projection, object) : Anchor::centre, {2, 2}, {});
    position = {cell.left + cell.width() * halves.width / 2, cell.top + cell.height() * halves.height / 2};
  }
  place_at(object, projection, position);
  return object;
}

void ObjectTool::begin(Document& document, std::string label, Document::Edit at_press, Drag drag) {
  label_ = std::move(label);
  at_press_ = std::move(at_press);
  drag_ = std::move(drag);
  moved_ = false;
  band_.reset();
  points_.clear();
  drafts_ended_ = document.drafts_ended();
  document.preview(at_press_);
}

void ObjectTool::press(Document& document, const Pointer& pointer, Button button) {
  start_ = pointer;
  if (drawing(document)) return button == Button::primary ? add_point(document) : finish(document);
  const bool interrupts = active(document);
  document.cancel();
  if (interrupts || !document.layer()) return;
  const std::optional<Handle> handle = placing ? std::nullopt : handle_at(document.committed(), pointer.position);
  if (button == Button::secondary) {
    placing.reset();
    if (handle && handle->kind == Handle::Kind::point) remove_point(document, handle->index);
  } else if (!document.layer()->objects()) {
    drag_layer(document);
  } else if (placing) {
    place(document);
  } else if (handle) {
    drag_handle(document, *handle);
  } else if (const std::optional<Hit> hit = object_at(document.committed(), pointer.position)) {
    drag_objects(document, *hit);
  } else {
    sweep(document);
  }
}

void ObjectTool::move(Document& document, const Pointer& pointer) {
  if (!active(document)) return;
  if (drawing(document))
    return show_points(document,
                       snap(Projection(document.map()), pointer.position - offset_of(document.committed()), pointer));
  moved_ = moved_ || distance(pointer.position, start_.position) >= least_drag * pixel;
  if (!moved_) return;
  document.preview([&](Snapshot& draft) {
    at_press_(draft);
    drag_(draft, pointer);
  });
}

void ObjectTool::release(Document& document) {
  if (active(document) && !drawing(document)) document.commit(label_);
}

void ObjectTool::place(Document& document) {
  check_editable(document.committed());
  const Object object = placed_at(document.committed(), start_);
  if (takes_points(object)) {
    begin(document, fmt::format("Add {}", figure_names[static_cast<int>(object.figure)]), [](Snapshot&) {}, {});
    return add_point(document);
  }
  const Projection projection(document.map());
  const WorldPoint offset = offset_of(document.committed());
  const auto add = [=](Snapshot& draft) { draft.objects = add_objects(draft.project, draft.active, {object}); };
  begin(document, "Add object", add, [=, this](Snapshot& draft, const Pointer& now) {
    const Object followed = placed_at(draft, now);
    edit_selected(draft, [&](Object& made) {
      place_at(made, projection,
               made.tile || made.figure == Figure::point ? projection.to_world(followed.position())
                                                         : snap(projection, start_.position - offset, now));
      if (made.tile || made.figure == Figure::point) return;
      const ObjectFrame frame = frame_of(draft.project, projection, made);
      const ObjectPoint far = frame.to_local(snap(projection, now.position - offset, now));
      const ObjectRect box{std::min(0.0, far.x), std::min(0.0, far.y), std::max(0.0, far.x), std::max(0.0, far.y)};
      if (box.width() > 0.5 && box.height() > 0.5) set_box(made, frame, projection, box);
    });
  });
}

void ObjectTool::add_point(Document& document) {
  const WorldPoint exact = start_.position - offset_of(document.committed());
  const WorldPoint point = snap(Projection(document.map()), exact, start_);
  const auto is_on = [&](WorldPoint other) { return other == point || distance(other, exact) <= reach * pixel; };
  if (!points_.empty() &&
      (is_on(points_.back()) || (is_on(points_.front()) && placing && placing->figure == Figure::polygon)))
    return finish(document);
  points_.push_back(point);
  show_points(document, std::nullopt);
}

void ObjectTool::show_points(Document& document, std::optional<WorldPoint> next) const {
  const Projection projection(document.map());
  Object object = placing.value_or(Object{.figure = Figure::polyline});
  place_at(object, projection, points_.front());
  std::vector<WorldPoint> all = points_;
  if (next) all.push_back(*next);
  for (const WorldPoint point : all) object.points.push_back(tidy(projection.to_object(point) - object.position()));
  document.preview([&](Snapshot& draft) { draft.objects = add_objects(draft.project, draft.active, {object}); });
}

void ObjectTool::finish(Document& document) {
  if (!drawing(document)) return;
  if (!placing || points_.size() < fewest_points(*placing)) return document.cancel();
  show_points(document, std::nullopt);
  document.commit(label_);
}

void ObjectTool::drag_handle(Document& document, const Handle& handle) {
  const Projection projection(document.map());
  const WorldPoint offset = offset_of(document.committed());
  if (handle.kind == Handle::Kind::rotate) {
    const WorldPoint centre = bounds(document.committed()).centre();
    const auto bearing = [=](WorldPoint point) {
      return std::atan2(point.y - centre.y, point.x - centre.x) * 180 / std::numbers::pi;
    };
    return begin(
        document, "Rotate objects", [](Snapshot&) {},
        [=, this](Snapshot& draft, const Pointer& now) {
          const double step = snaps != now.modifiers.control ? 15 : 1;
          const double degrees = std::round((bearing(now.position) - bearing(start_.position)) / step) * step;
          edit_selected(draft, [&](Object& object) { rotate_about(object, projection, centre - offset, degrees); });
        });
  }
  const bool resizes = handle.kind == Handle::Kind::resize;
  begin(
      document, resizes ? "Resize object" : "Move point", [](Snapshot&) {},
      [=, this](Snapshot& draft, const Pointer& now) {
        edit_selected(draft, [&](Object& object) {
          const ObjectFrame frame = frame_of(draft.project, projection, object);
          if (handle.kind == Handle::Kind::new_point) object.points.emplace(object.points.begin() + handle.index);
          if (!resizes) {
            object.points[handle.index] = tidy(frame.to_local(snap(projection, now.position - offset, now)));
            return;
          }
          // The handle may stand clear of the corner that it moves.
          const auto anchor = static_cast<Anchor>(handle.index);
          const Size halves = anchor_offset(anchor, {2, 2}, {});
          const WorldPoint corner = frame.to_world({frame.box.left + frame.box.width() * halves.width / 2,
                                                    frame.box.top + frame.box.height() * halves.height / 2});
          const WorldPoint to = snap(projection, corner + (now.position - start_.position), now);
          set_box(object, frame, projection, dragged_box(frame.box, anchor, frame.to_local(to), now.modifiers.shift));
        });
      });
}

void ObjectTool::drag_objects(Document& document, Hit hit) {
  const Projection projection(document.map());
  const WorldPoint from = projection.to_world(find_object(document.map(), hit.object).object->position());
  const auto choose = [=, toggles = start_.modifiers.shift](Snapshot& draft) {
    draft.active.layer = hit.layer;
    if (toggles) return draft.objects.toggle(hit.object);
    if (!draft.objects.contains(hit.object)) draft.objects = {hit.object};
  };
  begin(document, "Move objects", choose, [=, this](Snapshot& draft, const Pointer& now) {
    // They move by whole cells, so what stood in the middle of one stays in the middle of one.
    const WorldPoint base = snap(projection, from, now);
    const WorldPoint by = snap(projection, base + (now.position - start_.position), now) - base;
    edit_selected(draft,
                  [&](Object& object) { place_at(object, projection, projection.to_world(object.position()) + by); });
  });
}

void ObjectTool::sweep(Document& document) {
  const auto clear = [keeps = start_.modifiers.shift](Snapshot& draft) {
    if (!keeps) draft.objects = {};
  };
  begin(document, "Select objects", clear, [this](Snapshot& draft, const Pointer& now) {
    const WorldRect area = band_.emplace(bounds_of({start_.position, now.position}));
    std::vector<ObjectId> swept;
    for (const PlacedLayer& placed : placed_layers(draft.map())) {
      if (!can_edit(placed)) continue;
      for (const Object* object :
           index_.find(draft.project, draft.map(), *placed.layer, area.moved(-placed.style.offset))) {
        if (object->visible) swept.push_back(object->id);
      }
    }
    draft.objects.add(std::move(swept));
  });
}

void ObjectTool::drag_layer(Document& document) {
  check_editable(document.committed());
  begin(
      document, "Move layer", [](Snapshot&) {},
      [this](Snapshot& draft, const Pointer& now) {
        WorldPoint& offset = edit_layer(draft.project, draft.active).style.offset;
        const auto along = [](double from, double by) {
          return std::clamp<double>(from + std::round(by), -limits::offset, limits::offset);
        };
        offset = {along(offset.x, now.position.x - start_.position.x),
                  along(offset.y, now.position.y - start_.position.y)};
      });
}

void ObjectTool::remove_point(Document& document, int index) const {
  document.apply("Remove point", [&](Snapshot& draft) {
    edit_selected(draft, [&](Object& object) {
      if (object.points.size() <= fewest_points(object)) throw Error("This shape needs all of its points.");
      object.points.erase(object.points.begin() + index);
    });
  });
}

}  // namespace tilewright
