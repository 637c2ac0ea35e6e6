#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// A picture of the tiles with each one's number under it, to keep beside one's code.
Format sheet_format();

}  // namespace tilewright
