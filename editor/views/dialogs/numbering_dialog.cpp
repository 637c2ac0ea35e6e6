#include "core/base/limits.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class NumberingDialog : public Dialog {
 public:
  explicit NumberingDialog(Workspace& owner)
      : Dialog(owner, "Tile numbers", {440, 0}), numbering_(owner.document.project().numbering) {}

 private:
  void draw() override {
    wrapped_text("The palette, the map and every export follow these. Choose what your game's code expects.",
                 colors().text_dim);
    constexpr int most = limits::tile_number;
    integer_line("First tile", numbering_.first, -most, most, "usually 0 or 1", just_opened());
    integer_line("Empty cell", numbering_.empty, -most, most, "usually -1 or 0");
    if (numbering_.empty >= numbering_.first) {
      remark(
          icon::warning,
          fmt::format("A layer that uses tile {} cannot be exported, since that number means empty.", numbering_.empty),
          colors().warning);
    }
    gap(4);
    if (!buttons({"Apply"})) return;
    workspace.edit("Tile numbers", [&](Snapshot& s) { s.project.numbering = numbering_; });
    close();
  }

  Numbering numbering_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NumberingRequest /*request*/) {
  return std::make_unique<NumberingDialog>(workspace);
}

}  // namespace tilewright
