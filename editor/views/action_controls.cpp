#include "editor/views/action_controls.hpp"

#include "editor/actions/bindings.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"

namespace tilewright {
namespace {

bool is_checked(const Action& action, const Workspace& workspace) {
  return action.checked && action.checked(workspace);
}

// Undo and redo name the step that they would take.
std::string label_of(const Action& action, const Workspace& workspace) {
  const std::string* step = nullptr;
  if (action.id == "edit.undo") step = workspace.document.undo_label();
  if (action.id == "edit.redo") step = workspace.document.redo_label();
  return step ? fmt::format("{}: {}", action.label, *step) : std::string(action.label);
}

void control(Workspace& workspace, std::string_view id, const std::function<bool(const Action&)>& draw) {
  const Action& action = find_action(id);
  ImGui::BeginDisabled(!is_enabled(action, workspace));
  const bool pressed = draw(action);
  ImGui::EndDisabled();
  tooltip(label_of(action, workspace), keys_of(action, workspace.settings.keys), action.hint);
  if (pressed) run_action(action, workspace);
}

}  // namespace

void action_icon(Workspace& workspace, std::string_view id, float side) {
  control(workspace, id, [&](const Action& action) {
    return icon_button(action.id.c_str(), action.icon, is_checked(action, workspace), side);
  });
}

float action_button_width(std::string_view id) { return button_width(find_action(id).label, find_action(id).icon); }

void action_button(Workspace& workspace, std::string_view id, Emphasis emphasis) {
  control(workspace, id, [&](const Action& action) { return button(action.label, emphasis, action.icon); });
}

void centred_action_button(Workspace& workspace, std::string_view id, Emphasis emphasis) {
  align_centre(action_button_width(id));
  action_button(workspace, id, emphasis);
}

void action_checkbox(Workspace& workspace, std::string_view id) {
  control(workspace, id, [&](const Action& action) {
    bool on = is_checked(action, workspace);
    return checkbox(action.label, on);
  });
}

void action_menu_rows(Workspace& workspace, const std::vector<std::string_view>& ids) {
  for (const std::string_view id : ids) {
    if (id.empty()) {
      ImGui::Separator();
      continue;
    }
    const Action& action = find_action(id);
    const bool checked = is_checked(action, workspace);
    const bool is_switch = action.checked && !id.starts_with("tool.") && !id.starts_with("place.");
    const char* tick = checked ? icon::check : nullptr;
    const std::string label = label_of(action, workspace);
    const std::string keys = keys_of(action, workspace.settings.keys);
    const bool pressed =
        menu_row({label, is_switch ? tick : action.icon, keys, checked}, is_enabled(action, workspace));
    if (!action.hint.empty()) tooltip(action.hint);
    if (pressed) run_action(action, workspace);
  }
}

}  // namespace tilewright
