#include "core/render/camera.hpp"

#include <cmath>

namespace tilewright {
namespace {

// The world's origin lands on a whole screen pixel, so that art stays sharp and does not shimmer while panning.
ScreenPoint screen_origin(const Camera& camera) {
  const ScreenPoint middle = camera.viewport.centre();
  return {std::round(middle.x - camera.centre.x * camera.zoom), std::round(middle.y - camera.centre.y * camera.zoom)};
}

double rung(int step) { return std::ldexp(floor_mod(step, 2) == 0 ? 1.0 : 1.5, floor_div(step, 2)); }

}  // namespace

ScreenPoint Camera::to_screen(WorldPoint point) const {
  return screen_origin(*this) + ScreenPoint{point.x * zoom, point.y * zoom};
}

ScreenRect Camera::to_screen(const WorldRect& rect) const {
  const ScreenPoint from = to_screen(rect.origin());
  const ScreenPoint to = to_screen(WorldPoint{rect.right, rect.bottom});
  return {from.x, from.y, to.x, to.y};
}

WorldPoint Camera::to_world(ScreenPoint point) const {
  const ScreenPoint offset = point - screen_origin(*this);
  return {offset.x / zoom, offset.y / zoom};
}

WorldRect Camera::visible() const {
  const WorldPoint from = to_world(viewport.origin());
  const WorldPoint to = to_world({viewport.right, viewport.bottom});
  return {from.x, from.y, to.x, to.y};
}

void Camera::pan(ScreenPoint by) { centre = centre - WorldPoint{by.x / zoom, by.y / zoom}; }

void Camera::zoom_at(ScreenPoint fixed, double new_zoom) {
  const ScreenPoint offset = fixed - viewport.centre();
  pan(-offset);
  zoom = std::clamp(new_zoom, least_zoom, most_zoom);
  pan(offset);
}

void Camera::step_zoom(ScreenPoint fixed, int steps) {
  if (steps == 0) return;
  int step = -40;
  while (rung(step + 1) <= zoom * 1.001) ++step;
  const bool between = zoom > rung(step) * 1.001;
  zoom_at(fixed, rung(step + steps + (between && steps < 0 ? 1 : 0)));
}

void Camera::fit(const WorldRect& area, double margin) {
  centre = area.centre();
  const ScreenRect room = viewport.grown(-margin);
  zoom = std::clamp(std::min(room.width() / area.width(), room.height() / area.height()), least_zoom, most_zoom);
  // Pixel art is sharpest at whole zooms, which are worth a little unused room.
  if (std::floor(zoom) >= zoom * 0.8) zoom = std::floor(zoom);
}

void Camera::keep_near(const WorldRect& area) {
  const WorldPoint slack{0.4 * viewport.width() / zoom, 0.4 * viewport.height() / zoom};
  centre = {std::clamp(centre.x, area.left - slack.x, area.right + slack.x),
            std::clamp(centre.y, area.top - slack.y, area.bottom + slack.y)};
}

}  // namespace tilewright
