// Every action and tool in the window, with everything selected.
#include <fmt/format.h>

#include "editor/actions/action.hpp"
#include "editor/workspace/long_clicks.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/wide.hpp"

namespace tilewright {
namespace {

// The longest that the window is held by `act` with its frame, or by one of the frames after.
double hold_of(const std::function<void()>& act) {
  Workspace& workspace = editor().workspace();
  double longest = milliseconds_of([&] {
    workspace.attempt(act);
    editor().frame();
  });
  for (int frame = 0; frame < 2 || workspace.jobs.running(); ++frame)
    longest = std::max(longest, milliseconds_of([] { editor().frame(); }));
  return longest;
}

void start_with(const Project& project, bool select_all) {
  Workspace& workspace = editor().workspace();
  editor().close_dialogs();
  workspace.settings = {.window = workspace.settings.window};
  workspace.panels_hidden = false;
  workspace.show_project(project, {});
  workspace.document.activate({project.maps[0]->id, project.maps[0]->layers.back().id});
  if (select_all) run_action(find_action("edit.select_all"), workspace);
  editor().frame();
}

double hold_of_drag(std::string_view tool) {
  Workspace& workspace = editor().workspace();
  workspace.toolbox.choose_tool(workspace.document, tool);
  const Projection projection(workspace.document.map());
  const CellRect bounds = workspace.document.map().bounds;
  return hold_of([&] {
    const Pointer start{projection.centre(bounds.origin())};
    if (click_in_background(workspace, start)) return;
    workspace.toolbox.press(workspace.document, start);
    workspace.toolbox.move(workspace.document, {projection.centre({bounds.right - 1, bounds.bottom - 1})});
    workspace.toolbox.release(workspace.document);
  });
}

void window(benchmark::State& state, const LargeProject& kind) {
  Workspace& workspace = editor().workspace();
  const Project project = kind.make(10, workspace.images);
  Times times;
  while (state.KeepRunning()) {
    for (const Action& action : all_actions()) {
      // These reach files and other programs.
      if (action.id.starts_with("file.") || action.id == "script.folder") continue;
      start_with(project, true);
      if (!is_enabled(action, workspace)) continue;
      times[std::string(action.id)] = hold_of([&] { run_action(action, workspace); });
      if (workspace.document.unsaved())
        times[fmt::format("undo {}", action.id)] = hold_of([&] { workspace.document.undo(); });
    }
    for (const Tool& tool : all_tools()) {
      start_with(project, false);
      workspace.use_tiles();
      times[fmt::format("drag {}", tool.id)] = hold_of_drag(tool.id);
      if (all_terrains(project).empty()) continue;
      start_with(project, false);
      workspace.document.activate(all_tile_layers(project).front());
      workspace.choose_terrain(all_terrains(project).back());
      times[fmt::format("drag {} with a terrain", tool.id)] = hold_of_drag(tool.id);
    }
  }
  report(state, times, "longest_hold_ms");
}

[[maybe_unused]] const bool registered = register_wide("window", window);

}  // namespace
}  // namespace tilewright
