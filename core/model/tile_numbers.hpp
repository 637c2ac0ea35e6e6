#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/base/limits.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A value layer's numbers are its values, whatever the numbering of tiles.
inline Numbering numbering_of(const TileLayer& layer, Numbering tiles) {
  return layer.values ? Numbering{1, 0} : tiles;
}

// The one place where cells become numbers and back: for the palette, the canvas, the project file and every export.
// A layer's first tileset starts at the first number, and each further one continues after the one before.
class TileNumbers {
 public:
  TileNumbers(const Project& project, const TileLayer& layer, Numbering numbering);

  int number(Cell cell) const { return cell.empty() ? empty_ : starts_[cell.slot()] + cell.index(); }

  // Numbers past the last tileset's end still belong to it. Nothing for a number that no cell can hold.
  std::optional<Cell> cell(std::int64_t number) const {
    if (number == empty_) return Cell{};
    int slot = std::max(0, slots_ - 1);
    while (slot > 0 && number < starts_[slot]) --slot;
    if (number < starts_[slot] || number > std::int64_t{starts_[slot]} + Cell::highest_index) return std::nullopt;
    return Cell(slot, static_cast<int>(number - starts_[slot]));
  }

  int start(int slot) const { return starts_[slot]; }

 private:
  std::array<int, limits::tilesets_in_layer + 1> starts_{};
  int slots_;
  int empty_;
};

// The number that a tileset's first tile has on `layer`, or would have once it is painted there. `layer` may be null.
int first_number(const Project& project, const TileLayer* layer, TilesetId tileset);

// Sets each slot's `reserved` from the cells. Call it when a layer is read or takes another's cells, and when a
// tileset shrinks.
void reserve_unknown_tiles(const Project& project, TileLayer& layer);

}  // namespace tilewright
