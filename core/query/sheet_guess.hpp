#pragma once

#include "core/base/image.hpp"
#include "core/model/tileset.hpp"

namespace tilewright {

// The likeliest tile size, margin and spacing of a sheet, from where its art breaks off. At least one tile of the
// result fits any image that has a pixel. Time grows with the image's sides, not its area.
// `diamond_width` is that of an isometric map's cells, by which a block's two faces are known for one tile.
SheetLayout guess_sheet_layout(const Image& image, int diamond_width = 0);

}  // namespace tilewright
