#pragma once

#include "editor/views/map_painter.hpp"

namespace tilewright {

// A tileset's numbered tiles in a well of their own, for dialogs.
class SheetPicker {
 public:
  explicit SheetPicker(ImageStore& images) : painter_(images) {}

  // Returns the index of the tile that was clicked.
  std::optional<int> draw(const Project& project, TilesetId tileset, ImVec2 size);

 private:
  MapPainter painter_;
  Checkerboard checkerboard_;
  Project sheet_;
};

}  // namespace tilewright
