#pragma once

// The maps of a project, and where they lie beside each other.

#include <string>

#include "core/model/project.hpp"

namespace tilewright {

// What the map covers in the world of all maps.
WorldRect world_area(const Map& map);

// To the right of all the others, with an id and a name of its own.
MapId add_map(Project& project, Map map);
// An empty map with the size, the geometry and the layers of `model`.
Map blank_like(const Map& model);
// Also forgets the export targets that write only it. Throws an `Error` for the only map.
void remove_map(Project& project, MapId id);
// The name is made unique, and export targets follow it.
void rename_map(Project& project, MapId id, const std::string& name);

// Moves the map to `position`, or to where one of its edges meets another map's if that is within `reach`, and
// otherwise by whole cells.
void move_map(Project& project, MapId id, WorldPoint position, double reach);
// Edge to edge in rows, in their order.
void arrange_maps(Project& project);

}  // namespace tilewright
