#include "editor/views/rules/rule_list.hpp"

#include <fmt/format.h>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

float row_height() { return px(48); }

void draw_row(RuleEditor& editor, RulePictures& pictures, const Project& project, const Rule& rule, int position) {
  const ScreenRect place = rect_at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, row_height() - 2});
  const float eye = px(28);
  ImGui::InvisibleButton("row", {static_cast<float>(place.width()) - eye, row_height()});
  if (ImGui::IsItemActivated()) editor.choose(position);
  if (ImGui::IsItemDeactivated()) {
    const int dropped = position + floor_to_int((ImGui::GetMousePos().y - place.top) / row_height());
    editor.move_rule(std::clamp(dropped, 0, static_cast<int>(editor.set().rules.size()) - 1));
  }
  if (ImGui::IsItemActive() && !ImGui::IsItemHovered()) {
    const double rows = std::floor((ImGui::GetMousePos().y - place.top) / row_height());
    const double line = place.top + (rows > 0 ? rows + 1 : rows) * row_height() - 1;
    if (rows != 0) frame_rect({place.left, line, place.right, line}, colors().accent_hover, px(1));
  }
  if (!ImGui::IsItemVisible()) return;
  const bool chosen = position == editor.position();
  if (chosen || ImGui::IsItemHovered()) fill_rect(place, chosen ? colors().accent_soft : colors().popup, px(5));
  const double side = place.height();
  const ScreenRect first{place.left, place.top, place.left + side, place.bottom};
  pictures.draw_pattern(project, editor.map(), rule, std::max(1, reach_of(rule)), first.grown(-px(4)), false);
  if (!rule.stamps.empty())
    pictures.draw_stamp(project, rule.stamps.front(), first.moved({side - px(4), 0}).grown(-px(7)));
  const std::string summary = rule_summary(rule);
  ScreenRect words{place.left + 2 * side - px(4), place.top + px(4), place.right - eye, place.bottom - px(4)};
  if (!summary.empty()) {
    draw_text({words.left, words.centre().y, words.right, words.bottom}, summary,
              rule.stamps.empty() ? colors().warning : colors().text_dim);
    words.bottom = words.centre().y;
  }
  draw_text(words, rule.name.empty() ? fmt::format("Rule {}", position + 1) : rule.name,
            rule.enabled ? colors().text : colors().text_faint);
  ImGui::SetCursorScreenPos(to_imgui({place.right - eye, std::round(place.centre().y - eye / 2)}));
  if (icon_button("on", rule.enabled ? icon::visible : icon::hidden, false, eye,
                  rule.enabled ? 0 : colors().text_faint))
    editor.edit_set([&](RuleSet& set) { set.rules[position].enabled = !rule.enabled; });
  tooltip(rule.enabled ? "Turn this rule off" : "Turn this rule on");
  ImGui::SetCursorScreenPos(to_imgui({place.left, place.top + row_height()}));
}

}  // namespace

void draw_rule_list(RuleEditor& editor, RulePictures& pictures) {
  // A copy, since the rows change the project while they are drawn from it.
  const Project project = editor.project();
  const std::vector<Rule>& rules = editor.set().rules;
  panel_heading("Rules");
  begin_well("rules", {0, -ImGui::GetFrameHeightWithSpacing()});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (int position = 0; position < std::ssize(rules); ++position) {
    ImGui::PushID(position);
    draw_row(editor, pictures, project, rules[position], position);
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  gap(8);
  if (rules.size() > 1) centred_text("Higher rules win. Drag to reorder.", colors().text_faint);
  ImGui::EndChild();

  if (button("Add rule", Emphasis::normal, icon::add)) editor.add_rule(false);
  ImGui::SameLine();
  align_right(4 * ImGui::GetFrameHeight());
  const auto control = [&](const char* glyph, const char* label) {
    const bool pressed = icon_command(label, glyph, !rules.empty());
    ImGui::SameLine(0, 0);
    return pressed;
  };
  if (control(icon::up, "Move rule up")) editor.move_rule(editor.position() - 1);
  if (control(icon::down, "Move rule down")) editor.move_rule(editor.position() + 1);
  if (control(icon::duplicate, "Duplicate rule")) editor.add_rule(true);
  if (control(icon::remove, "Delete rule")) editor.remove_rule();
  ImGui::NewLine();
}

}  // namespace tilewright
