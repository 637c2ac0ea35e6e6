#include "editor/views/dialogs/dialog.hpp"

#include "core/base/text.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

std::optional<int> Dialog::buttons(const std::vector<std::string>& labels, bool enabled, bool cancel) {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  float width = cancel ? button_width("Cancel") : -spacing;
  for (const std::string& label : labels) width += button_width(label) + spacing;
  if (const auto [words, color] = std::exchange(footnote_, {}); !words.empty()) {
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - width - spacing), ImGui::GetFrameHeight()});
    draw_text(last_item_rect(), words, color);
    if (text_width(words) > last_item_rect().width()) tooltip(words);
    ImGui::SameLine();
  }
  align_right(width);
  if (has_keys_ && compat::key_pressed(ImGuiKey_Escape)) close();
  if (cancel) {
    if (button("Cancel")) close();

    ImGui::SameLine();
  }
  std::optional<int> pressed;
  ImGui::BeginDisabled(!enabled);
  for (int i = static_cast<int>(labels.size()) - 1; i >= 0; --i) {
    if (button(labels[i], i == 0 ? Emphasis::primary : Emphasis::normal)) pressed = i;
    if (i > 0) ImGui::SameLine();
  }
  ImGui::EndDisabled();

  if (enabled && has_keys_ && compat::enter_pressed()) pressed = 0;
  return pressed;
}

void Dialog::keep_keys_for_typing() {
  if (std::exchange(typing_, ImGui::GetIO().WantTextInput) || typing_) use_up_keys();
}

void Dialog::guard_changes(std::string question, std::function<void()> apply) {
  if (!has_keys_ || chord_ != "Escape") return;
  use_up_keys();
  workspace.ask(Question{std::move(question),
                         "They are lost otherwise.",
                         {{"Apply", std::move(apply)}, {"Discard", [this] { close(); }}}});
}

float Dialog::above_buttons() { return -ImGui::GetFrameHeightWithSpacing(); }

void DialogStack::draw(const std::string& chord) {
  chord_ = chord;
  for (Request& request : std::exchange(workspace_.requests, {})) {
    workspace_.document.cancel();
    const bool chooses_files =
        std::holds_alternative<FileRequest>(request) || std::holds_alternative<ExportRequest>(request);
    dialogs_.emplace_back(++opened_,
                          std::visit([&](auto& kind) { return make_dialog(workspace_, std::move(kind)); }, request));
    dialogs_.back().second->chooses_files_ = chooses_files;
  }
  draw_from(0);
  keys_used_ = false;
  if (std::erase_if(dialogs_, [](const auto& entry) { return entry.second->closed_; }) > 0) request_frame();
}

void DialogStack::draw_from(std::size_t level) {
  if (level == dialogs_.size()) return;
  Dialog& dialog = *dialogs_[level].second;
  const std::string id = fmt::format("dialog {}", dialogs_[level].first);
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(
      {std::min(px(dialog.size_.x), screen.x - px(24)), std::min(px(dialog.size_.y), screen.y - px(24))});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(18)});
  const bool open = ImGui::BeginPopupModal(
      id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  compat::dim_at_once();
  // The key that opened the dialog must not also answer it.
  dialog.has_keys_ = !keys_used_ && dialog.frames_ > 0 && level + 1 == dialogs_.size() && !compat::popup_above();
  dialog.chord_ = dialog.has_keys_ ? chord_ : "";
  text(dialog.title_, 0, theme().title);
  gap(0);
  dialog.draw();
  if (++dialog.frames_ < 4) request_frame();
  draw_from(level + 1);
  if (dialog.closed_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

std::string problem_in(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
    return "";
  } catch (const std::exception& error) {
    return as_sentence(error.what());
  }
}

std::string problem_from(const std::function<void()>& check) {
  try {
    check();
    return "";
  } catch (const Error& error) {
    return as_sentence(error.what());
  }
}

}  // namespace tilewright
