#pragma once

// The editor's calls to the operating system, besides the window. system_posix.cpp implements them.

#include "core/base/path.hpp"

namespace tilewright {

// In the program that the user has for its kind of file. Throws an `Error` if there is no way to ask for that.
void open_elsewhere(const Path& file);

}  // namespace tilewright
