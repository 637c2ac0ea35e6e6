#pragma once

#include <cstdint>

namespace tilewright {

// Applied to a tile's art in this order: diagonal (swap x and y), horizontal, vertical. Files hold these values.
using Flips = std::uint32_t;
inline constexpr Flips flip_horizontal = 1;
inline constexpr Flips flip_vertical = 2;
inline constexpr Flips flip_diagonal = 4;
// On hexagonal maps the art is mirrored first and then turned clockwise, and the diagonal bit means 60 degrees.
inline constexpr Flips turn_60 = flip_diagonal;
inline constexpr Flips turn_120 = 8;
inline constexpr Flips all_flips = 15;

// Flips in a number's top four bits, where Tiled has them. The order is reversed, so this is also its own inverse.
constexpr std::uint32_t reversed_flips(std::uint32_t flips) {
  return (flips & 1) << 3 | (flips & 2) << 1 | (flips & 4) >> 1 | (flips & 8) >> 3;
}

// What one cell of a tile layer holds: 4 bits of flips, 8 of slot and 20 of index plus one. All zero is empty.
class Cell {
 public:
  static constexpr int highest_index = (1 << 20) - 2;

  constexpr Cell() = default;
  // `slot` is a position in the layer's list of tilesets, and `index` a tile of that tileset.
  constexpr Cell(int slot, int index, Flips flips = 0)
      : bits_(flips << 28 | static_cast<std::uint32_t>(slot) << 20 | static_cast<std::uint32_t>(index + 1)) {}

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int slot() const { return static_cast<int>(bits_ >> 20 & 255); }
  constexpr int index() const { return static_cast<int>(bits_ & 0xFFFFF) - 1; }
  constexpr Flips flips() const { return bits_ >> 28; }
  constexpr std::uint32_t bits() const { return bits_; }

  constexpr Cell with_slot(int slot) const { return {slot, index(), flips()}; }
  constexpr Cell with_index(int index) const { return {slot(), index, flips()}; }
  constexpr Cell with_flips(Flips flips) const { return {slot(), index(), flips}; }

  bool operator==(const Cell&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace tilewright
