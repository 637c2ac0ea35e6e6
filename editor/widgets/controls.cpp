#include "editor/widgets/controls.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "core/base/unicode.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// A field draws its letters one by one, so while it is not being edited its text is drawn over it, shaped.
bool shaped_field(const char* id, std::string& value, const std::function<bool(std::string&)>& edit) {
  const bool covered = !is_ascii(value) && !compat::is_active(id);
  if (covered) ImGui::PushStyleColor(ImGuiCol_Text, 0U);
  const bool answer = edit_narrowed(value, edit);
  if (!covered) return answer;
  ImGui::PopStyleColor();
  const ScreenRect place = last_item_rect();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImDrawList& list = compat::list_over_item(id);
  list.PushClipRect(ImGui::GetWindowDrawList()->GetClipRectMin(), ImGui::GetWindowDrawList()->GetClipRectMax());
  list.PushClipRect(corner_of(place), far_corner_of(place), true);
  list.AddText(to_imgui(place.origin() + to_point(padding)), ImGui::GetColorU32(ImGuiCol_Text),
               shown_text(value).c_str());
  list.PopClipRect();
  list.PopClipRect();
  return answer;
}

// An invisible button whose id is any text.
bool hit_area(std::string_view id, ImVec2 size) {
  ImGui::PushID(std::string(id).c_str());
  const bool pressed = ImGui::InvisibleButton("", {std::max(1.0F, size.x), size.y});
  ImGui::PopID();
  return pressed;
}

void fill_control(const ScreenRect& place, ImU32 color) {
  fill_rect(place, ImGui::GetColorU32(color), ImGui::GetStyle().FrameRounding);
}

void draw_row(const ScreenRect& place, const Row& row, bool icon_column) {
  ScreenRect inside{place.left + px(8), place.top, place.right - px(8), place.bottom};
  if (row.glyph) draw_text(inside, row.glyph, row.chosen ? colors().accent_text : colors().text_dim);
  if (row.glyph || icon_column) inside.left += px(26);
  draw_text(inside, row.trailing, colors().text_faint, 1);
  if (!row.trailing.empty()) inside.right -= text_width(row.trailing) + px(8);
  draw_text(inside, row.label, colors().text);
}

}  // namespace

float button_width(std::string_view label, const char* glyph) {
  return std::max(px(76), text_width(label) + px(26) + (glyph ? px(22) : 0));
}

bool button(std::string_view label, Emphasis emphasis, const char* glyph, float width) {
  const bool pressed = hit_area(label, {width > 0 ? width : button_width(label, glyph), ImGui::GetFrameHeight()});
  const bool hovered = ImGui::IsItemHovered();
  // White on a faded accent could not be read.
  const bool primary = emphasis == Emphasis::primary && ImGui::GetStyle().Alpha == 1;
  const ImU32 resting = primary ? colors().accent : colors().control;
  const ImU32 lit = primary ? colors().accent_hover : colors().control_hover;
  fill_control(last_item_rect(), hovered && !ImGui::IsItemActive() ? lit : resting);
  const std::string words = glyph ? fmt::format("{}  {}", glyph, label) : std::string(label);
  const ScreenRect inside = last_item_rect().grown(-px(4));
  draw_text(inside, words, primary ? IM_COL32_WHITE : colors().text, text_width(words) > inside.width() ? 0 : 0.5F);
  return pressed;
}

bool icon_button(const char* id, const char* glyph, bool on, float side, ImU32 color) {
  const float length = side > 0 ? side : ImGui::GetFrameHeight();
  const bool pressed = ImGui::InvisibleButton(id, {length, length});
  const bool hovered = ImGui::IsItemHovered();
  if (on || hovered) fill_control(last_item_rect(), on ? colors().accent_soft : colors().control);
  if (color == 0) color = hovered ? colors().text : colors().text_dim;
  draw_text(last_item_rect(), glyph, on ? colors().accent_text : color, 0.5F,
            side >= px(30) ? theme().tool_icon : nullptr);
  return pressed;
}

bool icon_command(const char* name, const char* glyph, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = icon_button(name, glyph);
  ImGui::EndDisabled();
  tooltip(name);
  return pressed;
}

bool checkbox(std::string_view label, bool& value) {
  const float side = px(18);
  const bool pressed = hit_area(label, {side + px(8) + text_width(label), ImGui::GetFrameHeight()});
  if (pressed) value = !value;
  const ScreenRect place = last_item_rect();
  const ScreenRect box = rect_at(to_imgui({place.left, std::round(place.centre().y - side / 2)}), {side, side});
  const ImU32 rim = ImGui::IsItemHovered() ? colors().text_faint : colors().control_hover;
  fill_control(box, value ? colors().accent : rim);
  if (value) draw_text(box, icon::check, IM_COL32_WHITE, 0.5F);
  if (!value) fill_control(box.grown(-px(1)), colors().well);
  draw_text({box.right + px(8), place.top, place.right, place.bottom}, label, colors().text);
  return pressed;
}

namespace {

// `value` runs from 0 to 1, in as many steps.
bool slider(const char* id, double& value, int steps, const std::string& shown) {
  ImGui::InvisibleButton(id, {std::max(px(70), ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()});
  const ScreenRect place = last_item_rect();
  const double middle = std::round(place.centre().y);
  const ScreenRect track{place.left + px(7), middle - px(2), place.right - px(52), middle + px(2)};
  const double before = value;
  if (ImGui::IsItemActive()) {
    value = std::round(std::clamp((ImGui::GetMousePos().x - track.left) / track.width(), 0.0, 1.0) * steps) / steps;
  }
  const double knob = track.left + track.width() * value;
  fill_rect(track, colors().control, px(2));
  fill_rect({track.left, track.top, knob, track.bottom}, colors().accent, px(2));
  ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui({knob, middle}), px(ImGui::IsItemHovered() ? 7 : 6),
                                              colors().accent_text);
  draw_text(place, shown, colors().text, 1);
  return value != before;
}

}  // namespace

bool percent_slider(const char* id, double& value) {
  return slider(id, value, 100, fmt::format("{:.0f}%", value * 100));
}

bool integer_slider(const char* id, int& value, int least, int most) {
  double share = 1.0 * (value - least) / (most - least);
  if (!slider(id, share, most - least, std::to_string(value))) return false;
  value = least + static_cast<int>(std::lround(share * (most - least)));
  return true;
}

bool integer_field(const char* id, int& value, int least, int most, float width) {
  ImGui::SetNextItemWidth(width > 0 ? width : px(76));
  const bool changed =
      ImGui::InputScalar(id, ImGuiDataType_S32, &value, nullptr, nullptr, nullptr, ImGuiInputTextFlags_AutoSelectAll);
  value = std::clamp(value, least, most);
  return changed;
}

bool text_field(const char* id, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
  return shaped_field(id, value, [&](std::string& text) {
    return ImGui::InputTextWithHint(id, shown_text(hint).c_str(), &text, flags);
  });
}

bool lines_field(const char* id, std::string& value, float width) {
  return shaped_field(id, value, [&](std::string& text) {
    return ImGui::InputTextMultiline(id, &text, {width, px(62)});
  });
}

bool begin_drop_down(const char* id, std::string_view label, std::size_t rows, float width) {
  const float length = width > 0 ? width : ImGui::GetContentRegionAvail().x + width;
  if (ImGui::InvisibleButton(id, {std::max(1.0F, length), ImGui::GetFrameHeight()})) ImGui::OpenPopup(id);
  const ScreenRect place = last_item_rect();
  fill_control(place, ImGui::IsItemHovered() ? colors().control_hover : colors().control);
  draw_row(place, {.label = label, .trailing = icon::expand}, false);
  if (!ImGui::IsPopupOpen(id)) return false;

  // It opens downwards, or else upwards, or else over its button. It scrolls only if the window is too low for it.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ScreenPoint size{std::max(length, px(150)),
                         std::min(static_cast<float>(rows) * px(28) + px(12), screen.y - px(16))};
  const double lowest = screen.y - px(8) - size.y;
  const double above = place.top - size.y - px(3);
  const double top = place.bottom + px(3) > lowest && above >= px(8) ? above : std::min(place.bottom + px(3), lowest);
  ImGui::SetNextWindowPos(to_imgui({std::min(place.left, screen.x - size.x), top}));
  ImGui::SetNextWindowSize(to_imgui(size));
  if (!begin_menu_popup(id)) return false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  return true;
}

void end_drop_down() {
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

std::optional<int> drop_down(const char* id, int chosen, const std::vector<std::string>& labels, float width) {
  std::optional<int> picked;
  if (!begin_drop_down(id, chosen >= 0 && chosen < std::ssize(labels) ? labels[chosen] : "", labels.size(), width))
    return picked;
  for (int i = 0; i < std::ssize(labels); ++i) {
    ImGui::PushID(i);
    if (list_row({.label = labels[i], .chosen = i == chosen})) picked = i;
    if (i == chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    ImGui::PopID();
  }
  if (picked) ImGui::CloseCurrentPopup();
  end_drop_down();
  return picked;
}

bool anchor_field(const char* id, int& place) {
  const int before = place;
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
  ImGui::BeginGroup();
  for (int i = 0; i < 9; ++i) {
    if (i % 3 != 0) ImGui::SameLine();
    if (hit_area(fmt::format("{}", i), {px(26), px(26)})) place = i;
    const ImU32 resting = ImGui::IsItemHovered() ? colors().control_hover : colors().control;
    fill_control(last_item_rect(), i == place ? colors().accent : resting);
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(last_item_rect().centre()), px(i == place ? 4 : 2),
                                                i == place ? IM_COL32_WHITE : colors().text_faint);
  }
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  ImGui::PopID();
  return place != before;
}

bool list_row(const Row& row) {
  const bool pressed = hit_area(row.label, {ImGui::GetContentRegionAvail().x, px(28)});
  if (row.chosen || ImGui::IsItemHovered())
    fill_control(last_item_rect(), row.chosen ? colors().accent_soft : colors().control);
  draw_row(last_item_rect(), row, false);
  return pressed;
}

ScreenRect row_icon_rect() { return ScreenRect{px(6), px(4), px(26), px(24)}.moved(last_item_rect().origin()); }

bool menu_row(const Row& row, bool enabled) {
  const float width = text_width(row.label) + text_width(row.trailing) + px(76);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::BeginDisabled(!enabled);
  ImGui::PushID(row.label.data(), row.label.data() + row.label.size());
  // The row asks for the width that it needs, and answers over the whole width of the menu.
  ImGui::Dummy({width, 0});
  ImGui::SetCursorScreenPos(corner);
  const bool pressed = ImGui::Selectable("", false, 0, {0, px(19)});
  draw_row(last_item_rect(), row, true);
  ImGui::PopID();
  ImGui::EndDisabled();
  return pressed;
}

bool begin_submenu(const char* label, bool enabled) {
  // Once the submenu is open it is the current window, so the row is drawn through its parent's list.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float right = corner.x + ImGui::GetContentRegionAvail().x;
  ImGui::PushStyleColor(ImGuiCol_Text, 0U);
  // To Dear ImGui a submenu is a child window.
  ImGui::PushStyleVar(ImGuiStyleVar_ChildBorderSize, ImGui::GetStyle().PopupBorderSize);
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ImGui::GetStyle().PopupRounding);
  const bool open = ImGui::BeginMenu(fmt::format("        {}", label).c_str(), enabled);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  list.AddText({corner.x + px(30), corner.y}, enabled ? colors().text : colors().text_faint, label);
  list.AddText({right - px(18), corner.y}, colors().text_faint, icon::submenu);
  return open;
}

bool begin_menu_popup(const char* id) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
  const bool open = ImGui::BeginPopup(id);
  ImGui::PopStyleVar();
  return open;
}

}  // namespace tilewright
