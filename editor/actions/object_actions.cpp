#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

Action place(Figure figure, std::string_view label, std::string_view hint) {
  return {.id = fmt::format("place.{}", figure_names[static_cast<int>(figure)]),
          .label = label,
          .icon = icon_of(figure),
          .run =
              [=](Workspace& w) {
                w.use_objects();
                w.object_tool.placing = object_of_figure(figure, w.document.map().tile);
              },
          .checked =
              [=](const Workspace& w) {
                const std::optional<Object>& placing = w.object_tool.placing;
                return on_objects(w) && placing && placing->figure == figure && placing->type.empty();
              },
          .hint = hint};
}

Action nudge(std::string_view id, std::string_view label, std::string_view key, WorldPoint by) {
  const auto run = [=](Workspace& w) {
    const Projection projection(w.document.map());
    w.edit("Nudge objects", [&](Snapshot& s) {
      edit_objects(s.project, s.active.map, s.objects,
                   [&](Object& object) { place_at(object, projection, projection.to_world(object.position()) + by); });
    });
  };
  return {.id = fmt::format("object.{}", id),
          .label = label,
          .keys = {key},
          .run = run,
          .enabled = has_objects,
          .repeats = true};
}

void select(Workspace& w) {
  w.use_objects();
  w.object_tool.placing.reset();
}

void place_tile(Workspace& w) {
  w.use_objects();
  w.settle();
  if (!w.chosen_tiles().empty()) w.choose_tile(w.chosen_tiles().front());
}

void duplicate(Workspace& w) {
  const ObjectPoint by{1.0 * w.document.map().tile.height, 0};
  w.edit("Duplicate objects",
         [&](Snapshot& s) { s.objects = duplicate_objects(s.project, s.active.map, s.objects, by); });
}

void reorder(Workspace& w, bool to_top) {
  w.edit(to_top ? "Raise objects" : "Lower objects",
         [&](Snapshot& s) { reorder_objects(s.project, s.active.map, s.objects, to_top); });
  if (w.document.layer()->objects()->depth_sorted) w.tell("This layer sorts by depth, so the order only settles ties.");
}

}  // namespace

const char* icon_of(Figure figure) {
  return std::array{icon::rectangle, icon::ellipse,  icon::capsule, icon::point,
                    icon::polygon,   icon::polyline, icon::image,   icon::text}[static_cast<int>(figure)];
}

std::vector<Action> object_actions() {
  constexpr std::string_view boxed = "Click or drag to place one. Ctrl reverses snapping.";
  constexpr std::string_view pointed = "Click each point. Enter or a right click ends it.";
  return {
      {.id = "tool.objects",
       .label = "Objects",
       .icon = icon::pointer,
       .keys = {"S"},
       .run = select,
       .checked = [](const Workspace& w) { return on_objects(w) && !w.object_tool.placing; },
       .hint = "Click or sweep to select, and drag to move. Shift adds. Ctrl reverses snapping."},
      place(Figure::rectangle, "Place a rectangle", boxed),
      place(Figure::ellipse, "Place an ellipse", boxed),
      place(Figure::capsule, "Place a capsule", boxed),
      place(Figure::point, "Place a point", "Click to place one."),
      place(Figure::polygon, "Place a polygon", pointed),
      place(Figure::polyline, "Place a polyline", pointed),
      {.id = "place.tile",
       .label = "Place a tile",
       .icon = icon::image,
       .run = place_tile,
       .enabled = has_tileset,
       .hint = "Click to place the palette's tile as an object."},
      place(Figure::text, "Place text", boxed),
      {.id = "object.finish",
       .label = "End the polygon",
       .keys = {"Enter"},
       .run = [](Workspace& w) { w.object_tool.finish(w.document); },
       .enabled = [](const Workspace& w) { return w.object_tool.drawing(w.document); }},
      {.id = "object.snap",
       .label = "Snap objects to the grid",
       .icon = icon::snap,
       .run = [](Workspace& w) { w.object_tool.snaps = !w.object_tool.snaps; },
       .checked = [](const Workspace& w) { return w.object_tool.snaps; },
       .hint = "Holding Ctrl does the opposite."},
      {.id = "object.duplicate",
       .label = "Duplicate objects",
       .icon = icon::duplicate,
       .keys = {"Ctrl+D"},
       .run = duplicate,
       .enabled = has_objects},
      {.id = "object.raise",
       .label = "Bring to the front",
       .icon = icon::up,
       .keys = {"]"},
       .run = [](Workspace& w) { reorder(w, true); },
       .enabled = has_objects},
      {.id = "object.lower",
       .label = "Send to the back",
       .icon = icon::down,
       .keys = {"["},
       .run = [](Workspace& w) { reorder(w, false); },
       .enabled = has_objects},
      {.id = "object.types", .label = "Types and enums…", .icon = icon::list, .run = asking<TypesRequest>},
      nudge("left", "Nudge objects left", "Left", {-1, 0}),
      nudge("right", "Nudge objects right", "Right", {1, 0}),
      nudge("up", "Nudge objects up", "Up", {0, -1}),
      nudge("down", "Nudge objects down", "Down", {0, 1}),
  };
}

}  // namespace tilewright
