#pragma once

#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

// Every format that holds a map's layers as plain arrays of numbers.
std::vector<Format> array_formats();

}  // namespace tilewright
