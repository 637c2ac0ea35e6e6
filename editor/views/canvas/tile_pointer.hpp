#pragma once

#include "editor/platform/input.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/views/mask_outline.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The canvas while a tile or value layer is active: it feeds the toolbox and shows what a click would do.
// `camera` shows the active layer, so it includes that layer's shift.
class TilePointer {
 public:
  explicit TilePointer(Workspace& workspace) : workspace_(workspace), ghost_(workspace.images) {}

  void use(const Camera& camera, const FrameInput& input, bool hovered);
  bool busy() const { return button_.has_value(); }
  void draw(const Camera& camera, CellPoint hovered);

 private:
  Workspace& workspace_;
  MapPainter ghost_;
  MaskOutline outline_;
  std::optional<ImGuiMouseButton> button_;
};

}  // namespace tilewright
