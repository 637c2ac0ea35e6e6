#include "editor/widgets/fields.hpp"

#include <algorithm>
#include <array>

#include "core/base/limits.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

float width_or_rest(float width) {
  return std::max(px(20), width > 0 ? width : ImGui::GetContentRegionAvail().x + width);
}

bool pick_color(Color& color) {
  const ImVec4 start = ImGui::ColorConvertU32ToFloat4(packed(color));
  std::array channels{start.x, start.y, start.z, start.w};
  ImGui::SetNextItemWidth(px(230));
  if (!ImGui::ColorPicker4("##picker", channels.data(),
                           ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                               ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                               ImGuiColorEditFlags_NoOptions))
    return false;
  const auto byte = [&](int i) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(channels[i], 0.0F, 1.0F) * 255));
  };
  color = {byte(0), byte(1), byte(2), byte(3)};
  return true;
}

float tab_text_width(std::string_view label) { return std::min(px(204), text_width(label)); }

bool padded_tab(std::string_view label, bool chosen, float padding) {
  const float width = tab_text_width(label) + 2 * padding;
  ImGui::PushID(std::string(label).c_str());
  const bool pressed = ImGui::InvisibleButton("", {width, ImGui::GetFrameHeight() + px(2)});
  ImGui::PopID();
  const ScreenRect place = last_item_rect();
  draw_text({place.left + padding, place.top, place.right - padding + px(1), place.bottom - px(2)}, label,
            chosen || ImGui::IsItemHovered() ? colors().text : colors().text_dim);
  if (chosen)
    fill_rect({place.left + padding - px(2), place.bottom - px(2), place.right - padding + px(2), place.bottom},
              colors().accent_hover);
  return pressed;
}

}  // namespace

ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

bool number_field(const char* id, double& value, double least, double most, float width) {
  ImGui::SetNextItemWidth(width_or_rest(width));
  const bool changed = ImGui::InputScalar(id, ImGuiDataType_Double, &value, nullptr, nullptr, "%.10g",
                                          ImGuiInputTextFlags_AutoSelectAll);
  value = std::isfinite(value) ? std::clamp(value, least, most) : 0;
  return changed;
}

bool pair_field(const char* id, double& first, double& second, double least, double most) {
  ImGui::PushID(id);
  const bool changed =
      number_field("##first", first, least, most, std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2));
  ImGui::SameLine(0, px(4));
  const bool also = number_field("##second", second, least, most);
  ImGui::PopID();
  return changed || also;
}

bool pair_field(const char* id, int& first, int& second, int least, int most) {
  double x = first;
  double y = second;
  const bool changed = pair_field(id, x, y, least, most);
  first = floor_to_int(x);
  second = floor_to_int(y);
  return changed;
}

bool color_field(const char* id, Color& color, float width) {
  if (ImGui::InvisibleButton(id, {width_or_rest(width), ImGui::GetFrameHeight()})) ImGui::OpenPopup(id);
  const ScreenRect place = last_item_rect();
  const ScreenRect swatch = ScreenRect{place.left, place.top, place.left + place.height(), place.bottom}.grown(-px(4));
  fill_rect(place, colors().control_hover, px(5));
  fill_rect(place.grown(-ImGui::GetStyle().FrameBorderSize), ImGui::IsItemHovered() ? colors().control : colors().well,
            px(4));
  fill_rect(swatch.grown(1), colors().control_hover, px(4));
  fill_rect(swatch, packed(color), px(3));
  if (place.width() > px(80))
    draw_text({swatch.right + px(8), place.top, place.right, place.bottom}, color_text(color), colors().text);
  if (!begin_menu_popup(id)) return false;
  const bool changed = pick_color(color);
  ImGui::EndPopup();
  return changed;
}

bool color_field(const char* id, std::optional<Color>& color) {
  ImGui::PushID(id);
  bool changed = false;
  if (!color) {
    changed = button("None", Emphasis::normal, nullptr, width_or_rest(0));
    tooltip("Choose a colour");
    if (changed) color = Color{255, 255, 255};
    if (changed) ImGui::OpenPopup("color");
  } else {
    changed = color_field("color", *color, -ImGui::GetFrameHeight());
    ImGui::SameLine(0, 0);
    if (icon_button("none", icon::close)) color.reset();
    tooltip("No colour");
    changed = changed || !color;
  }
  ImGui::PopID();
  return changed;
}

std::optional<std::string> name_field(const char* id, const std::string& name, const char* hint) {
  // What is being typed, and where. Two fields are involved in the frame in which the keyboard passes between them.
  static std::array<std::pair<ImGuiID, std::string>, 2> typing;
  const ImGuiID own = ImGui::GetID(id);
  auto* const kept = std::ranges::find(typing, own, [](const auto& entry) { return entry.first; });
  std::string shown = kept != typing.end() ? kept->second : name;
  text_field(id, shown, hint, ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActive()) {
    if (kept == typing.end()) std::swap(typing[0], typing[1]);
    (kept != typing.end() ? *kept : typing[0]) = {own, shown};
    return std::nullopt;
  }
  if (kept == typing.end()) return std::nullopt;
  *kept = {};
  return shown != name && ImGui::IsItemDeactivated() ? std::optional(shown) : std::nullopt;
}

bool choice_field(const char* id, int& position, std::span<const std::string_view> names) {
  std::vector<std::string> labels;
  std::ranges::transform(names, std::back_inserter(labels), as_label);
  const std::optional<int> picked = drop_down(id, position, labels);
  position = picked.value_or(position);
  return picked.has_value();
}

bool integer_line(const char* label, int& value, int least, int most, std::string_view note, bool focus) {
  ImGui::PushID(label);
  form_label(label);
  if (focus) ImGui::SetKeyboardFocusHere();
  const bool changed = integer_field("##value", value, least, most, px(64));
  note_after(note);
  ImGui::PopID();
  return changed;
}

bool size_line(const char* label, Size& size, int most, std::string_view unit, bool focus) {
  const bool changed = integer_line(label, size.width, 1, most, "×", focus);
  ImGui::SameLine();
  ImGui::PushID(label);
  const bool also = integer_field("##height", size.height, 1, most, px(64));
  ImGui::PopID();
  note_after(unit);
  return changed || also;
}

void tile_size_line(Size& size, bool focus) {
  const Size before = size;
  size_line("Tile size", size, limits::tile_side, "pixels", focus);
  if (before.width == before.height && size.width != before.width) size.height = size.width;
}

bool tab(std::string_view label, bool chosen) { return padded_tab(label, chosen, px(8)); }

std::optional<int> tab_row(const char* id, int chosen, const std::vector<std::string>& labels) {
  // In a narrow panel they close up.
  float spare = ImGui::GetContentRegionAvail().x;
  for (const std::string& label : labels) spare -= tab_text_width(label);
  const float padding = std::clamp(std::floor(spare / static_cast<float>(2 * labels.size())), px(2), px(8));
  std::optional<int> clicked;
  ImGui::PushID(id);
  for (int i = 0; i < std::ssize(labels); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    if (padded_tab(labels[i], i == chosen, padding)) clicked = i;
  }
  ImGui::PopID();
  return clicked;
}

void section(std::string_view title, int buttons) {
  ImGui::Separator();
  panel_heading(title, buttons);
}

}  // namespace tilewright
