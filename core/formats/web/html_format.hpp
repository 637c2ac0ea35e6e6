#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// One page that holds a map, its art and the engine in assets/player, whose `MapData` type describes what is written.
Format html_format();

}  // namespace tilewright
