#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/project.hpp"
#include "core/query/rectangle_cover.hpp"

namespace tilewright {

// Which cells block the way.
struct Solidity {
  std::string field;  // The tile property that must be true, or a value's name. Empty takes every tile.
  std::optional<CellRect> bounds;
};

// A property is true unless it is absent, false, zero or empty text.
bool is_true(const Properties& properties, std::string_view name);
// The names of the properties that any tile has, and of the values.
std::set<std::string> tile_fields(const Project& project);

// The cells that are solid in any of the layers.
Mask solid_cells(const Project& project, const std::vector<const Layer*>& layers, const Solidity& solidity);

// The fewest rectangles that cover those cells exactly.
std::vector<CellRect> collision_rectangles(const Project& project, const std::vector<const Layer*>& layers,
                                           const Solidity& solidity, Progress& progress);

}  // namespace tilewright
