#pragma once

#include "core/base/geometry.hpp"

namespace tilewright {

// Which part of the world a rectangle of the screen shows.
struct Camera {
  static constexpr double least_zoom = 1.0 / 65536;
  static constexpr double most_zoom = 64;

  ScreenRect viewport;
  WorldPoint centre;
  double zoom = 1;  // Screen pixels to a world pixel.

  ScreenPoint to_screen(WorldPoint point) const;
  ScreenRect to_screen(const WorldRect& rect) const;
  WorldPoint to_world(ScreenPoint point) const;
  WorldRect visible() const;

  void pan(ScreenPoint by);
  // What is under `fixed` stays there.
  void zoom_at(ScreenPoint fixed, double new_zoom);
  // Moves by `steps` along the ladder 1, 1.5, 2, 3, 4, 6...
  void step_zoom(ScreenPoint fixed, int steps);
  // Shows all of `area` with `margin` screen pixels around it.
  void fit(const WorldRect& area, double margin);
  // Stops the view from losing `area` altogether.
  void keep_near(const WorldRect& area);

  bool operator==(const Camera&) const = default;
};

}  // namespace tilewright
