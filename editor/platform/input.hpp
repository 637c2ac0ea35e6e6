#pragma once

#include <string>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/path.hpp"

namespace tilewright {

// What happened since the last frame, besides what Dear ImGui is told.
struct FrameInput {
  std::vector<ScreenPoint> pointer_path;  // Every position, however fast the pointer moved.
  std::string chord;                      // The key pressed, as in "Ctrl+Shift+Z"; empty if none.
  bool repeated = false;                  // The key is being held.
  bool space_held = false;
  std::vector<Path> dropped;
  bool close_requested = false;
};

}  // namespace tilewright
