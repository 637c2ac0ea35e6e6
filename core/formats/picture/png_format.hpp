#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// The map on a transparent ground, as the canvas draws it.
Format png_format();

}  // namespace tilewright
