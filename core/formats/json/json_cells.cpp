#include "core/formats/json/json_cells.hpp"

#include "core/base/grid_algorithms.hpp"
#include "core/formats/json/json_grid.hpp"

namespace tilewright {

bool write_json_cells(JsonWriter& json, const Grid<Cell>& cells, const CellRect& area, const TileNumbers& numbers,
                      bool rle, Progress& progress) {
  const auto write = [&](std::string_view key, auto to_number) {
    write_json_grid(json.key(key), cells, area, rle, to_number,
                    [&](int rows) { progress.report(1.0 * rows / area.height()); });
  };
  write("data", [&](Cell cell) { return numbers.number(cell); });
  const bool flipped = any_value(cells, [](Cell cell) { return cell.flips() != 0; });
  if (flipped) write("flips", [](Cell cell) { return static_cast<int>(cell.flips()); });
  return flipped;
}

}  // namespace tilewright
