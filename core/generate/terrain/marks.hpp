#pragma once

#include <array>
#include <cstdint>

#include "core/base/geometry.hpp"
#include "core/model/cell.hpp"
#include "core/model/terrain.hpp"

namespace tilewright {

// The terrain at each of a tile's eight places, a byte each, in the order of `TerrainTile::terrains`.
using Marks = std::uint64_t;
inline constexpr int mark_places = 8;
// Those of a tile that is not in the set.
inline constexpr Marks no_marks = ~Marks{0};

constexpr int mark_at(Marks marks, int place) { return static_cast<int>(marks >> 8 * (place & 7) & 255); }
constexpr Marks mark(int terrain, int place) { return static_cast<Marks>(terrain) << 8 * (place & 7); }

constexpr bool is_corner(int place) { return place % 2 == 1; }
constexpr bool uses_place(TerrainMatch match, int place) {
  return match == TerrainMatch::mixed || is_corner(place) == (match == TerrainMatch::corner);
}

// From the middle of a tile to each place, in half tiles, which is also the step to the neighbour there.
inline constexpr std::array<CellPoint, mark_places> place_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// `inside` at the places whose bits are set in `places`, and `outside` at the others that the set uses.
constexpr Marks two_marks(TerrainMatch match, int places, int inside, int outside = 0) {
  Marks marks = 0;
  for (int place = 0; place < mark_places; ++place) {
    if (uses_place(match, place)) marks |= mark(places >> place & 1 ? inside : outside, place);
  }
  return marks;
}

constexpr bool has_mark(Marks marks, int terrain) {
  for (int place = 0; place < mark_places; ++place) {
    if (mark_at(marks, place) == terrain) return true;
  }
  return false;
}

// Whether each corner among these places has both its edges, as in the 47 tiles of a blob.
constexpr bool is_blob(int places) {
  const int sides = (places << 1 | places >> 7) & (places >> 1 | places << 7);
  return (places & 0xAA & ~sides) == 0;
}

// Without the places that the set does not use and the terrains that it does not have.
inline Marks marks_of(const TerrainSet& set, const TerrainTile& tile) {
  Marks marks = 0;
  for (int place = 0; place < mark_places; ++place) {
    const int terrain = tile.terrains[place];
    if (uses_place(set.match, place) && terrain <= std::min<int>(most_terrains, static_cast<int>(set.terrains.size())))
      marks |= mark(terrain, place);
  }
  return marks;
}

// Those that flipped art shows. On a diamond, the top edge is its upper right side.
constexpr Marks flipped_marks(Marks marks, Flips flips, bool diamond) {
  const auto reflect = [&](Flips flip, int sum) {
    if ((flips & flip) == 0) return;
    Marks reflected = 0;
    for (int place = 0; place < mark_places; ++place)
      reflected |= mark(mark_at(marks, place), sum - place - (diamond ? 2 : 0));
    marks = reflected;
  };
  reflect(flip_diagonal, 14);
  reflect(flip_horizontal, 16);
  reflect(flip_vertical, 12);
  return marks;
}

}  // namespace tilewright
