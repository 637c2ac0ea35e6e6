#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

// LDtk projects, and the level files that they may keep beside them. Read only.
Format ldtk_format();

}  // namespace tilewright
