#include "core/render/scroll_bar.hpp"

#include <algorithm>

namespace tilewright {

ScrollBar::ScrollBar(const Camera& camera, const WorldRect& area, Edge edge, double thickness)
    : camera_(camera), upright_(edge == Edge::right), thickness_(thickness) {
  const auto span = [&](const auto& rect) { return upright_ ? rect.height() : rect.width(); };
  const double seen = span(camera.viewport) / camera.zoom;
  // At each end, the area's last cells come out from under the other bar.
  const WorldRect range = area.grown(2 * thickness / camera.zoom);
  const double track = span(camera.viewport) - thickness;
  length_ = std::max(track * seen / span(range), 3 * thickness);
  travel_ = track - length_;
  needed_ = span(area) > seen && travel_ > 0;
  first_centre_ = (upright_ ? range.top : range.left) + seen / 2;
  last_centre_ = first_centre_ + span(range) - seen;
}

std::optional<ScreenRect> ScrollBar::thumb() const {
  if (!needed_) return std::nullopt;
  const double centre = upright_ ? camera_.centre.y : camera_.centre.x;
  const double start = travel_ * std::clamp((centre - first_centre_) / (last_centre_ - first_centre_), 0.0, 1.0);
  const auto [left, top, right, bottom] = camera_.viewport;
  if (upright_) return ScreenRect{right - thickness_, top + start, right, top + start + length_};
  return ScreenRect{left + start, bottom - thickness_, left + start + length_, bottom};
}

ScreenRect ScrollBar::track() const {
  const auto [left, top, right, bottom] = camera_.viewport;
  if (upright_) return {right - thickness_, top, right, bottom};
  return {left, bottom - thickness_, right, bottom};
}

WorldPoint ScrollBar::centre_with_thumb_at(ScreenPoint corner) const {
  if (!needed_) return camera_.centre;
  const ScreenPoint start = corner - camera_.viewport.origin();
  const double part = std::clamp((upright_ ? start.y : start.x) / travel_, 0.0, 1.0);
  WorldPoint centre = camera_.centre;
  (upright_ ? centre.y : centre.x) = first_centre_ + part * (last_centre_ - first_centre_);
  return centre;
}

}  // namespace tilewright
