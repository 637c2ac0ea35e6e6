#pragma once

#include <vector>

#include "core/base/grid_algorithms.hpp"
#include "core/base/progress.hpp"

namespace tilewright {

// The fewest rectangles that cover exactly the cells of `mask` without overlapping, by top edge and then left edge.
std::vector<CellRect> fewest_rectangles(const Mask& mask, Progress& progress);

}  // namespace tilewright
