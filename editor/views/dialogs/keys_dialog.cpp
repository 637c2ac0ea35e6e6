#include <fmt/format.h>

#include "editor/actions/bindings.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/platform/keys.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> mouse_uses{
    {{"Paint", "Left"},
     {"Line from the last cell", "Shift+click"},
     {"Pick tiles", "Right click or drag"},
     {"Pan", "Middle drag or Space"},
     {"Zoom", "Wheel"},
     {"Go to a tile", "Type its number"}}};

class KeysDialog : public Dialog {
 public:
  explicit KeysDialog(Workspace& owner) : Dialog(owner, "Keys and mouse", {920, 640}), bindings_(owner.settings.keys) {}

 private:
  // A place in an action's list of keys; one past the end adds a key.
  struct Slot {
    const Action* action = nullptr;
    std::size_t place = 0;
    bool operator==(const Slot&) const = default;
  };

  void draw() override {
    const bool was_waiting = waiting_.action != nullptr;
    if (was_waiting) take_key();
    if (just_opened()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    // Tab would move the keyboard here while it is being bound.
    compat::push_tab_stop(!was_waiting);
    text_field("##query", query_, "Search the commands");
    compat::pop_tab_stop();
    // A narrow window needs its whole width for the commands' names.
    const bool narrow = ImGui::GetContentRegionAvail().x < px(780);
    begin_well("keys", narrow ? ImVec2{0, above_buttons() - px(44)} : ImVec2{-px(290), above_buttons()});
    draw_actions();
    ImGui::EndChild();
    if (!narrow) ImGui::SameLine(0, px(20));
    ImGui::BeginChild("notes", {0, above_buttons()});
    if (!narrow) draw_notes();
    draw_prompt();
    ImGui::EndChild();
    ImGui::BeginDisabled(bindings_.empty());
    if (button("Reset all keys")) bindings_.clear();
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (buttons({"Close"}, true, false)) close();
  }

  void take_key() {
    std::string key = chord();
    use_up_keys();
    if (key.empty()) return;
    if (key == "Escape") return stop_waiting();
    if (key == "Enter" && !contested_.empty()) {
      key = contested_;
    } else if (const Action* owner = action_for_chord(key, bindings_); owner && owner != waiting_.action) {
      contested_ = key;
      return;
    }
    std::vector<std::string> keys = bound_keys(*waiting_.action, bindings_);
    keys.resize(std::max(keys.size(), waiting_.place + 1));
    keys[waiting_.place] = key;
    std::erase(keys, "Backspace");
    bind_keys(bindings_, *waiting_.action, keys);
    stop_waiting();
  }

  void stop_waiting() {
    waiting_ = {};
    contested_.clear();
  }

  void draw_actions() {
    std::vector<const Action*> actions = search_actions(query_);
    if (query_.empty()) {
      std::map<std::string, std::size_t> order;
      for (const Action* action : actions) order.try_emplace(subject_of(*action), order.size());
      std::ranges::sort(actions, {},
                        [&](const Action* action) { return std::pair(order[subject_of(*action)], action); });
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(3)});
    std::string last;
    for (const Action* action : actions) {
      const std::string subject = subject_of(*action);
      ImGui::PushID(action->id.c_str());
      draw_action(*action, std::exchange(last, subject) == subject ? "" : subject);
      ImGui::PopID();
    }
    ImGui::PopStyleVar();
  }

  void draw_action(const Action& action, std::string_view subject) {
    const std::vector<std::string> keys = bound_keys(action, bindings_);
    const std::size_t slots = std::max<std::size_t>(keys.size(), 2);
    ImGui::Dummy(
        {ImGui::GetContentRegionAvail().x - static_cast<float>(slots) * px(116) - px(32), ImGui::GetFrameHeight()});
    const ScreenRect row = last_item_rect();
    draw_text({row.left + px(8), row.top, row.left + px(80), row.bottom}, subject, colors().text, 0, theme().strong);
    draw_text({row.left + px(84), row.top, row.right, row.bottom}, action.label, colors().text);
    for (std::size_t place = 0; place < slots && place <= keys.size(); ++place) {
      ImGui::SameLine();
      ImGui::PushID(static_cast<int>(place));
      const Slot slot{&action, place};
      bool pressed = false;
      if (slot == waiting_) {
        button("Press a key", Emphasis::primary, nullptr, px(112));
      } else if (place < keys.size()) {
        pressed = button(key_words(keys[place]), Emphasis::normal, nullptr, px(112));
      } else {
        pressed = icon_button("add", icon::add, false, 0, colors().text_faint);
        tooltip("Add a key");
      }
      if (pressed) stop_waiting();
      if (pressed) waiting_ = slot;
      ImGui::PopID();
    }
    if (std::ranges::equal(keys, action.keys)) return;
    ImGui::SameLine();
    align_right(ImGui::GetFrameHeight());
    if (icon_button("reset", icon::undo)) reset_keys(bindings_, action);
    tooltip("Reset", fmt::format("{}", fmt::join(action.keys, " or ")));
  }

  void draw_notes() {
    text("Mouse", 0, theme().strong);
    for (const auto& [what, how] : mouse_uses) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(17)});
      draw_text(last_item_rect(), what, colors().text_dim);
      draw_text(last_item_rect(), how, colors().text, 1);
    }
    gap(12);
    text("Changing a key", 0, theme().strong);
  }

  void draw_prompt() {
    if (const Action* owner = action_for_chord(contested_, bindings_)) {
      remark(icon::warning,
             fmt::format("{} belongs to \"{}\". Press Enter to take it, or try another key.", contested_, owner->label),
             colors().warning);
    } else if (waiting_.action) {
      wrapped_text("Press the new key. Backspace removes this one, and Escape keeps it.", colors().accent_text);
    } else {
      wrapped_text("Click a key, then press the new one.", colors().text_dim);
    }
  }

  KeyBindings& bindings_;
  std::string query_;
  Slot waiting_;
  std::string contested_;  // Pressed for the waiting slot, but another action has it.
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, KeysRequest /*request*/) {
  return std::make_unique<KeysDialog>(workspace);
}

}  // namespace tilewright
