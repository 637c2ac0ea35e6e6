#pragma once

#include "core/base/grid_algorithms.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A project whose one map holds only this layer, cut down to the selection if there is one. Tiles keep their numbers.
Project layer_as_project(const Project& project, LayerRef layer, const Mask& selection);

}  // namespace tilewright
