#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// How often the tiles are used, from the latest count, which is made in the background.
std::string describe_uses(Workspace& workspace, const std::vector<TileRef>& tiles);

// That count in the inspector, with the controls that find and replace them.
void draw_tile_usage(Workspace& workspace, const std::vector<TileRef>& tiles);

}  // namespace tilewright
