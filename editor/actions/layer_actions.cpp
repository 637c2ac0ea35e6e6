#include "core/edit/layers.hpp"
#include "core/edit/tilesets.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

int position(const Workspace& w) { return layer_position(w.document.map(), w.document.active().layer); }
bool has_above(const Workspace& w) { return position(w) + 1 < std::ssize(w.document.map().layers); }
bool has_below(const Workspace& w) { return position(w) > 0; }

void add(Workspace& w) {
  w.edit("Add layer", [](Snapshot& s) { s.active.layer = add_layer(s.project, s.active); });
}

void duplicate(Workspace& w) {
  w.edit("Duplicate layer", [](Snapshot& s) { s.active.layer = duplicate_layer(s.project, s.active); });
}

void remove(Workspace& w) {
  const int below = std::max(0, position(w) - 1);
  w.edit("Delete layer", [&](Snapshot& s) {
    remove_layer(s.project, s.active);
    if (const Map& map = *find_map(s.project, s.active.map); !map.layers.empty()) s.active.layer = map.layers[below].id;
  });
}

void move_by(Workspace& w, int steps) {
  const int place = position(w) + steps;
  w.edit("Move layer", [&](Snapshot& s) { move_layer(s.project, s.active, place); });
}

void choose(Workspace& w, int steps) {
  w.document.activate({w.document.active().map, w.document.map().layers[position(w) + steps].id});
}

void drop_unused(Workspace& w) {
  w.edit("Drop unused tilesets", [](Snapshot& s) { drop_unused_tilesets(s.project, s.active); });
}

}  // namespace

std::vector<Action> layer_actions() {
  return {
      {"layer.add", "Add layer", icon::add, {"Ctrl+Shift+N"}, add},
      {"layer.duplicate", "Duplicate layer", icon::duplicate, {"Ctrl+J"}, duplicate, has_layer},
      {"layer.rename",
       "Rename layer",
       icon::edit,
       {"F2"},
       [](Workspace& w) {
         w.renaming = w.document.active().layer;
         w.panels_hidden = false;
       },
       has_layer},
      {"layer.delete", "Delete layer", icon::remove, {"Ctrl+Delete"}, remove, has_layer},
      {"layer.raise", "Move layer up", icon::up, {"Ctrl+PgUp"}, [](Workspace& w) { move_by(w, 1); }, has_above},
      {"layer.lower", "Move layer down", icon::down, {"Ctrl+PgDn"}, [](Workspace& w) { move_by(w, -1); }, has_below},
      {"layer.above", "Go to the layer above", nullptr, {"PgUp"}, [](Workspace& w) { choose(w, 1); }, has_above},
      {"layer.below", "Go to the layer below", nullptr, {"PgDn"}, [](Workspace& w) { choose(w, -1); }, has_below},
      {"layer.drop_tilesets",
       "Drop unused tilesets",
       nullptr,
       {},
       drop_unused,
       [](const Workspace& w) { return has_layer(w) && w.document.layer()->tiles()->tilesets.size() > 1; },
       {},
       "Tilesets that this layer no longer uses give up their numbers to those that it does."},
  };
}

}  // namespace tilewright
