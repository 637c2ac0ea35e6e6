#pragma once

// Text, spacing and the frames that controls sit in. A colour of 0 is the usual one.

#include <imgui.h>

#include <optional>
#include <string_view>

#include "core/base/geometry.hpp"

namespace tilewright {

void text(std::string_view words, ImU32 color = 0, ImFont* font = nullptr);
void wrapped_text(std::string_view words, ImU32 color = 0);
// Wrapped, with each line in the middle of the window.
void centred_text(std::string_view words, ImU32 color = 0, ImFont* font = nullptr);
// An icon and a wrapped message in one colour.
void remark(const char* glyph, std::string_view words, ImU32 color);
// What an empty list or panel says, a little above its middle.
void invitation(std::string_view title, std::string_view words);
// Dim words on the line of the control before, such as its unit.
void note_after(std::string_view words);
void gap(float height);
// An upright line between groups of controls. The cursor stays on the line.
void divider(float height);

// For the item before, once the pointer has rested on it.
void tooltip(std::string_view title, std::string_view keys = {}, std::string_view detail = {});

// Starts a line of a form: the label, and then the cursor where its control goes.
void form_label(std::string_view label, float width = 110);
// A panel's name at the start of a line, leaving the cursor where `buttons` icon buttons fit at the end of it.
void panel_heading(std::string_view name, int buttons = 0);
// Moves the cursor so that something `width` wide ends the line, or is in its middle.
void align_right(float width);
void align_centre(float width);

inline constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
// A child window at a fixed place. Always ends with `ImGui::EndChild()`.
void begin_panel(const char* id, const ScreenRect& place, ImVec2 padding, ImGuiWindowFlags flags = 0);
// A column of controls, which keep clear of its scroll bar. Always ends with `ImGui::EndChild()`.
void begin_form(const char* id, ImVec2 size);
// A sunken, scrolling area in the flow of the window. Always ends with `ImGui::EndChild()`.
void begin_well(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);
// A handle between panels. While it is dragged, returns the pointer's place across it.
std::optional<float> splitter(const char* id, const ScreenRect& place);

}  // namespace tilewright
