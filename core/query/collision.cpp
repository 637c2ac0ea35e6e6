#include "core/query/collision.hpp"

#include "core/query/usage.hpp"

namespace tilewright {
namespace {

// By slot, then by index. Tiles past the end of a list are not solid.
std::vector<std::vector<std::uint8_t>> solid_tiles(const Project& project, const TileLayer& layer,
                                                   std::string_view field) {
  std::vector<std::vector<std::uint8_t>> table;
  for (const TilesetSlot& slot : layer.tilesets) {
    std::vector<std::uint8_t>& solid = table.emplace_back();
    const Tileset* tileset = find_tileset(project, slot.tileset);
    if (!tileset) continue;
    for (const auto& [index, tile] : tileset->tiles) {
      solid.resize(index + 1);
      solid[index] = is_true(tile.properties, field) || (layer.values && tile.name == field);
    }
  }
  return table;
}

void add_solid_cells(Mask& mask, const Project& project, const TileLayer& layer, const Solidity& solidity) {
  const auto table = solid_tiles(project, layer, solidity.field);
  const auto is_solid = [&](Cell cell) {
    if (solidity.field.empty()) return true;
    return cell.index() < std::ssize(table[cell.slot()]) && table[cell.slot()][cell.index()] != 0;
  };
  overlay(mask, cells_where(solidity.bounds ? cropped(layer.cells, *solidity.bounds) : layer.cells, is_solid));
}

}  // namespace

bool is_true(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  return found != properties.end() &&
         std::visit([]<class T>(const T& value) { return value != T{}; }, found->second.kind());
}

std::set<std::string> tile_fields(const Project& project) {
  std::set<std::string> names;
  for (const Shared<Tileset>& tileset : project.tilesets) {
    for (const auto& [index, tile] : tileset->tiles) {
      if (tileset->values && !tile.name.empty()) names.insert(tile.name);
      for (const auto& [name, value] : tile.properties) names.insert(name);
    }
  }
  return names;
}

Mask solid_cells(const Project& project, const std::vector<const Layer*>& layers, const Solidity& solidity) {
  Mask mask;
  for (const Layer* layer : layers) {
    if (const TileLayer* tiles = layer->tiles()) add_solid_cells(mask, project, *tiles, solidity);
  }
  return mask;
}

std::vector<CellRect> collision_rectangles(const Project& project, const std::vector<const Layer*>& layers,
                                           const Solidity& solidity, Progress& progress) {
  return fewest_rectangles(solid_cells(project, layers, solidity), progress);
}

}  // namespace tilewright
