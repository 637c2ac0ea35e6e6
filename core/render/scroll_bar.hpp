#pragma once

#include <optional>

#include "core/render/camera.hpp"

namespace tilewright {

// The thumb along the bottom or the right edge of a camera's viewport that moves it over an area.
class ScrollBar {
 public:
  enum class Edge { bottom, right };

  ScrollBar(const Camera& camera, const WorldRect& area, Edge edge, double thickness);

  // Nothing while the area fits in the view.
  std::optional<ScreenRect> thumb() const;
  // The whole edge.
  ScreenRect track() const;
  // The camera's centre once the thumb's first corner is dragged to `corner`.
  WorldPoint centre_with_thumb_at(ScreenPoint corner) const;

 private:
  Camera camera_;
  bool upright_;
  double thickness_;
  bool needed_ = false;
  double length_ = 0;        // Of the thumb, on the screen.
  double travel_ = 0;        // Likewise, how far it can go.
  double first_centre_ = 0;  // In the world, with the thumb at each end.
  double last_centre_ = 0;
};

}  // namespace tilewright
