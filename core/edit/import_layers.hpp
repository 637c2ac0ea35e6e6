#pragma once

#include <optional>

#include "core/model/project.hpp"

namespace tilewright {

// Makes the layers of freshly read arrays, which all use their project's one tileset, use `tileset` in its place.
// Tiles that the arrays named keep those names unless the tileset has its own.
Project with_tileset(const Project& arrays, const Tileset& tileset);

// Adds the tile layers of `source`'s first map on top of a map, from its top left corner, and the tilesets that the
// project lacks. A blank map takes their size and loses its empty layers; any other grows to hold them.
// Returns the top one.
LayerId import_layers(Project& project, MapId map, const Project& source);

// Whether nothing has been painted or placed on it.
bool is_blank(const Map& map);

}  // namespace tilewright
