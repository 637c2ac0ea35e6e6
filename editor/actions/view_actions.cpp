#include "core/query/collision.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {
namespace {

void step_zoom(Workspace& w, int steps) { w.camera.step_zoom(w.camera.viewport.centre(), steps); }

void toggle_collision(Workspace& w) {
  if (w.collision_field) return w.collision_field.reset();
  w.collision_field = tile_fields(w.document.project()).contains("solid") ? "solid" : "";
}

}  // namespace

std::vector<Action> view_actions() {
  return {
      {.id = "view.zoom_in",
       .label = "Zoom in",
       .icon = icon::zoom_in,
       .keys = {"Ctrl+=", "="},
       .run = [](Workspace& w) { step_zoom(w, 1); }},
      {.id = "view.zoom_out",
       .label = "Zoom out",
       .icon = icon::zoom_out,
       .keys = {"Ctrl+-", "-"},
       .run = [](Workspace& w) { step_zoom(w, -1); }},
      {.id = "view.actual_size",
       .label = "Zoom to 100%",
       .keys = {"Ctrl+0"},
       .run = [](Workspace& w) { w.camera.zoom = 1; }},
      {.id = "view.fit",
       .label = "Fit the map",
       .icon = icon::fit,
       .keys = {"Home"},
       .run = [](Workspace& w) { w.wants_fit = true; }},
      setting_switch({.id = "view.grid", .label = "Grid", .icon = icon::grid, .keys = {"Ctrl+G"}}, &Settings::grid),
      setting_switch({.id = "view.numbers", .label = "Numbers on the map", .icon = icon::numbers, .keys = {"N"}},
                     &Settings::numbers),
      setting_switch({.id = "view.dim", .label = "Dim the other layers", .keys = {"H"}}, &Settings::dim),
      setting_switch({.id = "view.animate", .label = "Play animations"}, &Settings::animate),
      setting_switch({.id = "view.parallax", .label = "Parallax"}, &Settings::parallax),
      {.id = "view.collision",
       .label = "Collision rectangles",
       .icon = icon::collision,
       .keys = {"C"},
       .run = toggle_collision,
       .checked = [](const Workspace& w) { return w.collision_field.has_value(); },
       .hint =
           "The fewest rectangles that cover the active layer's solid tiles, inside the selection if there is one."},
      {.id = "view.panels",
       .label = "Panels",
       .keys = {"Tab"},
       .run = [](Workspace& w) { w.panels_hidden = !w.panels_hidden; },
       .checked = [](const Workspace& w) { return !w.panels_hidden; }},
      setting_switch({.id = "view.minimap", .label = "Minimap", .keys = {"Shift+M"}}, &Settings::minimap),
      setting_switch({.id = "view.edge_scrolling", .label = "Scroll at the canvas edge"}, &Settings::edge_scrolling),
      setting_switch({.id = "view.debug", .label = "Debug overlay", .keys = {"F3"}}, &Settings::debug_overlay),
      setting_switch({.id = "view.light_theme", .label = "Light theme"}, &Settings::light_theme),
      {.id = "view.reset_layout", .label = "Reset layout", .run = reset_layout},
      {.id = "view.go_to_cell", .label = "Go to a cell…", .keys = {"Ctrl+L"}, .run = asking<CellRequest>},
      {.id = "view.commands",
       .label = "Find a command…",
       .icon = icon::search,
       .keys = {"Ctrl+Shift+P"},
       .run = asking<CommandRequest>},
      {.id = "view.keys",
       .label = "Keys and mouse",
       .icon = icon::keyboard,
       .keys = {"F1"},
       .run = asking<KeysRequest>},
  };
}

}  // namespace tilewright
