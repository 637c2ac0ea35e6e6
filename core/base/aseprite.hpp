#pragma once

#include <optional>
#include <string_view>

#include "core/base/image.hpp"

namespace tilewright {

// Nothing unless the bytes start as an Aseprite file does.
std::optional<Size> aseprite_size(std::string_view bytes);

// The visible layers of the first frame, flattened. Throws an `Error` with the cause.
Image decode_aseprite(std::string_view bytes);

}  // namespace tilewright
