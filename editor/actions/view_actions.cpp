#include "core/query/collision.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {
namespace {

Action setting(std::string id, std::string_view label, const char* glyph, std::string_view key, bool Settings::*field) {
  return {.id = std::move(id),
          .label = label,
          .icon = glyph,
          .keys = key.empty() ? std::vector<std::string_view>{} : std::vector{key},
          .run = [=](Workspace& w) { w.settings.*field = !(w.settings.*field); },
          .checked = [=](const Workspace& w) { return w.settings.*field; }};
}

void step_zoom(Workspace& w, int steps) { w.camera.step_zoom(w.camera.viewport.centre(), steps); }

void toggle_collision(Workspace& w) {
  if (w.collision_field) return w.collision_field.reset();
  w.collision_field = tile_fields(w.document.project()).contains("solid") ? "solid" : "";
}

}  // namespace

std::vector<Action> view_actions() {
  return {
      {"view.zoom_in", "Zoom in", icon::zoom_in, {"Ctrl+=", "="}, [](Workspace& w) { step_zoom(w, 1); }},
      {"view.zoom_out", "Zoom out", icon::zoom_out, {"Ctrl+-", "-"}, [](Workspace& w) { step_zoom(w, -1); }},
      {"view.actual_size", "Zoom to 100%", nullptr, {"Ctrl+0"}, [](Workspace& w) { w.camera.zoom = 1; }},
      {"view.fit", "Fit the map", icon::fit, {"Home"}, [](Workspace& w) { w.wants_fit = true; }},
      setting("view.grid", "Grid", icon::grid, "Ctrl+G", &Settings::grid),
      setting("view.numbers", "Numbers on the map", icon::numbers, "N", &Settings::numbers),
      setting("view.dim", "Dim the other layers", nullptr, "H", &Settings::dim),
      setting("view.animate", "Play animations", nullptr, "", &Settings::animate),
      setting("view.parallax", "Parallax", nullptr, "", &Settings::parallax),
      {"view.collision",
       "Collision rectangles",
       icon::collision,
       {"C"},
       toggle_collision,
       {},
       [](const Workspace& w) { return w.collision_field.has_value(); },
       "The fewest rectangles that cover the active layer's solid tiles, inside the selection if there is one."},
      {"view.panels",
       "Panels",
       nullptr,
       {"Tab"},
       [](Workspace& w) { w.panels_hidden = !w.panels_hidden; },
       {},
       [](const Workspace& w) { return !w.panels_hidden; }},
      setting("view.minimap", "Minimap", nullptr, "Shift+M", &Settings::minimap),
      setting("view.edge_scrolling", "Scroll at the canvas edge", nullptr, "", &Settings::edge_scrolling),
      setting("view.debug", "Debug overlay", nullptr, "F3", &Settings::debug_overlay),
      setting("view.light_theme", "Light theme", nullptr, "", &Settings::light_theme),
      {"view.reset_layout", "Reset layout", nullptr, {}, reset_layout},
      {"view.go_to_cell", "Go to a cell…", nullptr, {"Ctrl+L"}, [](Workspace& w) { w.ask(CellRequest{}); }},
      {"view.commands",
       "Find a command…",
       icon::search,
       {"Ctrl+Shift+P"},
       [](Workspace& w) { w.ask(CommandRequest{}); }},
      {"view.keys", "Keys and mouse", icon::keyboard, {"F1"}, [](Workspace& w) { w.ask(KeysRequest{}); }},
  };
}

}  // namespace tilewright
