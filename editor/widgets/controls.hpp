#pragma once

// Dear ImGui controls in the editor's look. Labels here are shown as they are: "##" has no meaning in them.

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"

namespace tilewright {

enum class Emphasis { normal, primary };
float button_width(std::string_view label, const char* glyph = nullptr);
bool button(std::string_view label, Emphasis emphasis = Emphasis::normal, const char* glyph = nullptr, float width = 0);
// Flat until it is hovered or `on`. A `side` of 0 matches the height of a text field.
bool icon_button(const char* id, const char* glyph, bool on = false, float side = 0, ImU32 color = 0);
// One that is named by its tooltip.
bool icon_command(const char* name, const char* glyph, bool enabled = true);
bool checkbox(std::string_view label, bool& value);
// From 0 to 1, shown as a percentage. The item is active while it is dragged.
bool percent_slider(const char* id, double& value);
bool integer_slider(const char* id, int& value, int least, int most);
// Keeps the value from `least` to `most`.
bool integer_field(const char* id, int& value, int least, int most, float width = 0);
bool text_field(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);
bool lines_field(const char* id, std::string& value, float width = -FLT_MIN);
// Returns the position chosen, if one was.
std::optional<int> drop_down(const char* id, int chosen, const std::vector<std::string>& labels,
                             float width = -FLT_MIN);
// One whose `rows` the caller draws if it is open, and then ends.
bool begin_drop_down(const char* id, std::string_view label, std::size_t rows, float width = -FLT_MIN);
void end_drop_down();
// A grid of nine buttons.
bool anchor_field(const char* id, int& place);

// A full-width row of a list or menu, with an optional icon before it and dim text after.
struct Row {
  std::string_view label;
  const char* glyph = nullptr;
  std::string_view trailing;
  bool chosen = false;
};
bool list_row(const Row& row);
// Where a picture goes on the row before, whose glyph is "".
ScreenRect row_icon_rect();
bool menu_row(const Row& row, bool enabled = true);
bool begin_submenu(const char* label, bool enabled = true);
// Ends with `ImGui::EndPopup()`.
bool begin_menu_popup(const char* id);

}  // namespace tilewright
