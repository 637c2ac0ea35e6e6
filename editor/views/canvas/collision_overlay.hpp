#pragma once

#include "core/document/derived.hpp"
#include "editor/platform/window.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The active layer's collision rectangles over the canvas, with the choice of which tiles are solid.
class CollisionOverlay {
 public:
  void draw(Workspace& workspace, const Camera& camera);

 private:
  struct Subject {
    std::vector<Shared<Tileset>> tilesets;
    TileLayer tiles;
    std::string field;
    Mask selection;
    bool operator==(const Subject&) const = default;
  };

  static void draw_choice(Workspace& workspace, std::string& field, const std::string& summary);

  Derived<Subject, std::vector<CellRect>> rectangles_{Window::wake};
};

}  // namespace tilewright
