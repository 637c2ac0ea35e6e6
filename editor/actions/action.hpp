#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/edit/stamp_turns.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// Something that the user can do. Menus, the toolbar, keys, tooltips and the key reference all read these.
struct Action {
  using Test = std::function<bool(const Workspace&)>;

  std::string id;  // "subject.name"
  std::string_view label;
  const char* icon = nullptr;
  std::vector<std::string_view> keys;  // The defaults, as `chord_name` spells them.
  std::function<void(Workspace&)> run;
  Test enabled;  // Always, if there is none.
  Test checked;  // Only for switches and tools.
  std::string_view hint;
  bool repeats = false;  // While its key is held.
};

std::span<const Action> all_actions();
// The id must be in the table.
const Action& find_action(std::string_view id);

bool is_enabled(const Action& action, const Workspace& workspace);
// Does nothing if it is not enabled. An `Error` becomes a notice.
void run_action(const Action& action, Workspace& workspace);

// The table's parts, one to a file.
std::vector<Action> file_actions();
std::vector<Action> edit_actions();
std::vector<Action> tool_actions();
std::vector<Action> brush_actions();
std::vector<Action> select_actions();
std::vector<Action> layer_actions();
std::vector<Action> rule_actions();
std::vector<Action> map_actions();
std::vector<Action> object_actions();
std::vector<Action> tileset_actions();
std::vector<Action> script_actions();
std::vector<Action> generate_actions();
std::vector<Action> view_actions();

// The actions that choose a tool: those that paint, or the others.
std::vector<std::string_view> tool_action_ids(bool painting);

// Runs an action whose whole job is to open a dialog.
template <class Kind>
void asking(Workspace& workspace) {
  workspace.ask(Kind{});
}

// These make `action` turn a setting, or one of the tools' options, on and off.
Action setting_switch(Action action, bool Settings::*setting);
Action option_switch(Action action, bool ToolOptions::*option);
void turn_selected_tiles(Workspace& workspace, Turn change);

const char* icon_of(Figure figure);

// Tests that several subjects share.
bool has_layer(const Workspace& workspace);
bool has_tile_layer(const Workspace& workspace);
bool on_objects(const Workspace& workspace);   // An object layer is active.
bool has_objects(const Workspace& workspace);  // Some are selected.
bool has_cells(const Workspace& workspace);    // Some are selected, and no object layer is active.
bool has_tileset(const Workspace& workspace);
bool takes_art(const Workspace& workspace);  // The palette's tileset is not a set of values.

}  // namespace tilewright
