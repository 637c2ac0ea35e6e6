#include <deque>

#include "core/base/text.hpp"
#include "core/edit/saved_stamps.hpp"
#include "editor/platform/keys.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/clipboard.hpp"

namespace tilewright {
namespace {

class StampsDialog : public Dialog {
 public:
  explicit StampsDialog(Workspace& owner) : Dialog(owner, "Stamps", {520, 480}) {}

 private:
  void draw() override {
    const Project project = workspace.document.project();
    begin_well("stamps", {0, above_buttons()});
    if (project.stamps.empty())
      invitation(
          "No stamps yet",
          key_words("A stamp keeps the brush or the selected tiles for later. Save one below, or with Ctrl+1 to 9."));
    for (int position = 0; position < std::ssize(project.stamps); ++position) {
      ImGui::PushID(position);
      draw_row(project, position);
      ImGui::PopID();
    }
    ImGui::EndChild();
    action_button(workspace, "stamp.save");
    ImGui::SameLine();
    keep_keys_for_typing();
    if (buttons({"Close"}, true, false)) close();
  }

  void use(const Map& saved) {
    workspace.attempt([&] { take_stamp(workspace, stamp_from_saved(saved)); });
    close();
  }

  void draw_row(const Project& project, int position) {
    const Map& saved = *project.stamps[position];
    if (position == std::ssize(painters_)) painters_.emplace_back(workspace.images, 8);
    if (position > 0) ImGui::Separator();
    if (ImGui::InvisibleButton("use", {px(88), 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.y}))
      use(saved);
    const ScreenRect room = last_item_rect();
    fill_rect(room, ImGui::IsItemHovered() ? colors().accent_soft : colors().panel, px(6));
    if (ImGui::IsItemVisible()) {
      painters_[position].draw_fitted({.tilesets = project.tilesets, .maps = {project.stamps[position]}}, saved.id,
                                      room.grown(-px(4)), px(4));
    }
    tooltip("Put it on the brush", key_of(saved) == 0 ? "" : std::to_string(key_of(saved)));
    ImGui::SameLine();
    ImGui::BeginGroup();

    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::optional<std::string> name = name_field("##name", saved.name);

    if (name) workspace.edit("Rename stamp", [&](Snapshot& s) { s.project.stamps[position].edit().name = *name; });
    std::vector<std::string> keys{"No key"};
    for (int key = 1; key <= stamp_keys; ++key) keys.push_back(fmt::format("Key {}", key));
    if (const auto key = drop_down("key", key_of(saved), keys, px(96)))
      workspace.edit("Stamp key", [&](Snapshot& s) { set_stamp_key(s.project, position, *key); });
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} × {}, {}", saved.bounds.width(), saved.bounds.height(),
                     counted(std::ssize(saved.layers), "layer")),
         colors().text_dim);
    ImGui::SameLine();
    align_right(button_width("Use") + ImGui::GetStyle().ItemSpacing.x + ImGui::GetFrameHeight());
    if (button("Use")) use(saved);
    ImGui::SameLine();
    if (icon_button("remove", icon::remove))
      workspace.edit("Remove stamp", [&](Snapshot& s) { s.project.stamps.erase(s.project.stamps.begin() + position); });
    tooltip("Remove this stamp");
    ImGui::EndGroup();
  }

  std::deque<MapPainter> painters_;  // By position.
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, StampsRequest /*request*/) {
  return std::make_unique<StampsDialog>(workspace);
}

}  // namespace tilewright
