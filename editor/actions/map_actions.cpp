#include "core/base/text.hpp"
#include "core/edit/world.hpp"
#include "core/tools/selected.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

bool has_maps(const Workspace& w) { return w.document.project().maps.size() > 1; }

void duplicate(Workspace& w) {
  w.edit("Duplicate map", [](Snapshot& s) { s.active.map = add_map(s.project, s.map()); });
}

void remove(Workspace& w) {
  w.edit("Delete map", [](Snapshot& s) { remove_map(s.project, s.active.map); });
}

void arrange(Workspace& w) {
  w.edit("Arrange maps", [](Snapshot& s) { arrange_maps(s.project); });
  w.show_world();
}

void step(Workspace& w, int by) {
  const std::vector<Shared<Map>>& maps = w.document.project().maps;
  const auto place = std::ranges::find(maps, &w.document.map(), &Shared<Map>::get) - maps.begin();
  w.show_map(maps[floor_mod(static_cast<int>(place) + by, static_cast<int>(maps.size()))]->id);
}

void crop(Workspace& w) {
  const Snapshot& now = w.document.committed();
  const CellRect area = cells_covering(used_area(now.selection), now.grid().tile, w.document.map().tile);
  const auto apply = [&w, area] {
    const auto change = [=](Snapshot& s) {
      crop_map(s.project, s.active.map, area);
      s.selection = {};
    };
    w.edit_through(stored_cells(w.document.map()), "Crop map", change, [&w] { w.wants_fit = true; });
  };
  const std::int64_t lost = tiles_outside(w.document.map(), area);
  if (lost == 0) return apply();
  w.ask(Question{"Crop the map?",
                 fmt::format("Cropping to {} × {} cells cuts off {}. You can undo it.", area.width(), area.height(),
                             counted(lost, "tile")),
                 {{"Crop", apply}}});
}

void toggle_world(Workspace& w) {
  if (w.world_view) return w.show_map(w.document.active().map);
  w.show_world();
}

}  // namespace

std::vector<Action> map_actions() {
  return {
      {.id = "map.add", .label = "New map…", .icon = icon::add, .keys = {"Ctrl+Shift+M"}, .run = asking<NewMapRequest>},
      {.id = "map.duplicate", .label = "Duplicate map", .icon = icon::duplicate, .run = duplicate},
      {.id = "map.delete", .label = "Delete map", .icon = icon::remove, .run = remove, .enabled = has_maps},
      {.id = "map.next",
       .label = "Next map",
       .keys = {"Ctrl+Tab"},
       .run = [](Workspace& w) { step(w, 1); },
       .enabled = has_maps},
      {.id = "map.previous",
       .label = "Previous map",
       .keys = {"Ctrl+Shift+Tab"},
       .run = [](Workspace& w) { step(w, -1); },
       .enabled = has_maps},
      {.id = "map.world",
       .label = "World view",
       .icon = icon::world,
       .keys = {"Shift+W"},
       .run = toggle_world,
       .checked = [](const Workspace& w) { return w.world_view; },
       .hint = "Drag maps to arrange them. Double-click one to edit it."},
      {.id = "map.arrange", .label = "Arrange maps in rows", .run = arrange, .enabled = has_maps},
      {.id = "map.settings",
       .label = "Settings…",
       .icon = icon::grid,
       .keys = {"Ctrl+M"},
       .run = asking<MapSettingsRequest>,
       .hint = "The map's name, projection and cell size, and whether it is infinite."},
      {.id = "map.resize",
       .label = "Resize…",
       .icon = icon::resize,
       .keys = {"Ctrl+R"},
       .run = asking<ResizeRequest>,
       .enabled = [](const Workspace& w) { return !w.document.map().geometry.infinite; }},
      {.id = "map.crop",
       .label = "Crop to selection",
       .icon = icon::resize,
       .keys = {"Ctrl+Shift+X"},
       .run = crop,
       .enabled = has_cells},
      {.id = "map.shift",
       .label = "Shift contents…",
       .icon = icon::shift,
       .run = asking<ShiftRequest>,
       .hint = "Moves every tile, object and image by whole cells."},
      {.id = "map.numbering",
       .label = "Tile numbers…",
       .icon = icon::numbers,
       .run = asking<NumberingRequest>,
       .hint = "Choose the number of the first tile and of an empty cell, to match your game's code."},
  };
}

}  // namespace tilewright
