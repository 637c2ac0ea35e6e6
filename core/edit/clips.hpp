#pragma once

// What is cut or copied, as a small project of its own: one map, with only the tilesets and types that it needs.

#include "core/edit/objects.hpp"
#include "core/edit/stamp.hpp"

namespace tilewright {

Project clip_of_stamp(const Project& project, const Stamp& stamp, const Map& like);
Project clip_of_objects(const Project& project, const Map& map, const ObjectIds& ids);

bool holds_tiles(const Project& clip);

// Both give `project` the clip's tilesets, types and enums that it lacks.
Stamp adopt_stamp(Project& project, const Project& clip);
// Onto an object layer, around `place`. They move by whole cells, so those that lay on the grid still do.
ObjectIds paste_objects(Project& project, LayerRef layer, const Project& clip, CellPoint place);

}  // namespace tilewright
