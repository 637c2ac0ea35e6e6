#include "editor/views/world_lines.hpp"

#include "editor/widgets/drawing.hpp"

namespace tilewright {
namespace {

// A software driver pays for the box around each triangle, so a slanted line goes in pieces of at most this many
// pixels.
constexpr double longest_piece = 64;

// Narrows `part`, a range of fractions of a line, to where one coordinate is from `least` to `most`.
void keep_within(std::pair<double, double>& part, double start, double reach, double least, double most) {
  if (reach == 0) {
    if (start < least || start > most) part = {1, 0};
    return;
  }
  const double a = (least - start) / reach;
  const double b = (most - start) / reach;
  part = {std::max(part.first, std::min(a, b)), std::min(part.second, std::max(a, b))};
}

}  // namespace

void draw_segments(std::span<const Segment> segments, const Camera& camera, ImU32 color, float width) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ScreenRect view = camera.viewport.grown(width);
  const ScreenPoint origin = camera.to_screen(WorldPoint{});
  std::optional<ScreenPoint> last_dot;
  list.PushTextureID(solid_texture());
  for (const Segment& segment : segments) {
    const ScreenPoint start = origin + ScreenPoint{segment.from.x * camera.zoom, segment.from.y * camera.zoom};
    const ScreenPoint reach{(segment.to.x - segment.from.x) * camera.zoom,
                            (segment.to.y - segment.from.y) * camera.zoom};
    std::pair part(0.0, 1.0);
    keep_within(part, start.x, reach.x, view.left, view.right);
    keep_within(part, start.y, reach.y, view.top, view.bottom);
    if (part.first >= part.second) continue;
    const auto at = [&](double fraction) {
      const double along = std::lerp(part.first, part.second, fraction);
      return start + ScreenPoint{reach.x * along, reach.y * along};
    };
    const double length = std::max(std::abs(reach.x), std::abs(reach.y)) * (part.second - part.first);
    if (reach.x == 0 || reach.y == 0 || length < 1) {
      const auto pixel = [&](ScreenPoint point) {
        return ScreenPoint{std::round(point.x) - std::floor(width / 2), std::round(point.y) - std::floor(width / 2)};
      };
      const ScreenPoint a = pixel(at(0));
      const ScreenPoint b = pixel(at(1));
      // Zoomed far out, thousands of sides fall on one pixel.
      if (length < 1 && std::exchange(last_dot, a) == a) continue;
      list.PrimReserve(6, 4);
      list.PrimRect(to_imgui({std::min(a.x, b.x), std::min(a.y, b.y)}),
                    to_imgui({std::max(a.x, b.x) + width, std::max(a.y, b.y) + width}), color);
      continue;
    }
    // Widening along one axis gives each column, or each row, the same number of pixels.
    const ScreenPoint half =
        std::abs(reach.x) >= std::abs(reach.y) ? ScreenPoint{0, width / 2.0} : ScreenPoint{width / 2.0, 0};
    const int pieces = static_cast<int>(std::ceil(length / longest_piece));
    for (int piece = 0; piece < pieces; ++piece) {
      const ScreenPoint from = at(1.0 * piece / pieces);
      const ScreenPoint to = at((piece + 1.0) / pieces);
      list.PrimReserve(6, 4);
      list.PrimQuadUV(to_imgui(from - half), to_imgui(to - half), to_imgui(to + half), to_imgui(from + half), {}, {},
                      {}, {}, color);
    }
  }
  list.PopTextureID();
}

}  // namespace tilewright
