#pragma once

#include <cstdint>
#include <string>

#include "core/model/project.hpp"

namespace tilewright {

inline constexpr Size default_map_size{32, 20};

// One map with one empty layer, ready to paint on. Throws an `Error` for sizes past the limits.
Project new_project(Size cells = default_map_size, Size tile = {16, 16});

// The contents keep their place at `anchor`; what no longer fits is dropped.
void resize_map(Project& project, MapId id, Size cells, Anchor anchor);
std::int64_t tiles_lost_by_resize(const Map& map, Size cells, Anchor anchor);

// Whether the project file holds cells as runs. New layers follow the others.
bool uses_rle(const Project& project);
void set_rle(Project& project, bool rle);

}  // namespace tilewright
