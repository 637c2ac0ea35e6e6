#pragma once

#include "core/tools/ghost.hpp"
#include "editor/platform/input.hpp"
#include "editor/views/canvas/tile_uses.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/views/mask_outline.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The canvas while a tile or value layer is active: it feeds the toolbox and shows what a click would do.
// `camera` shows the active layer, so it includes that layer's shift.
class TilePointer {
 public:
  explicit TilePointer(Workspace& workspace) : workspace_(workspace), ghost_(workspace.images, 256) {}

  void use(const Camera& camera, const FrameInput& input, bool hovered);
  bool busy() const { return button_.has_value(); }
  void draw(const Camera& camera, CellPoint hovered);
  // What shows wherever the pointer is: the mirrors' axes and the highlighted uses of tiles.
  void draw_marks(const Camera& camera);

 private:
  // All that a click's result depends on.
  struct Click {
    std::vector<Shared<Map>> maps;
    std::vector<Shared<Tileset>> tilesets;
    LayerRef layer;
    Mask selection;
    const Tool* tool = nullptr;
    Stamp stamp;
    ToolOptions options;
    CellPoint cell;
    bool operator==(const Click&) const = default;
  };

  void draw_gesture(const Camera& camera, const Toolbox::Gesture& gesture);

  Workspace& workspace_;
  Click click_;
  Ghost result_;  // Of `click_`.
  TileUses uses_;
  MapPainter ghost_;
  MaskOutline outline_;
  std::optional<ImGuiMouseButton> button_;
};

}  // namespace tilewright
