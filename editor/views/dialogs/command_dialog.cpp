#include "editor/actions/bindings.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class CommandDialog : public Dialog {
 public:
  explicit CommandDialog(Workspace& owner) : Dialog(owner, "Find a command", {560, 470}) { search(); }

 private:
  void search() {
    found_ = search_actions(query_);
    std::erase(found_, &find_action("view.commands"));
    // A command that was typed stays first even if it cannot run, or Enter would run some looser match.
    if (query_.empty())
      std::ranges::stable_partition(found_, [&](const Action* action) { return is_enabled(*action, workspace); });
    chosen_ = 0;
  }

  void draw() override {
    if (just_opened()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool typed = text_field("##query", query_, "Type a few of its letters");
    if (typed) search();
    const int count = static_cast<int>(found_.size());
    const int step = int{chord() == "Down"} - int{chord() == "Up"};
    if (count > 0) chosen_ = (chosen_ + step + count) % count;
    const Action* picked = chord() == "Enter" && count > 0 ? found_[chosen_] : nullptr;
    begin_well("found", {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = 0; i < count; ++i) {
      if (draw_row(*found_[i], i == chosen_)) picked = found_[i];
      if (i == chosen_ && (typed || step != 0)) ImGui::SetScrollHereY();
    }
    if (count == 0) gap(16);
    if (count == 0) centred_text("No command has those letters.", colors().text_dim);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (picked && !is_enabled(*picked, workspace))
      workspace.tell(fmt::format("\"{}\" has nothing to work on just now.", picked->label), Notice::Tone::warning);
    if (picked || chord() == "Escape") close();
    if (picked) run_action(*picked, workspace);
  }

  bool draw_row(const Action& action, bool chosen) {
    ImGui::PushID(action.id.c_str());
    ImGui::BeginDisabled(!is_enabled(action, workspace));
    const bool pressed = list_row({.trailing = keys_of(action, workspace.settings.keys), .chosen = chosen});
    const ScreenRect row = last_item_rect();
    draw_text({row.left + px(8), row.top, row.left + px(80), row.bottom}, subject_of(action), colors().text_dim);
    draw_text({row.left + px(84), row.top, row.right, row.bottom}, action.label, colors().text);
    ImGui::EndDisabled();
    ImGui::PopID();
    return pressed;
  }

  std::string query_;
  std::vector<const Action*> found_;
  int chosen_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CommandRequest /*request*/) {
  return std::make_unique<CommandDialog>(workspace);
}

}  // namespace tilewright
