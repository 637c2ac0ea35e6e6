#pragma once

#include <string>

namespace tilewright {

// A GLFW key with its modifiers, as in "Ctrl+Shift+Z". Letters follow the keyboard's layout. Empty for a key that
// cannot be bound, such as Shift alone.
std::string chord_name(int key, int scancode, int modifiers);

// The modifier bit that the key stands for, or 0.
int modifier_of(int key);

}  // namespace tilewright
