#pragma once

#include <optional>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

// Whatever shows one of the tiles `from` shows `to`, with the flips that it had: the cells and objects of one map or,
// with none, of every map and saved stamp. Throws an `Error` if a value and a tile would change places.
void replace_tiles(Project& project, const std::vector<TileRef>& from, TileRef to, std::optional<MapId> map = {});

}  // namespace tilewright
