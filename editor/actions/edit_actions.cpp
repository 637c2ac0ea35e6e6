#include "core/edit/objects.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/selected.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/array_copies.hpp"
#include "editor/workspace/clipboard.hpp"

namespace tilewright {
namespace {

bool can_undo(const Workspace& w) { return w.document.undo_label() || w.document.drafting(); }
bool can_redo(const Workspace& w) { return w.document.redo_label() || w.document.drafting(); }
bool has_selection(const Workspace& w) { return has_objects(w) || has_cells(w); }

void select_all(Workspace& w) {
  w.edit("Select all", [](Snapshot& s) {
    const Layer* layer = find_layer(s.project, s.active);
    if (layer && layer->objects()) {
      std::vector<ObjectId> ids;
      std::ranges::transform(layer->objects()->objects, std::back_inserter(ids), &Object::id);
      s.objects.add(std::move(ids));
    } else {
      s.selection = mask_of(s.grid().bounds);
    }
  });
}

// In the middle of a gesture, this only calls the gesture off.
void select_none(Workspace& w) {
  if (w.document.drafting()) return w.document.cancel();
  if (on_objects(w) && w.object_tool.placing) return w.object_tool.placing.reset();
  w.edit("Select none", [](Snapshot& s) {
    s.selection = {};
    s.objects = {};
  });
}

void remove_selected(Workspace& w, std::string label) {
  w.edit(std::move(label), [&](Snapshot& s) {
    if (s.objects.empty()) return erase_selected(s, w.toolbox.options.all_layers);
    check_editable(s);
    remove_objects(s.project, s.active.map, std::exchange(s.objects, {}));
  });
}

void cut(Workspace& w) {
  copy_selected(w, [&w] { remove_selected(w, "Cut"); });
}

}  // namespace

std::vector<Action> edit_actions() {
  return {
      {.id = "edit.undo",
       .label = "Undo",
       .icon = icon::undo,
       .keys = {"Ctrl+Z"},
       .run = [](Workspace& w) { w.document.undo(); },
       .enabled = can_undo,
       .repeats = true},
      {.id = "edit.redo",
       .label = "Redo",
       .icon = icon::redo,
       .keys = {"Ctrl+Y", "Ctrl+Shift+Z"},
       .run = [](Workspace& w) { w.document.redo(); },
       .enabled = can_redo,
       .repeats = true},
      {.id = "edit.cut", .label = "Cut", .icon = icon::cut, .keys = {"Ctrl+X"}, .run = cut, .enabled = has_selection},
      {.id = "edit.copy",
       .label = "Copy",
       .icon = icon::copy,
       .keys = {"Ctrl+C"},
       .run = [](Workspace& w) { copy_selected(w); },
       .enabled = has_selection,
       .hint = "The selected tiles or objects, for pasting on any map, in any window."},
      {.id = "edit.copy_array",
       .label = "Copy as array",
       .icon = icon::array,
       .keys = {"Ctrl+Shift+C"},
       .run = copy_as_array,
       .enabled = has_tile_layer,
       .hint = "Puts the active layer, or the selected part of it, on the clipboard, in the language and layout that "
               "you last exported. An array that you pasted comes back in its own text."},
      {.id = "edit.paste",
       .label = "Paste",
       .icon = icon::paste,
       .keys = {"Ctrl+V"},
       .run = [](Workspace& w) { w.wants_paste = true; },
       .hint = "Takes copied tiles or objects, an array as it stands in your code, or CSV."},
      {.id = "edit.delete",
       .label = "Delete",
       .icon = icon::remove,
       .keys = {"Delete"},
       .run = [](Workspace& w) { remove_selected(w, "Delete"); },
       .enabled = has_selection},
      {.id = "edit.select_all", .label = "Select all", .keys = {"Ctrl+A"}, .run = select_all},
      {.id = "edit.select_none",
       .label = "Select none",
       .keys = {"Escape"},
       .run = select_none,
       .enabled = [](const Workspace& w) { return has_selection(w) || on_objects(w) || w.document.drafting(); }},
      setting_switch({.id = "edit.right_click_erases",
                      .label = "Right click erases",
                      .hint = "Otherwise it picks tiles from the map."},
                     &Settings::right_click_erases),
  };
}

}  // namespace tilewright
