#include "core/query/cell_report.hpp"

#include "core/model/tile_numbers.hpp"

namespace tilewright {

std::optional<CellReport> report_cell(const Project& project, LayerRef layer, CellPoint position) {
  const Layer* found = find_layer(project, layer);
  if (!found || !found->tiles()) return std::nullopt;
  const CellRect bounds = find_map(project, layer.map)->bounds;
  if (!bounds.contains(position)) return std::nullopt;
  const TileLayer& tiles = *found->tiles();
  const CellPoint within = position - bounds.origin();
  const Cell cell = tiles.cells.at(position);
  return CellReport{.column = within.x,
                    .row = within.y,
                    .flat_index = std::int64_t{within.y} * bounds.width() + within.x,
                    .number = TileNumbers(project, tiles, project.numbering).number(cell),
                    .cell = cell,
                    .tileset = cell.empty() ? nullptr : find_tileset(project, tiles.tilesets[cell.slot()].tileset)};
}

}  // namespace tilewright
