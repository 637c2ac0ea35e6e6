#pragma once

// The editor's calls to the operating system, besides the window. system_posix.cpp implements them.

#include "core/base/path.hpp"

namespace tilewright {

Path home_folder();
// Tilewright's own folder for settings. It may not exist yet.
Path settings_folder();

}  // namespace tilewright
