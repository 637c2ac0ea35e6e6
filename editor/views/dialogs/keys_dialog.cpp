#include "editor/actions/action.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

void key_row(std::string_view what, std::string_view keys) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(15)});
  draw_text(last_item_rect(), what, colors().text_dim);
  draw_text(last_item_rect(), keys, colors().text, 1);
}

void section(std::string_view name, std::initializer_list<std::string_view> subjects) {
  text(name, 0, theme().strong);
  for (const Action& action : all_actions()) {
    const bool belongs =
        std::ranges::any_of(subjects, [&](std::string_view subject) { return action.id.starts_with(subject); });
    if (belongs && !action.keys.empty()) key_row(action.label, keys_of(action));
  }
  gap(6);
}

class KeysDialog : public Dialog {
 public:
  explicit KeysDialog(Workspace& owner) : Dialog(owner, "Keys and mouse", {1000, 600}) {}

 private:
  void draw() override {
    ImGui::BeginChild("keys", {0, above_buttons()});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(18), 0});
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
      ImGui::TableNextColumn();
      section("Tools", {"tool.", "brush."});
      text("Mouse", 0, theme().strong);
      key_row("Paint", "Left");
      key_row("Line from the last cell", "Shift+click");
      key_row("Pick tiles", "Right click or drag");
      key_row("Pan", "Middle drag or Space");
      key_row("Zoom", "Wheel");
      key_row("Go to a tile", "Type its number");
      ImGui::TableNextColumn();
      section("File", {"file."});
      section("Edit", {"edit."});
      section("Map", {"map.", "tileset."});
      ImGui::TableNextColumn();
      section("Layers", {"layer."});
      section("View", {"view."});
      ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (buttons({"Close"}, true, false)) close();
  }
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, KeysRequest /*request*/) {
  return std::make_unique<KeysDialog>(workspace);
}

}  // namespace tilewright
