#pragma once

#include <map>

#include "editor/views/map_painter.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The project's other maps: dimmed around the one being edited, or all together to be arranged.
class WorldView {
 public:
  explicit WorldView(Workspace& workspace) : workspace_(workspace) {}

  // For these two, `camera` shows the active map.
  std::optional<MapId> pointed_neighbour(const Camera& camera) const;
  void draw_neighbours(const Camera& camera);
  // Dragging moves a map and a double click opens it. `camera` shows the world.
  void draw_world(const Camera& camera, bool hovered);

 private:
  // Those of the maps that are in view.
  void draw_maps(const Camera& world, float opacity, const std::vector<Shared<Map>>& maps);

  Workspace& workspace_;
  std::map<MapId, MapPainter> painters_;
  std::optional<WorldPoint> grab_;  // From the dragged map's position to the pointer.
};

}  // namespace tilewright
