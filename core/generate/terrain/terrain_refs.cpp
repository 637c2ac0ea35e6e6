// Finding a project's terrains.
#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/generate/terrain/marks.hpp"
#include "core/generate/terrain/terrain_paint.hpp"

namespace tilewright {

const TerrainSet* find_terrain_set(const Project& project, TerrainRef terrain) {
  const Tileset* tileset = find_tileset(project, terrain.tileset);
  if (!tileset || terrain.set < 0 || terrain.set >= std::ssize(tileset->terrain_sets)) return nullptr;
  const TerrainSet& set = tileset->terrain_sets[terrain.set];
  return terrain.terrain >= 0 && terrain.terrain <= std::min<std::ptrdiff_t>(most_terrains, std::ssize(set.terrains))
             ? &set
             : nullptr;
}

std::vector<TerrainRef> all_terrains(const Project& project) {
  std::vector<TerrainRef> all;
  for (const Shared<Tileset>& tileset : project.tilesets) {
    for (int set = 0; set < std::ssize(tileset->terrain_sets); ++set) {
      for (TerrainRef one{tileset->id, set}; find_terrain_set(project, one); ++one.terrain) all.push_back(one);
    }
  }
  return all;
}

TerrainRef terrain_named(const Project& project, std::string_view name) {
  std::vector<std::string> names;
  for (const TerrainRef terrain : all_terrains(project)) {
    names.push_back(find_terrain_set(project, terrain)->terrains[terrain.terrain - 1].name);
    if (lower_case(names.back()) == lower_case(name)) return terrain;
  }
  if (names.empty()) throw Error("the project has no terrains");
  throw Error("there is no terrain \"{}\"; the terrains are {}", name, fmt::join(names, ", "));
}

std::optional<TerrainRef> terrain_of(const Project& project, const TileLayer& layer, Cell cell) {
  const Tileset* tileset = cell.empty() ? nullptr : find_tileset(project, layer.tilesets[cell.slot()].tileset);
  for (int i = 0; tileset && i < std::ssize(tileset->terrain_sets); ++i) {
    const TerrainSet& set = tileset->terrain_sets[i];
    const auto tile = std::ranges::find(set.tiles, cell.index(), &TerrainTile::index);
    if (tile == set.tiles.end() || set.terrains.empty()) continue;
    std::array<int, 256> counts{};
    for (int place = 0; place < mark_places; ++place) ++counts[mark_at(marks_of(set, *tile), place)];
    return TerrainRef{tileset->id, i,
                      static_cast<int>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin())};
  }
  return std::nullopt;
}

int tile_of_terrain(const Project& project, TerrainRef terrain) {
  const TerrainSet& set = *find_terrain_set(project, terrain);
  if (const int stated = set.terrains[terrain.terrain - 1].tile; stated >= 0) return stated;
  const auto share = [&](const TerrainTile& tile) { return std::ranges::count(tile.terrains, terrain.terrain); };
  const auto most = std::ranges::max_element(set.tiles, {}, share);
  return most == set.tiles.end() || share(*most) == 0 ? -1 : most->index;
}

bool paints_corners(const Project& project, TerrainRef terrain) {
  const TerrainSet* set = find_terrain_set(project, terrain);
  return set && set->match == TerrainMatch::corner;
}

}  // namespace tilewright
