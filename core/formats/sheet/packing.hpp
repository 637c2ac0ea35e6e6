#pragma once

#include <utility>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

struct PackedProject {
  Project project;
  std::vector<std::pair<Path, Image>> sheets;  // One for each size of tile.
};

// The same maps, painted from a new sheet that holds only the tiles that they use, in their old order, with their names
// and properties. Each tile's edge pixels are repeated `extrude` times around it. `sheet` is the new image's path;
// sheets of further sizes add theirs to it. No tile gets the number that means empty in `numbering`.
PackedProject pack_tiles(const Project& project, const Path& sheet, int extrude, Numbering numbering,
                         ImageStore& images);

// Gives a format that writes tile numbers the options `--pack` and `--extrude`.
Format with_packing(Format format);

// A tile's art. Throws an `Error` where its image cannot be read, so that no placeholder is exported as art.
Image required_tile_image(const Tileset& tileset, int index, ImageStore& images);

}  // namespace tilewright
