#include "core/edit/saved_stamps.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/selected.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/clipboard.hpp"

namespace tilewright {
namespace {

Action laying_switch(Action action, Laying laying) {
  action.checked = [=](const Workspace& w) { return w.toolbox.options.laying == laying; };
  action.run = [=](Workspace& w) {
    w.toolbox.options.laying = w.toolbox.options.laying == laying ? Laying::block : laying;
  };
  return action;
}

Action resize(std::string id, std::string_view label, const char* glyph, std::string_view key, int by) {
  return {.id = std::move(id),
          .label = label,
          .icon = glyph,
          .keys = {key},
          .run =
              [=](Workspace& w) {
                w.toolbox.options.size = std::clamp(w.toolbox.options.size + by, 1, ToolOptions::largest_size);
              },
          .repeats = true};
}

void store(Workspace& w, int key) {
  const bool selected = w.toolbox.tool().ink == &select_ink && has_cells(w);
  const Snapshot& now = w.document.committed();
  const Stamp stamp = selected ? stamp_of_cells(now, now.selection, w.toolbox.options.all_layers) : w.toolbox.stamp;
  if (stamp.empty()) throw Error("There are no tiles to save as a stamp.");
  w.document.apply("Save stamp", [&](Snapshot& s) { save_stamp(s.project, stamp, s.map(), key); });
  w.tell(fmt::format("Saved the {} as {}.", selected ? "selection" : "brush",
                     key == 0 ? "a stamp" : fmt::format("stamp {}", key)));
}

void add_stamp_keys(std::vector<Action>& actions) {
  struct Words {
    std::string store, store_key, recall, recall_key;
  };
  static std::array<Words, stamp_keys> all_words;  // Actions only refer to their words.
  for (int key = 1; key <= stamp_keys; ++key) {
    const Words& words = all_words[key - 1] = {fmt::format("Store stamp {}", key), fmt::format("Ctrl+{}", key),
                                               fmt::format("Recall stamp {}", key), std::to_string(key)};
    actions.push_back({.id = fmt::format("stamp.store_{}", key),
                       .label = words.store,
                       .keys = {words.store_key},
                       .run = [=](Workspace& w) { store(w, key); }});
    actions.push_back(
        {.id = fmt::format("stamp.recall_{}", key),
         .label = words.recall,
         .keys = {words.recall_key},
         .run = [=](Workspace& w) { take_stamp(w, stamp_from_saved(*stamp_with_key(w.document.project(), key))); },
         .enabled =
             [=](const Workspace& w) { return stamp_with_key(w.document.project(), key) && !w.document.drafting(); }});
  }
}

bool has_brush(const Workspace& w) { return !w.toolbox.stamp.empty(); }

}  // namespace

std::vector<Action> brush_actions() {
  std::vector<Action> actions{
      resize("brush.smaller", "Smaller brush", icon::subtract, ",", -1),
      resize("brush.larger", "Larger brush", icon::add, ".", 1),
      option_switch({.id = "brush.round", .label = "Round brush", .icon = icon::round}, &ToolOptions::round),
      option_switch({.id = "brush.outlined",
                     .label = "Outline only",
                     .icon = icon::rectangle,
                     .keys = {"Shift+O"},
                     .hint = "Rectangles and ellipses are hollow, with a wall as thick as the brush."},
                    &ToolOptions::outlined),
      laying_switch({.id = "brush.random",
                     .label = "Random",
                     .icon = icon::random,
                     .keys = {"D"},
                     .hint = "Each cell gets one of the brush's tiles. Set their weights in the Tile inspector."},
                    Laying::random),
      laying_switch({.id = "brush.pattern",
                     .label = "Pattern",
                     .icon = icon::pattern,
                     .keys = {"P"},
                     .hint = "The brush's block repeats across the map, so every stroke and fill lines up."},
                    Laying::pattern),
      option_switch({.id = "brush.mirror_x",
                     .label = "Mirror left and right",
                     .icon = icon::mirror_x,
                     .keys = {"Shift+X"},
                     .hint = "Paints on both sides of the middle of the map, or of the selection."},
                    &ToolOptions::mirror_x),
      option_switch({.id = "brush.mirror_y",
                     .label = "Mirror top and bottom",
                     .icon = icon::mirror_y,
                     .keys = {"Shift+Y"},
                     .hint = "Paints above and below the middle of the map, or of the selection."},
                    &ToolOptions::mirror_y),
      option_switch({.id = "brush.mirrors_art",
                     .label = "Flip mirrored tiles",
                     .icon = icon::flip_horizontal,
                     .hint = "Otherwise their art faces the same way as the brush's."},
                    &ToolOptions::mirrors_art),
      {.id = "tiles.highlight",
       .label = "Highlight uses",
       .icon = icon::search,
       .keys = {"Ctrl+F"},
       .run = [](Workspace& w) { w.highlights_uses = !w.highlights_uses; },
       .checked = [](const Workspace& w) { return w.highlights_uses; },
       .hint = "Marks every cell and object that shows one of the brush's tiles."},
      {.id = "tiles.replace",
       .label = "Replace tiles…",
       .keys = {"Ctrl+H"},
       .run = asking<ReplaceRequest>,
       .enabled = has_brush,
       .hint = "Puts another tile wherever the brush's tiles are used."},
      {.id = "stamp.list",
       .label = "Stamps…",
       .icon = icon::stamps,
       .keys = {"K"},
       .run = asking<StampsRequest>,
       .hint = "The project's saved stamps. Ctrl+1 to 9 stores one, and 1 to 9 recalls it."},
      {.id = "stamp.save",
       .label = "Save as a stamp",
       .icon = icon::add,
       .run = [](Workspace& w) { store(w, free_stamp_key(w.document.project())); },
       .enabled = has_brush,
       .hint = "Saves the brush or, with a selecting tool, the selected tiles."},
  };
  add_stamp_keys(actions);
  return actions;
}

}  // namespace tilewright
