#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/properties.hpp"

namespace tilewright {

inline constexpr int most_terrains = 254;  // In a set.

struct Terrain {
  std::string name;
  std::string type;
  Color color;
  int tile = -1;  // The index of the tile that stands for it, if any.
  double weight = 1;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;
  bool operator==(const Terrain&) const = default;
};

struct TerrainTile {
  int index = 0;
  // Clockwise from the top edge, through corners and edges in turn. 0 is none, and 1 the set's first terrain.
  std::array<int, 8> terrains{};
  UnknownFields unknown;
  bool operator==(const TerrainTile&) const = default;
};

enum class TerrainMatch { corner, edge, mixed };
inline constexpr std::array<std::string_view, 3> terrain_match_names{"corner", "edge", "mixed"};

// Says which terrain each tile shows at its corners and edges. Tiled calls this a Wang set.
struct TerrainSet {
  std::string name;
  std::string type;
  TerrainMatch match = TerrainMatch::corner;
  int tile = -1;
  std::vector<Terrain> terrains;
  std::vector<TerrainTile> tiles;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;
  bool operator==(const TerrainSet&) const = default;
};

}  // namespace tilewright
