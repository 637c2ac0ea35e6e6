#pragma once

#include <deque>

#include "core/render/camera.hpp"
#include "core/render/page_cache.hpp"
#include "editor/gpu/texture.hpp"
#include "editor/widgets/drawing.hpp"

namespace tilewright {

struct Workspace;

// Shows a map in the current window from cached pages: the canvas, the palette, the brush and previews each have one.
class MapPainter {
 public:
  explicit MapPainter(ImageStore& images, int capacity = 64) : images_(images), capacity_(capacity) {}

  // Asks for more frames until the picture is whole, and for one when an animation in view next moves.
  void draw(const Project& project, MapId map, const Camera& camera, float opacity = 1,
            const DrawOptions& options = {});
  // On a checkerboard, as large as fits in `room`. Returns the camera that shows it so.
  Camera draw_fitted(const Project& project, MapId map, const ScreenRect& room, double most_zoom);
  int page_count() const;
  // Those of the lowest layers.
  const std::vector<PlacedPage>& shown_pages() const { return shown_pages_; }

 private:
  // The pages of one `ParallaxRun`.
  struct Plane {
    Plane(ImageStore& images, int capacity);
    std::deque<Texture> textures;  // By slot.
    PageCache pages;
  };

  ImageStore& images_;
  int capacity_;
  std::optional<Camera> camera_;  // When it was last drawn.
  std::deque<Plane> planes_;
  std::vector<PlacedPage> shown_pages_;
  Checkerboard checkerboard_;
};

// The clock for `DrawOptions::time`; nothing while animations are paused.
std::optional<std::int64_t> animation_time(const Workspace& workspace);
// As the View menu asks. For a layer's place on the canvas, give its `eye` to `layer_shift`.
DrawOptions canvas_options(const Workspace& workspace);

}  // namespace tilewright
