#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

// Text as it must be drawn from left to right: right-to-left runs are reversed and Arabic letters joined. Its
// characters are asked for.
std::string shown_text(std::string_view text);
// Notes the characters that the built-in fonts were not prepared with, and asks for a frame to show them in.
void ask_for_glyphs(std::string_view text);
// Whether any have been noted since the fonts were built.
bool glyphs_are_waiting();

// A font with the characters to take from it. It stays valid until `fonts_for_glyphs` is next called.
struct FallbackFont {
  std::string_view bytes;
  int face = 0;
  float scale = 1;  // Gives its letters the size of the main font's.
  std::vector<ImWchar> ranges;
};
// For every character noted so far: the main font where it has them, and otherwise the system's best.
const std::vector<FallbackFont>& fonts_for_glyphs(std::string_view main_font);

}  // namespace tilewright
