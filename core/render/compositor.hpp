#pragma once

#include <vector>

#include "core/render/art_store.hpp"
#include "core/render/draw_options.hpp"
#include "core/render/sprites.hpp"
#include "core/render/surface.hpp"

namespace tilewright {

// Pixels that an animation covers.
struct Motion {
  PixelRect area;
  std::int64_t until;  // They stay as they were drawn until this time.
};

// Draws every picture of a map: the canvas, previews and exports. A picture drawn in pieces equals the one drawn
// whole. It keeps shrunk tiles between calls, so use one for many pictures, on one thread.
class Compositor {
 public:
  explicit Compositor(ImageStore& images) : art_(images) {}

  // Adds what is animated to `motions`. Animations hold still where cells are only a few pixels wide.
  Image draw(const Project& project, const Map& map, int level, const PixelRect& area, const DrawOptions& options = {},
             std::vector<Motion>* motions = nullptr);
  // Nothing is drawn outside this.
  WorldBox reach(const Project& project, const Map& map, const DrawOptions& options);

 private:
  ArtStore art_;
  ObjectIndex objects_;
};

}  // namespace tilewright
