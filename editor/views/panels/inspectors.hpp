#pragma once

// The settings of one subject each, in the current window. `shown` is a copy, which stays as it is while they edit.

#include "editor/workspace/workspace.hpp"

namespace tilewright {

void inspect_layer(Workspace& workspace, const Snapshot& shown);
void inspect_objects(Workspace& workspace, const Snapshot& shown);
void inspect_tiles(Workspace& workspace, const Snapshot& shown);
void inspect_tileset(Workspace& workspace, const Snapshot& shown);
void inspect_map(Workspace& workspace, const Snapshot& shown);

}  // namespace tilewright
