#include "core/space/projection.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {
namespace {

class CellDialog : public Dialog {
 public:
  explicit CellDialog(Workspace& owner)
      : Dialog(owner, "Go to a cell", {340, 0}),
        cell_(Projection(owner.document.grid()).cell_at(owner.camera.centre) - owner.document.grid().bounds.origin()) {}

 private:
  void draw() override {
    const CellRect bounds = workspace.document.grid().bounds;
    const CellPoint last{bounds.width() - 1, bounds.height() - 1};
    integer_line("Column", cell_.x, 0, last.x, fmt::format("0 to {}", last.x), just_opened());
    integer_line("Row", cell_.y, 0, last.y, fmt::format("0 to {}", last.y));
    gap(4);
    if (!buttons({"Go"})) return;
    go_to_cell(workspace, bounds.origin() + cell_);
    close();
  }

  CellPoint cell_;  // As the status bar and the exported arrays count.
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CellRequest /*request*/) {
  return std::make_unique<CellDialog>(workspace);
}

}  // namespace tilewright
