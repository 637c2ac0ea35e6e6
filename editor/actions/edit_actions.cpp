#include "core/edit/objects.hpp"
#include "core/tools/inks.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/exports.hpp"

namespace tilewright {
namespace {

bool can_undo(const Workspace& w) { return w.document.undo_label() || w.document.drafting(); }
bool can_redo(const Workspace& w) { return w.document.redo_label() || w.document.drafting(); }
bool has_selection(const Workspace& w) {
  return on_objects(w) ? has_objects(w) : !w.document.shown().selection.empty();
}

void select_all(Workspace& w) {
  w.edit("Select all", [](Snapshot& s) {
    const Layer* layer = find_layer(s.project, s.active);
    if (layer && layer->objects()) {
      std::ranges::transform(layer->objects()->objects, std::inserter(s.objects, s.objects.end()), &Object::id);
    } else {
      s.selection = mask_of(find_map(s.project, s.active.map)->bounds);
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

void delete_selected(Workspace& w) {
  w.edit("Delete", [](Snapshot& s) {
    check_editable(s);
    if (!s.objects.empty()) return remove_objects(s.project, s.active.map, std::exchange(s.objects, {}));
    fill_mask(paintable_tiles(s).cells, s.selection, Cell{});
  });
}

}  // namespace

std::vector<Action> edit_actions() {
  return {
      {"edit.undo", "Undo", icon::undo, {"Ctrl+Z"}, [](Workspace& w) { w.document.undo(); }, can_undo, {}, {}, true},
      {"edit.redo",
       "Redo",
       icon::redo,
       {"Ctrl+Y", "Ctrl+Shift+Z"},
       [](Workspace& w) { w.document.redo(); },
       can_redo,
       {},
       {},
       true},
      {"edit.copy_array",
       "Copy as array",
       icon::array,
       {"Ctrl+Shift+C"},
       copy_as_array,
       has_tile_layer,
       {},
       "Puts the active layer, or the selected part of it, on the clipboard, in the language and layout that you last "
       "exported."},
      {"edit.paste",
       "Paste",
       icon::paste,
       {"Ctrl+V"},
       [](Workspace& w) { w.wants_paste = true; },
       {},
       {},
       "Takes an array as it stands in your code, or CSV."},
      {"edit.delete", "Delete", icon::remove, {"Delete"}, delete_selected, has_selection},
      {"edit.select_all", "Select all", nullptr, {"Ctrl+A"}, select_all},
      {"edit.select_none",
       "Select none",
       nullptr,
       {"Escape"},
       select_none,
       [](const Workspace& w) { return has_selection(w) || on_objects(w) || w.document.drafting(); }},
      {"edit.right_click_erases",
       "Right click erases",
       nullptr,
       {},
       [](Workspace& w) { w.settings.right_click_erases = !w.settings.right_click_erases; },
       {},
       [](const Workspace& w) { return w.settings.right_click_erases; },
       "Otherwise it picks tiles from the map."},
  };
}

}  // namespace tilewright
