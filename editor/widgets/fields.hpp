#pragma once

// Controls for one value each, which fill the rest of the line unless they are given a width.

#include <imgui.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/color.hpp"
#include "core/base/geometry.hpp"

namespace tilewright {

ImU32 packed(Color color);

bool number_field(const char* id, double& value, double least = -1e9, double most = 1e9, float width = 0);
// Side by side.
bool pair_field(const char* id, double& first, double& second, double least = -1e9, double most = 1e9);
bool pair_field(const char* id, int& first, int& second, int least, int most);

// A swatch that opens a picker. An optional colour can also be none.
bool color_field(const char* id, Color& color, float width = 0);
bool color_field(const char* id, std::optional<Color>& color);

// Reports new text only once the user is done with it, for names that others refer to.
std::optional<std::string> name_field(const char* id, const std::string& name, const char* hint = "");

bool choice_field(const char* id, int& position, std::span<const std::string_view> names);
template <class Enum>
bool choice_field(const char* id, Enum& value, std::span<const std::string_view> names) {
  int position = static_cast<int>(value);
  const bool changed = choice_field(id, position, names);
  value = static_cast<Enum>(position);
  return changed;
}

// Lines of a form, with their labels. With `focus`, they take the keyboard.
bool integer_line(const char* label, int& value, int least, int most, std::string_view note = {}, bool focus = false);
// As in "32 × 20 cells".
bool size_line(const char* label, Size& size, int most, std::string_view unit, bool focus = false);
// A square stays square until its height is typed.
void tile_size_line(Size& size, bool focus);

// A row of flat tabs. Returns the one that was clicked.
std::optional<int> tab_row(const char* id, int chosen, const std::vector<std::string>& labels);
// One of them, on the current line.
bool tab(std::string_view label, bool chosen);

// A small title over a part of a panel, with room at the end of its line for `buttons` icon buttons.
void section(std::string_view title, int buttons = 0);

}  // namespace tilewright
