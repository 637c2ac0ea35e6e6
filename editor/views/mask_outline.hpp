#pragma once

#include <imgui.h>

#include <optional>

#include "core/model/map.hpp"
#include "core/render/camera.hpp"
#include "core/space/outlines.hpp"

namespace tilewright {

// Draws the edge of a set of cells, which it works out again only when the set changes.
class MaskOutline {
 public:
  void draw(const Mask& mask, const Map& map, const Camera& camera, ImU32 color);

 private:
  Mask mask_;
  std::optional<Projection> projection_;
  std::vector<Segment> edges_;
};

}  // namespace tilewright
