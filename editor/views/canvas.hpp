#pragma once

#include "editor/platform/input.hpp"
#include "editor/views/collision_overlay.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/views/mask_outline.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The map, with the pointer's work on it.
class Canvas {
 public:
  explicit Canvas(Workspace& workspace)
      : workspace_(workspace), map_(workspace.images, 600), ghost_(workspace.images) {}

  void draw(const ScreenRect& place, const FrameInput& input);
  std::optional<CellPoint> hovered() const { return hovered_; }
  const MapPainter& painter() const { return map_; }

 private:
  void move_camera(const FrameInput& input, bool hovered);
  void use_tool(const FrameInput& input, bool hovered);
  void draw_map();
  void draw_pointer();

  Workspace& workspace_;
  MapPainter map_;
  MapPainter ghost_;
  Checkerboard checkerboard_;
  MaskOutline selection_;
  MaskOutline pointer_;
  CollisionOverlay collision_;
  std::optional<CellPoint> hovered_;
  std::optional<ImGuiMouseButton> panning_;
  std::optional<ImGuiMouseButton> painting_;
  float wheel_ = 0;  // What a touchpad has scrolled towards the next step.
};

}  // namespace tilewright
