#pragma once

#include <imgui.h>

#include <cmath>

namespace tilewright {

struct Colors {
  ImU32 canvas;  // From the deepest surface to the most raised.
  ImU32 well;
  ImU32 panel;
  ImU32 popup;
  ImU32 control;
  ImU32 control_hover;
  ImU32 line;
  ImU32 text;
  ImU32 text_dim;
  ImU32 text_faint;
  ImU32 accent;
  ImU32 accent_hover;
  ImU32 accent_soft;  // A chosen row or tool.
  ImU32 accent_text;
  ImU32 good;
  ImU32 warning;
  ImU32 danger;
  ImU32 checker_dark;
  ImU32 checker_light;
};

struct Theme {
  float scale = 0;
  Colors colors{};
  ImFont* text = nullptr;  // With the icons.
  ImFont* strong = nullptr;
  ImFont* title = nullptr;
  ImFont* number = nullptr;  // Digits only.
  ImFont* code = nullptr;
  ImFont* tool_icon = nullptr;
};

const Theme& theme();
inline const Colors& colors() { return theme().colors; }
// A length of the design in the window's units.
inline float px(float length) { return std::round(length * theme().scale); }

// Sets the style and builds the fonts. Call between frames.
void apply_theme(float scale, float pixel_ratio, bool is_light = false);

// Marks what is selected on art, which is the same in both themes.
inline constexpr ImU32 selection_color = IM_COL32(242, 190, 92, 255);

constexpr ImU32 with_alpha(ImU32 color, unsigned alpha) {
  return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

}  // namespace tilewright
