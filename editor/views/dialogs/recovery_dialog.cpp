#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/recovering.hpp"

namespace tilewright {
namespace {

// Offers the work that editors left unsaved. Cancelling keeps it for another time.
class RecoveryDialog : public Dialog {
 public:
  RecoveryDialog(Workspace& owner, RecoveryRequest request)
      : Dialog(owner, "Recover unsaved work?", {560, 0}), found_(std::move(request.found)), painter_(owner.images) {}

 private:
  void draw() override {
    wrapped_text("Tilewright was stopped before these changes were saved.", colors().text_dim);
    const LostWork work = found_[chosen_];
    begin_well("picture", {0, px(260)});
    painter_.draw_fitted(work.state.project, work.state.active.map, window_rect().grown(-px(8)), px(3));
    ImGui::EndChild();
    ImGui::BeginChild("list", {0, px(28) * static_cast<float>(std::min<std::size_t>(found_.size(), 4))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = 0; i < std::ssize(found_); ++i) {
      const JournalState& state = found_[i].state;
      ImGui::PushID(i);
      if (list_row({state.name, icon::file, how_long_ago(found_[i].time), found_.size() > 1 && i == chosen_}))
        chosen_ = i;
      if (!state.path.empty()) tooltip(to_text(state.path));
      ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    const bool discards = button("Discard", Emphasis::normal, icon::remove);
    tooltip("Discard", {}, "Deletes these changes for good. Cancel keeps them for another time.");
    ImGui::SameLine();
    if (buttons({"Recover"})) {
      recover(workspace, work);
      close();
    } else if (discards) {
      work.file->remove();
      found_.erase(found_.begin() + std::exchange(chosen_, 0));
      if (found_.empty()) close();
    }
  }

  std::vector<LostWork> found_;
  int chosen_ = 0;
  MapPainter painter_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, RecoveryRequest request) {
  return std::make_unique<RecoveryDialog>(workspace, std::move(request));
}

}  // namespace tilewright
