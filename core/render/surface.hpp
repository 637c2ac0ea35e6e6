#pragma once

#include <span>

#include "core/base/image.hpp"
#include "core/model/layer.hpp"
#include "core/space/object_geometry.hpp"

namespace tilewright {

// At level L, one pixel covers 2^L world pixels each way, and pixel (0, 0) starts at the world's origin.
inline constexpr int coarsest_level = 22;
// The coarsest level that still has a pixel for each screen pixel at `zoom`.
int level_for_zoom(double zoom);
PixelRect pixels_touching(const WorldBox& box, int level);
WorldBox world_covered(const PixelRect& pixels, int level);
// Both edges round down, so boxes that meet in the world meet in the picture, with no seam and no overlap.
inline PixelRect pixels_of(const WorldBox& box, int level) {
  return {box.left >> level, box.top >> level, box.right >> level, box.bottom >> level};
}

// How art is laid on what is below it.
struct Coat {
  std::uint32_t opacity = 255;
  Blend blend = Blend::normal;
};
Coat coat_of(const LayerStyle& style, double own_opacity = 1);

// How many pixels, at any level, the drawing of an object can reach past its bounds.
inline constexpr int mark_reach = 4;

// A part of one level while it is drawn. Positions are the level's, so what a pixel gets does not depend on the part.
struct Surface {
  int level;
  PixelRect area;
  Image picture{area.size()};

  // `clip` lies within `area`. `opaque` promises that the art has no transparency.
  void paint(const Image& art, PixelPoint at, const PixelRect& clip, Coat coat, bool opaque = false) {
    if (coat.blend != Blend::normal) return mix(art, at, clip, coat);
    blend(art, picture, at - area.origin(), clip.moved(-area.origin()), coat.opacity, opaque);
  }
  // Stretches and turns the art to fill the frame's box, taking the nearest pixel.
  void paint(const Image& art, const ObjectFrame& frame, Coat coat);
  // A line one pixel wide through the points, and a faint fill if it is closed. One point makes a dot.
  void outline(std::span<const WorldPoint> points, bool closed, Pixel color);

 private:
  void mix(const Image& art, PixelPoint at, const PixelRect& clip, Coat coat);
  void fill(const PixelRect& pixels, Pixel color);
  void fill(std::span<const WorldPoint> corners, Pixel color);
  void line(WorldPoint from, WorldPoint to, Pixel color);
};

// Makes the pixels of the key's colour transparent, and multiplies the rest by the tint.
Image recolored(Image image, std::optional<Color> key, std::optional<Color> tint);

}  // namespace tilewright
