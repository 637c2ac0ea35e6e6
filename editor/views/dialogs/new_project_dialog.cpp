#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/map_form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/layout.hpp"

namespace tilewright {
namespace {

class NewProjectDialog : public Dialog {
 public:
  explicit NewProjectDialog(Workspace& owner)
      : Dialog(owner, "New project", {map_form_width, 0}), settings_(settings_of(owner.document.map())) {
    settings_.name = new_project().maps.front()->name;
    settings_.geometry.infinite = false;
    settings_.geometry.nominal_size = {};
  }

 private:
  void draw() override {
    const std::string problem = map_form(settings_, &cells_, just_opened());
    if (!workspace.document.project().tilesets.empty()) {
      form_label("");
      checkbox("Keep the open tilesets", keep_tilesets_);
    }
    gap(4);
    if (!buttons({"Create"}, problem.empty())) return;
    Project project = new_project(cells_);
    apply_settings(project.maps.front().edit(), settings_);
    if (keep_tilesets_) project.tilesets = workspace.document.project().tilesets;
    workspace.show_project(std::move(project), {});
    close();
  }

  Size cells_ = default_map_size;
  MapSettings settings_;
  bool keep_tilesets_ = false;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewProjectRequest /*request*/) {
  return std::make_unique<NewProjectDialog>(workspace);
}

}  // namespace tilewright
