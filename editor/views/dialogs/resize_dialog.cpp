#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class ResizeDialog : public Dialog {
 public:
  explicit ResizeDialog(Workspace& owner)
      : Dialog(owner, "Resize the map", {420, 0}), cells_(owner.document.map().bounds.size()) {}

 private:
  void draw() override {
    bool changed = size_line("New size", cells_, limits::map_side, "cells", just_opened());
    form_label("Keep in place");
    changed = anchor_field("anchor", anchor_) || changed;
    const auto anchor = static_cast<Anchor>(anchor_);
    const std::string problem = problem_from([&] { check_map_size(cells_.width, cells_.height); });
    if (changed) lost_ = tiles_lost_by_resize(workspace.document.map(), cells_, anchor);
    if (!problem.empty()) {
      remark(icon::error, problem, colors().danger);
    } else if (lost_ > 0) {
      remark(icon::warning, fmt::format("This cuts off {}. You can undo it.", counted(lost_, "tile")),
             colors().warning);
    } else {
      text("Every tile is kept.", colors().text_dim);
    }
    gap(4);
    if (!buttons({"Resize"}, problem.empty())) return;
    const auto change = [anchor, cells = cells_](Snapshot& s) {
      resize_map(s.project, s.active.map, cells, anchor);
      s.selection = {};
    };
    workspace.edit_through(stored_cells(workspace.document.map()), "Resize map", change,
                           [&owner = workspace] { owner.wants_fit = true; });
    close();
  }

  Size cells_;
  int anchor_ = static_cast<int>(Anchor::top_left);
  std::int64_t lost_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ResizeRequest /*request*/) {
  return std::make_unique<ResizeDialog>(workspace);
}

}  // namespace tilewright
