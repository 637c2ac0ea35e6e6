#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// Ogmo Editor 3: a project with all its levels, or one level. Read only.
Format ogmo_format();

}  // namespace tilewright
