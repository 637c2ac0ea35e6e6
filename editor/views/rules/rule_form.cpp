#include "editor/views/rules/rule_form.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/edit/rule_sets.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr float label_width = 76;

}  // namespace

void RuleForm::draw() {
  // A copy, since the controls change the project while they are drawn from it.
  const Project project = editor_.project();
  const Rule* rule = editor_.rule();
  if (!rule)
    return invitation("No rules yet", "Pick a tile on the sheet, or a block of them, to start one that places it.");
  ImGui::PushID(editor_.position());
  const std::string hint = fmt::format("Rule {}", editor_.position() + 1);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto name = name_field("##name", rule->name, hint.c_str()))
    editor_.edit_rule([&](Rule& edited) { edited.name = *name; });
  ImGui::PopID();
  draw_pattern(project, *rule);
  draw_stamps(project, *rule);
  draw_settings(*rule);
}

void RuleForm::draw_pattern(const Project& project, const Rule& rule) {
  const int reach = std::max(reach_, reach_of(rule));
  panel_heading("Where it finds", 2);
  if (icon_command("A smaller pattern", icon::subtract, reach > std::max(1, reach_of(rule)))) reach_ = reach - 1;
  ImGui::SameLine(0, 0);
  if (icon_command("A larger pattern", icon::add, reach < RuleCheck::reach)) reach_ = reach + 1;

  const float side = px(ImGui::GetWindowHeight() < px(480) ? 150 : 198);
  ImGui::InvisibleButton("pattern", {side, side}, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const std::optional<CellPoint> pointed =
      pictures_.draw_pattern(project, editor_.map(), rule, reach, last_item_rect(), ImGui::IsItemHovered());
  std::string status = "Click a cell to step through: is, is not, anything.";
  if (pointed) {
    const auto check = std::ranges::find(rule.checks, *pointed, &RuleCheck::at);
    status = *pointed == CellPoint{} ? "The middle cell " : "This cell ";
    if (check == rule.checks.end()) status += "can be anything.";
    for (const RuleSubject& subject : editor_.subjects()) {
      if (check == rule.checks.end() || !subject.is_in(*check)) continue;
      status += check->negated && !check->tileset ? "is empty."
                                                  : fmt::format("is {}{}.", check->negated ? "not " : "", subject.name);
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) editor_.cycle(*pointed, false);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) editor_.cycle(*pointed, true);
  }
  ImGui::SameLine();
  draw_subjects(project, side);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
  draw_text(last_item_rect(), status, colors().text_dim);
}

void RuleForm::draw_subjects(const Project& project, float height) {
  begin_well("subjects", {0, height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  int number = 0;
  for (const RuleSubject& subject : editor_.subjects()) {
    ImGui::PushID(++number);
    if (list_row({.label = subject.name, .glyph = "", .chosen = editor_.subject.is_in(subject.check())}))
      editor_.subject = subject;
    if (ImGui::IsItemVisible()) pictures_.draw_subject(project, subject.check(), row_icon_rect());
    ImGui::PopID();
  }
  const TileLayer* source = editor_.source();
  if (source && !source->values && !source->tilesets.empty()) {
    if (list_row({.label = "Other tiles…", .glyph = icon::add})) {
      editor_.subject = {.tileset = source->tilesets.front().tileset};
      picks_subject = true;
    }
    tooltip("Pick them on the sheet, then click cells of the pattern");
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void RuleForm::draw_stamps(const Project& project, const Rule& rule) {
  section(rule.stamps.size() > 1 ? "It places one of" : "It places");
  const float side = px(48);
  begin_well("stamps", {0, side + px(10)}, ImGuiWindowFlags_NoScrollbar);
  if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * side);
  for (int i = 0; i < std::ssize(rule.stamps); ++i) {
    ImGui::PushID(i);
    if (ImGui::InvisibleButton("stamp", {side, side}))
      editor_.edit_rule([&](Rule& edited) { edited.stamps.erase(edited.stamps.begin() + i); });
    ImGui::PopID();
    const ScreenRect place = last_item_rect();
    fill_rect(place, colors().control, px(5));
    if (ImGui::IsItemVisible()) pictures_.draw_stamp(project, rule.stamps[i], place.grown(-px(3)));
    if (ImGui::IsItemHovered()) {
      fill_rect(place, IM_COL32(10, 12, 16, 150), px(5));
      draw_text(place, icon::close, IM_COL32_WHITE, 0.5F);
    }
    tooltip("Remove");
    ImGui::SameLine(0, px(4));
  }
  if (rule.stamps.empty()) {
    if (ImGui::InvisibleButton("none", {ImGui::GetContentRegionAvail().x, side})) picks_subject = false;
    draw_text(last_item_rect(), "Click tiles on the sheet, or drag for a block", colors().accent_text, 0.5F);
  }
  ImGui::EndChild();
}

void RuleForm::draw_settings(const Rule& rule) {
  Rule edited = rule;
  form_label("Chance", label_width);
  percent_slider("chance", edited.chance);
  form_label("Mirror", label_width);
  checkbox("Left and right", edited.mirror_x);
  ImGui::SameLine(0, px(16));
  checkbox("Up and down", edited.mirror_y);

  const auto pair = [](const char* id, CellPoint& value, int least, int most, const char* meaning) {
    ImGui::PushID(id);
    integer_field("##x", value.x, least, most, px(48));
    tooltip(meaning, {}, "Columns");
    ImGui::SameLine(0, px(4));
    integer_field("##y", value.y, least, most, px(48));
    tooltip(meaning, {}, "Rows");
    ImGui::PopID();
  };
  form_label("Every", label_width);
  pair("every", edited.every, 1, limits::map_side, "It applies only in every so many columns and rows");
  if (rule.every != CellPoint{1, 1}) {
    note_after("starting at");
    ImGui::SameLine();
    pair("from", edited.from, 0, limits::map_side, "The first of those");
  } else {
    note_after("columns and rows");
  }
  form_label("Offset", label_width);
  CellPoint offset = stamp_offset(rule);
  pair("offset", offset, -RuleStamp::largest_side, RuleStamp::largest_side,
       "Moves what it places from the middle cell");
  note_after("cells from the middle");
  if (offset != stamp_offset(rule)) set_stamp_offset(edited, offset);
  if (edited != rule) editor_.edit_rule([&](Rule& own) { own = edited; }, compat::hold_number());
}

}  // namespace tilewright
