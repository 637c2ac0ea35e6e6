#include "editor/actions/action.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace tilewright {

std::span<const Action> all_actions() {
  static const std::vector<Action> actions = [] {
    std::vector<Action> table;
    for (const auto part :
         {file_actions, edit_actions, tool_actions, brush_actions, select_actions, object_actions, layer_actions,
          rule_actions, map_actions, tileset_actions, generate_actions, script_actions, view_actions}) {
      std::ranges::move(part(), std::back_inserter(table));
    }
    return table;
  }();
  return actions;
}

const Action& find_action(std::string_view id) {
  for (const Action& action : all_actions()) {
    if (action.id == id) return action;
  }
  throw std::logic_error(fmt::format("there is no action {}", id));
}

bool is_enabled(const Action& action, const Workspace& workspace) {
  return !action.enabled || action.enabled(workspace);
}

void run_action(const Action& action, Workspace& workspace) {
  if (is_enabled(action, workspace)) workspace.attempt([&] { action.run(workspace); });
}

Action setting_switch(Action action, bool Settings::*setting) {
  action.checked = [=](const Workspace& w) { return w.settings.*setting; };
  action.run = [=](Workspace& w) { w.settings.*setting = !(w.settings.*setting); };
  return action;
}

Action option_switch(Action action, bool ToolOptions::*option) {
  action.checked = [=](const Workspace& w) { return w.toolbox.options.*option; };
  action.run = [=](Workspace& w) { w.toolbox.options.*option = !(w.toolbox.options.*option); };
  return action;
}

bool has_layer(const Workspace& workspace) { return workspace.document.layer() != nullptr; }

bool has_tile_layer(const Workspace& workspace) { return has_layer(workspace) && workspace.document.layer()->tiles(); }

bool has_tileset(const Workspace& workspace) { return workspace.palette_tileset() != nullptr; }

bool on_objects(const Workspace& workspace) { return has_layer(workspace) && workspace.document.layer()->objects(); }

bool has_objects(const Workspace& workspace) { return !workspace.document.shown().objects.empty(); }

bool takes_art(const Workspace& w) { return has_tileset(w) && !w.palette_tileset()->values; }

bool has_cells(const Workspace& workspace) {
  return !on_objects(workspace) && !workspace.document.shown().selection.empty();
}

}  // namespace tilewright
