#pragma once

#include <cstdint>
#include <optional>

#include "core/model/project.hpp"

namespace tilewright {

// One cell as a game's code sees it in the exported arrays. On an infinite map, column and row count from the origin.
struct CellReport {
  int column = 0;
  int row = 0;
  std::int64_t flat_index = 0;  // -1 outside the bounds of an infinite map.
  int number = 0;
  bool is_value = false;
  Cell cell;
  const Tileset* tileset = nullptr;  // Null for an empty cell.
};

// Nothing outside the map, or if the layer is not a tile layer.
std::optional<CellReport> report_cell(const Project& project, LayerRef layer, CellPoint position);

}  // namespace tilewright
