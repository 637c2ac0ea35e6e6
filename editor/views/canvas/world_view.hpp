#pragma once

#include <map>

#include "editor/views/map_painter.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The project's other maps: dimmed around the one being edited, or all together to be arranged.
class WorldView {
 public:
  explicit WorldView(Workspace& workspace) : workspace_(workspace) {}

  // `camera` shows the active map. Returns the neighbour under the pointer.
  std::optional<MapId> draw_neighbours(const Camera& camera);
  // Dragging moves a map and a double click opens it. `camera` shows the world.
  void draw_world(const Camera& camera, bool hovered);

 private:
  // Those of the maps that `chosen` accepts and that are in view. Returns the topmost under the pointer.
  std::optional<MapId> draw_maps(const Camera& world, float opacity, const std::function<bool(const Map&)>& chosen);

  Workspace& workspace_;
  std::map<MapId, MapPainter> painters_;
  std::optional<WorldPoint> grab_;  // From the dragged map's position to the pointer.
};

}  // namespace tilewright
