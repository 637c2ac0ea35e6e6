#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/model/project.hpp"

namespace tilewright {

inline constexpr Size default_map_size{32, 20};

// One map with one empty layer, ready to paint on. Throws an `Error` for sizes past the limits.
Project new_project(Size cells = default_map_size, Size tile = {16, 16});

// What the map settings dialog changes.
struct MapSettings {
  std::string name;
  Size tile{16, 16};
  MapGeometry geometry;
};
MapSettings settings_of(const Map& map);
// Every cell keeps its column and row, also when an infinite map becomes finite. Throws an `Error` for a layout that
// cannot be, or a finite map past the limits.
void apply_settings(Map& map, const MapSettings& settings);
// With the hexagon side and skew that are usual for the orientation and, unless `tile` is given, the usual cell size.
MapSettings with_orientation(MapSettings settings, Orientation orientation, std::optional<Size> tile = {});

// Fits the bounds of the infinite maps that differ from `before`, whose own bounds must be right. The cost follows the
// change, unless it takes the last tile off a side of the bounds.
void follow_contents(Project& project, const Project& before);

// In these three, objects and image layers go with the cells, and tiles that no longer fit are dropped.
// For finite maps. The contents keep their place at `anchor`.
void resize_map(Project& project, MapId id, Size cells, Anchor anchor);
// A finite map becomes `area`; an infinite one only loses the tiles outside it. The rest keeps its place in the world.
void crop_map(Project& project, MapId id, const CellRect& area);
void shift_map(Project& project, MapId id, CellPoint by);

std::int64_t tiles_lost_by_resize(const Map& map, Size cells, Anchor anchor);
std::int64_t tiles_lost_by_shift(const Map& map, CellPoint by);
std::int64_t tiles_outside(const Map& map, const CellRect& area);

// Whether the project file holds cells as runs, going by its first tile layer. New layers follow that.
bool uses_rle(const Project& project);
void set_rle(Project& project, bool rle);

}  // namespace tilewright
