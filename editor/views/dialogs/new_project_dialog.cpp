#include "core/base/limits.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class NewProjectDialog : public Dialog {
 public:
  explicit NewProjectDialog(Workspace& owner)
      : Dialog(owner, "New project", {420, 0}), tile_(owner.document.map().tile) {}

 private:
  void draw() override {
    size_fields("Map", cells_, limits::map_side, "cells", just_opened());
    size_fields("Cell", tile_, limits::tile_side, "pixels");
    if (!workspace.document.project().tilesets.empty()) {
      form_label("");
      checkbox("Keep the open tilesets", keep_tilesets_);
    }
    const std::string problem = problem_from([&] { check_map_size(cells_.width, cells_.height); });
    if (!problem.empty()) remark(icon::error, problem, colors().danger);
    gap(4);
    if (!buttons({"Create"}, problem.empty())) return;
    Project project = new_project(cells_, tile_);
    if (keep_tilesets_) project.tilesets = workspace.document.project().tilesets;
    workspace.show_project(std::move(project), {});
    close();
  }

  Size cells_ = default_map_size;
  Size tile_;
  bool keep_tilesets_ = true;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewProjectRequest /*request*/) {
  return std::make_unique<NewProjectDialog>(workspace);
}

}  // namespace tilewright
