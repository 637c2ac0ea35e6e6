#pragma once

#include <cstddef>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

enum class Change { added, removed, edited };

struct LayerDiff {
  LayerId layer{};
  Change change = Change::edited;
  bool look = false;            // Cells that are the same now draw differently.
  bool objects = false;         // Its list of objects differs.
  std::vector<CellRect> cells;  // Together they cover every cell that differs.
};

struct MapDiff {
  MapId map{};
  Change change = Change::edited;
  bool look = false;  // The size, the cell size, the geometry or the order of the layers differs.
  std::vector<LayerDiff> layers;
};

struct TilesetDiff {
  TilesetId tileset{};
  Change change = Change::edited;
};

// Lists only what differs.
struct ProjectDiff {
  std::vector<TilesetDiff> tilesets;
  std::vector<MapDiff> maps;
};

// Skips what the two share, so the cost follows the change and not the project.
ProjectDiff diff(const Project& before, const Project& after);

// About how much memory `project` holds that `other` does not.
std::size_t bytes_beyond(const Project& project, const Project& other);

}  // namespace tilewright
