#include "editor/widgets/layout.hpp"

#include <utility>

#include "editor/platform/imgui_compat.hpp"
#include "editor/platform/keys.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

bool pointer_has_rested() {
  constexpr double delay = 0.35;
  static ScreenRect item;
  static double since = 0;
  static int last_frame = 0;
  const int frame = ImGui::GetFrameCount();
  const bool returned = std::exchange(last_frame, frame) + 1 < frame;
  if (std::exchange(item, last_item_rect()) != last_item_rect() || returned) since = now();
  const double left = since + delay - now();
  if (left > 0) request_frame(left);
  return left <= 0;
}

}  // namespace

void text(std::string_view words, ImU32 color, ImFont* font) {
  ImGui::PushFont(font ? font : ImGui::GetFont());
  ImGui::PushStyleColor(ImGuiCol_Text, color ? color : colors().text);
  ImGui::TextUnformatted(shown_text(words).c_str());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos(0);
  text(words, color);
  ImGui::PopTextWrapPos();
}

void centred_text(std::string_view words, ImU32 color, ImFont* font) {
  ImGui::PushFont(font ? font : ImGui::GetFont());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
  const float room = std::min(px(380), ImGui::GetContentRegionAvail().x - px(16));
  while (!words.empty()) {
    const char* end = ImGui::GetFont()->CalcWordWrapPositionA(ImGui::GetIO().FontGlobalScale, words.data(),
                                                              words.data() + words.size(), room);
    const std::string_view line = words.substr(0, std::max<std::size_t>(1, end - words.data()));
    align_centre(text_width(line));
    text(line, color);
    words.remove_prefix(std::min(words.size(), words.find_first_not_of(' ', line.size())));
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
}

void remark(const char* glyph, std::string_view words, ImU32 color) {
  text(glyph, color);
  ImGui::SameLine();
  wrapped_text(words, color);
}

void invitation(std::string_view title, std::string_view words) {
  ImGui::Dummy({0, std::max(0.0F, ImGui::GetContentRegionAvail().y * 0.4F - px(70))});
  centred_text(title, 0, theme().title);
  gap(2);
  centred_text(words, colors().text_dim);
  gap(6);
}

void note_after(std::string_view words) {
  ImGui::SameLine();
  text(words, colors().text_dim);
}

void gap(float height) { ImGui::Dummy({0, px(height)}); }

void divider(float height) {
  ImGui::Dummy({px(11), height});
  const ScreenRect space = last_item_rect().grown(-px(5));
  fill_rect({space.centre().x, space.top, space.centre().x + 1, space.bottom}, colors().control_hover);
  ImGui::SameLine(0, px(2));
}

void tooltip(std::string_view title, std::string_view keys, std::string_view detail) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown() || ImGui::IsItemActive() ||
      !pointer_has_rested())
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(4)});
  ImGui::BeginTooltip();
  if (ImGui::IsWindowAppearing()) request_frame();
  ImGui::PushTextWrapPos(px(340));
  text(title, 0, theme().text);
  if (!keys.empty()) {
    ImGui::SameLine();
    text(key_words(keys), colors().accent_text, theme().text);
  }
  if (!detail.empty()) text(key_words(detail), colors().text_dim, theme().text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(4);
}

void form_label(std::string_view label, float width) {
  ImGui::Dummy({px(width) - ImGui::GetStyle().ItemSpacing.x, ImGui::GetFrameHeight()});
  draw_text(last_item_rect(), label, colors().text_dim);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void panel_heading(std::string_view name, int buttons) {
  const float room = ImGui::GetContentRegionAvail().x - static_cast<float>(buttons) * ImGui::GetFrameHeight();
  ImGui::Dummy({room, ImGui::GetFrameHeight()});
  draw_text(last_item_rect(), name, colors().text, 0, theme().strong);
  if (buttons > 0) ImGui::SameLine(0, 0);
}

void align_right(float width) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void align_centre(float width) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, std::round((ImGui::GetContentRegionAvail().x - width) / 2)));
}

void begin_panel(const char* id, const ScreenRect& place, ImVec2 padding, ImGuiWindowFlags flags) {
  ImGui::SetCursorScreenPos(corner_of(place));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  compat::begin_padded_child(id, to_imgui({std::max(1.0, place.width()), std::max(1.0, place.height())}), flags);
  ImGui::PopStyleVar();
}

void begin_form(const char* id, ImVec2 size) {
  const float padding = px(4);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() - padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, 0});
  compat::begin_padded_child(id, {size.x > 0 ? size.x + 2 * padding : size.x, size.y}, 0);
  ImGui::PopStyleVar();
}

void begin_well(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 whole{size.x > 0 ? size.x : room.x + size.x, size.y > 0 ? size.y : room.y + size.y};
  fill_rect(rect_at(ImGui::GetCursorScreenPos(), whole), colors().well, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(4), px(4)});
  compat::begin_padded_child(id, size, flags);
  ImGui::PopStyleVar();
}

std::optional<float> splitter(const char* id, const ScreenRect& place) {
  ImGui::SetCursorScreenPos(corner_of(place));
  ImGui::InvisibleButton(id, to_imgui({place.width(), std::max(1.0, place.height())}));
  const bool upright = place.height() > place.width();
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (lit) fill_rect(place, colors().accent);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 1)) return std::nullopt;
  return upright ? ImGui::GetMousePos().x : ImGui::GetMousePos().y;
}

}  // namespace tilewright
