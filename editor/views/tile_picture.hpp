#pragma once

#include <map>

#include "core/base/image_store.hpp"
#include "core/model/project.hpp"
#include "editor/widgets/drawing.hpp"

namespace tilewright {

// Single tiles as small, still pictures: icons and the frames of an animation.
class TilePictures {
 public:
  explicit TilePictures(ImageStore& images) : images_(images) {}

  // As large as fits in `room`. A ghost fills it, and is faint.
  void draw(const Project& project, TileRef tile, const ScreenRect& room, bool ghost = false);

 private:
  ImageStore& images_;
  std::pair<std::vector<Shared<Tileset>>, int> made_from_;
  std::map<std::pair<TilesetId, int>, Texture> textures_;
};

}  // namespace tilewright
