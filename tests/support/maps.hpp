#pragma once

// Small maps as pictures in text: a row to a string, a digit or letter for a tile's number, and '.' for an empty cell.

#include <string>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

using Picture = std::vector<std::string>;

// The layer of `project_from`.
inline constexpr LayerRef ground{MapId{1}, LayerId{1}};

// One map of 16-pixel cells, with one layer, "ground", painted from "sheet": 36 tiles in 6 columns, with no image.
Project project_from(const Picture& rows);
// Adds a layer on top of the first map, painted from the first tileset.
LayerRef add_layer_from(Project& project, const std::string& name, const Picture& rows);

Picture picture_of(const Project& project, LayerRef layer = ground);

}  // namespace tilewright
