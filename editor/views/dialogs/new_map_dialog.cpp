#include "core/edit/world.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/map_form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/layout.hpp"

namespace tilewright {
namespace {

class NewMapDialog : public Dialog {
 public:
  explicit NewMapDialog(Workspace& owner)
      : Dialog(owner, "New map", {map_form_width, 0}),
        settings_(settings_of(owner.document.map())),
        cells_(owner.document.map().bounds.size()) {
    Project trial = owner.document.project();
    settings_.name = find_map(trial, add_map(trial, owner.document.map()))->name;
  }

 private:
  void draw() override {
    form_label("Name");
    if (just_opened()) ImGui::SetKeyboardFocusHere();
    text_field("##name", settings_.name, "", ImGuiInputTextFlags_AutoSelectAll);
    gap(4);
    const std::string problem = map_form(settings_, &cells_);
    form_label("");
    checkbox("Start with empty copies of this map's layers", same_layers_);
    gap(4);
    if (!buttons({"Create"}, problem.empty() && !settings_.name.empty())) return;
    workspace.edit("Add map", [&](Snapshot& s) {
      Map map = *new_project(cells_).maps.front();
      if (same_layers_) map.layers = blank_like(workspace.document.map()).layers;
      map.background = workspace.document.map().background;
      apply_settings(map, settings_);
      s = {.project = s.project};
      s.active.map = add_map(s.project, std::move(map));
    });
    close();
  }

  MapSettings settings_;
  Size cells_;
  bool same_layers_ = true;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewMapRequest /*request*/) {
  return std::make_unique<NewMapDialog>(workspace);
}

}  // namespace tilewright
