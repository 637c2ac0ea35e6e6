#pragma once

// What is drawn over a map to tell its cells apart.

#include <imgui.h>

#include "core/model/project.hpp"
#include "core/render/camera.hpp"

namespace tilewright {

// Lines between a map's cells, unless they would be too dense to help.
void draw_grid(const Map& map, const Camera& camera, ImU32 color);
// The axes through an infinite map's origin, or the edge of a finite map that does not fill its picture.
void draw_limits(const Map& map, const Camera& camera);
// The number of each tile of the layer that is in view. Returns false, and draws none, if they do not fit the cells.
bool draw_numbers(const Project& project, const Map& map, const TileLayer& layer, Numbering numbering,
                  const Camera& camera);

}  // namespace tilewright
