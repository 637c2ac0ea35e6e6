#include "editor/views/panels/history_panel.hpp"

#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void HistoryPanel::draw() {
  Document& document = workspace_.document;
  const int done = document.steps_done();
  const float height = px(28);
  begin_well("history", {0, 0});
  if (std::exchange(followed_, done) != done) {
    const float top = height * static_cast<float>(done);
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height + px(8) - ImGui::GetWindowHeight())));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  std::optional<int> picked;
  ImGuiListClipper rows;
  for (rows.Begin(document.step_count() + 1, height); rows.Step();) {
    for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
      ImGui::PushID(i);
      if (list_row({.chosen = i == done})) picked = i;
      const ScreenRect row = last_item_rect();
      draw_text({row.left + px(8), row.top, row.right - px(8), row.bottom},
                i == 0 ? "Start" : document.step_label(i - 1), i > done ? colors().text_faint : colors().text);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  if (picked) document.go_to_step(*picked);
}

}  // namespace tilewright
