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

class ShiftDialog : public Dialog {
 public:
  explicit ShiftDialog(Workspace& owner) : Dialog(owner, "Shift the map's contents", {460, 0}) {}

 private:
  void draw() override {
    constexpr int most = limits::map_side;
    bool changed = integer_line("Columns", by_.x, -most, most, "to the right; negative goes left", just_opened());
    changed = integer_line("Rows", by_.y, -most, most, "down; negative goes up") || changed;
    if (changed) lost_ = tiles_lost_by_shift(workspace.document.map(), by_);
    if (lost_ > 0) {
      remark(icon::warning, fmt::format("This pushes {} off the map. You can undo it.", counted(lost_, "tile")),
             colors().warning);
    } else {
      text("Every tile is kept. Objects and images move too.", colors().text_dim);
    }
    gap(4);
    if (!buttons({lost_ > 0 ? "Shift and crop" : "Shift"})) return;
    workspace.edit_through(stored_cells(workspace.document.map()), "Shift map", [by = by_](Snapshot& s) {
      shift_map(s.project, s.active.map, by);
      s.selection = {};
    });
    close();
  }

  CellPoint by_;
  std::int64_t lost_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ShiftRequest /*request*/) {
  return std::make_unique<ShiftDialog>(workspace);
}

}  // namespace tilewright
