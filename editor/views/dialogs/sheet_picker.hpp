#pragma once

#include <functional>

#include "editor/views/map_painter.hpp"
#include "editor/views/mask_outline.hpp"

namespace tilewright {

// A tileset's numbered tiles in a well of their own, for dialogs.
class SheetPicker {
 public:
  // What is on show, for a dialog that draws on the sheet or follows the pointer across it.
  struct View {
    const Map& sheet;
    Camera camera;
    bool hovered;
    CellPoint cell;  // The one nearest to the pointer.

    ScreenRect place_of(const CellRect& cells) const;
  };

  // `side` is a tile's size on the screen, before the interface's scale.
  explicit SheetPicker(ImageStore& images, float side = 32) : painter_(images), side_(side) {}

  // Returns the index of the tile that was clicked.
  std::optional<int> draw(const Project& project, TilesetId tileset, ImVec2 size,
                          const std::function<void(const View&)>& over = {});
  // Returns the block, in columns and rows, that was clicked or dragged out. `marked` tiles are outlined.
  std::optional<CellRect> draw_for_blocks(const Project& project, TilesetId tileset, ImVec2 size, const Mask& marked);
  std::optional<CellRect> draw_for_blocks(const Project& project, TilesetId tileset, ImVec2 size,
                                          const std::vector<int>& marked);
  // Scrolls to these tiles when it is next drawn.
  void reveal(const CellRect& cells) { revealed_ = cells; }

 private:
  MapPainter painter_;
  Checkerboard checkerboard_;
  MaskOutline outline_;
  Project sheet_;
  float side_;
  CellRect revealed_;
  std::optional<CellPoint> drag_start_;
};

}  // namespace tilewright
