#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// The chosen map and its art, as the `MapData` of assets/player/types.js.
void write_page_data(const WriteRequest& request, Sink& sink);

}  // namespace tilewright
