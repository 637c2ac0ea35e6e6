#include "core/base/text.hpp"
#include "core/edit/tiles.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

bool has_sheet(const Workspace& w) { return has_tileset(w) && !w.palette_tileset()->image.empty(); }

void add_numbers(Workspace& w) {
  const Tileset numbers = number_tileset(w.document.map().tile, default_number_count);
  w.edit("Add tileset", [&](Snapshot& s) { w.palette = add_tileset(s.project, numbers); });
  w.choose_tile({w.palette, 0});
}

void remove(Workspace& w) {
  const auto for_good = [&w, id = w.palette] {
    w.edit("Remove tileset", [&](Snapshot& s) { remove_tileset(s.project, id); });
  };
  const std::int64_t uses = cells_using(w.document.project(), w.palette);
  if (uses == 0) return for_good();
  w.ask(Question{"Remove this tileset?",
                 fmt::format("This takes {} of \"{}\" off your maps. You can undo it.", counted(uses, "tile"),
                             w.palette_tileset()->name),
                 {{"Remove", for_good}}});
}

bool has_files(const Workspace& w) { return has_sheet(w) || (has_tileset(w) && awaits_its_file(*w.palette_tileset())); }

void locate(Workspace& w) {
  if (awaits_its_file(*w.palette_tileset())) return locate_tileset_file(w, w.palette);
  choose_sheet(w, w.palette);
}

void add_picture(Workspace& w) {
  choose_picture(w, "Choose a picture", [&w](const Path& path, Size) { open_pictures(w, {path}); });
}

}  // namespace

std::vector<Action> tileset_actions() {
  return {
      {.id = "tileset.add",
       .label = "Add tileset…",
       .icon = icon::add,
       .keys = {"Ctrl+T"},
       .run = [](Workspace& w) { choose_sheet(w); },
       .hint = "You can also drop an image on the window."},
      {.id = "tileset.add_picture",
       .label = "Add a single picture…",
       .icon = icon::image,
       .run = add_picture,
       .hint = "As one tile, in a tileset of separate pictures. Drop several on the window to add them all."},
      {.id = "tileset.add_numbers",
       .label = "Add plain numbers",
       .run = add_numbers,
       .hint = "A tileset of coloured numbers, for blocking out a level before it has art."},
      {.id = "tileset.edit",
       .label = "Tile size and spacing…",
       .icon = icon::edit,
       .run = [](Workspace& w) { open_sheet(w, w.palette_tileset()->image, w.palette); },
       .enabled = has_sheet},
      {.id = "tileset.image",
       .label = "Choose the sheet…",
       .icon = icon::image,
       .run = [](Workspace& w) { choose_sheet(w, w.palette); },
       .enabled = takes_art,
       .hint = "Cells keep their numbers and take the new art."},
      {.id = "tileset.locate",
       .label = "Locate…",
       .icon = icon::folder,
       .run = locate,
       .enabled = has_files,
       .hint = "Finds the tileset's missing file. Cells keep their numbers."},
      {.id = "tileset.remove", .label = "Remove tileset", .icon = icon::remove, .run = remove, .enabled = has_tileset},
  };
}

}  // namespace tilewright
