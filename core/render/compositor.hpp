#pragma once

#include <map>
#include <vector>

#include "core/base/image_store.hpp"
#include "core/model/project.hpp"
#include "core/render/tile_art.hpp"

namespace tilewright {

// At level L, one pixel covers 2^L world pixels each way, and pixel (0, 0) starts at the world's origin.
inline constexpr int coarsest_level = 22;
// The coarsest level that still has a pixel for each screen pixel at `zoom`.
int level_for_zoom(double zoom);
PixelRect pixels_touching(const WorldBox& box, int level);
WorldBox world_covered(const PixelRect& pixels, int level);

// Draws every picture of a map: the canvas, previews and exports. A picture drawn in pieces equals the one drawn
// whole. It keeps shrunk tiles between calls, so use one for many pictures, on one thread.
class Compositor {
 public:
  explicit Compositor(ImageStore& images) : images_(images) {}

  Image draw(const Project& project, const Map& map, int level, const PixelRect& area);

 private:
  std::vector<TileArt*> art_for(const Project& project, const TileLayer& layer);
  void draw_sprites(const Project& project, const Map& map, const Layer& layer, int level, const PixelRect& area,
                    Image& picture);
  void draw_mean_colors(const Project& project, const Map& map, int level, const PixelRect& area, Image& picture);
  void draw_sampled_cells(const Project& project, const Map& map, int level, const PixelRect& area, Image& picture);
  void drop_stale_art(const Project& project);

  ImageStore& images_;
  int images_version_ = 0;
  std::vector<Shared<Tileset>> tilesets_;  // Those that `art_` was made from.
  MapGeometry geometry_;                   // That `art_` was made for.
  std::map<TilesetId, TileArt> art_;
};

}  // namespace tilewright
