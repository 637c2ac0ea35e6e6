#include "core/base/text.hpp"
#include "core/edit/tilesets.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

void add_numbers(Workspace& w) {
  const Tileset numbers = number_tileset(w.document.map().tile, default_number_count);
  w.edit("Add tileset", [&](Snapshot& s) { w.palette = add_tileset(s.project, numbers); });
  w.choose_tiles({0, 0, 1, 1});
}

void remove_palette_tileset(Workspace& w) {
  const auto remove = [&w, id = w.palette] {
    w.edit("Remove tileset", [&](Snapshot& s) { remove_tileset(s.project, id); });
  };
  const std::int64_t cells = cells_using(w.document.project(), w.palette);
  if (cells == 0) return remove();
  w.ask(Question{"Remove this tileset?",
                 fmt::format("This empties {} painted from \"{}\". You can undo it.", counted(cells, "cell"),
                             w.palette_tileset()->name),
                 {{"Remove", remove}}});
}

}  // namespace

std::vector<Action> map_actions() {
  return {
      {"map.settings",
       "Map settings…",
       icon::grid,
       {"Ctrl+M"},
       [](Workspace& w) { w.ask(MapSettingsRequest{}); },
       {},
       {},
       "The map's name, projection and cell size, and whether it is infinite."},
      {"map.resize",
       "Resize…",
       icon::resize,
       {"Ctrl+R"},
       [](Workspace& w) { w.ask(ResizeRequest{}); },
       [](const Workspace& w) { return !w.document.map().geometry.infinite; }},
      {"map.numbering",
       "Tile numbers…",
       icon::numbers,
       {},
       [](Workspace& w) { w.ask(NumberingRequest{}); },
       {},
       {},
       "Choose the number of the first tile and of an empty cell, to match your game's code."},
      {"tileset.add",
       "Add tileset…",
       icon::add,
       {"Ctrl+T"},
       [](Workspace& w) { choose_sheet(w); },
       {},
       {},
       "You can also drop an image on the window."},
      {"tileset.add_numbers",
       "Add plain numbers",
       nullptr,
       {},
       add_numbers,
       {},
       {},
       "A tileset of coloured numbers, for blocking out a level before it has art."},
      {"tileset.edit",
       "Name and tile size…",
       icon::edit,
       {},
       [](Workspace& w) { open_sheet(w, w.palette_tileset()->image, w.palette); },
       [](const Workspace& w) { return has_tileset(w) && !w.palette_tileset()->image.empty(); }},
      {"tileset.image",
       "Choose image…",
       icon::image,
       {},
       [](Workspace& w) { choose_sheet(w, w.palette); },
       has_tileset,
       {},
       "Cells keep their numbers and take the new art."},
      {"tileset.remove", "Remove tileset", icon::remove, {}, remove_palette_tileset, has_tileset},
  };
}

}  // namespace tilewright
