#pragma once

#include "core/formats/ogmo/ogmo_definitions.hpp"

namespace tilewright {

// `path` names the map, and may be empty.
Map read_ogmo_level(LevelImport& import, OgmoDefinitions& definitions, std::string_view text, const Path& path);

}  // namespace tilewright
