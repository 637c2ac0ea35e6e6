#pragma once

#include "core/formats/ldtk/ldtk_definitions.hpp"

namespace tilewright {

// `folder` is the project's, and `usual_grid` its default, for a level that has no cells.
Map read_ldtk_level(LevelImport& import, LdtkDefinitions& definitions, JsonValue json, const Path& folder,
                    int usual_grid);

}  // namespace tilewright
