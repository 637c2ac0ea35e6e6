#include "core/generate/terrain/layouts.hpp"
#include "core/generate/terrain/marks.hpp"

namespace tilewright {
namespace {

constexpr int n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128;
constexpr int corners = ne | se | sw | nw;

// Tile i shows the places whose positions in `bits` are set in i.
std::vector<int> counting(std::array<int, 4> bits) {
  std::vector<int> tiles(16);
  for (int i = 0; i < 16; ++i) {
    for (int bit = 0; bit < 4; ++bit) tiles[i] |= i >> bit & 1 ? bits[bit] : 0;
  }
  return tiles;
}

std::vector<int> ascending_blob() {
  std::vector<int> tiles;
  for (int places = 0; places < 256; ++places) {
    if (is_blob(places)) tiles.push_back(places);
  }
  tiles.push_back(-1);
  return tiles;
}

std::vector<TerrainLayout> make_layouts() {
  constexpr TerrainMatch corner = TerrainMatch::corner, edge = TerrainMatch::edge, mixed = TerrainMatch::mixed;
  // clang-format off
  const std::vector<int> blob{16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
                              17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
                               1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
                               0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193};
  const std::vector<int> edges{s | e,     s | e | w,     s | w,     s,
                               n | s | e, n | s | e | w, n | s | w, n | s,
                               n | e,     n | e | w,     n | w,     n,
                               e,         e | w,         w,         0};
  return {
      {"3 × 3", "A patch with its border", {3, 3}, mixed, {28, 124, 112, 31, 255, 241, 7, 199, 193}},
      {"3 × 3", "With a gap between the tiles", {5, 5}, mixed,
       {28, -1, 124, -1, 112,
        -1, -1,  -1, -1,  -1,
        31, -1, 255, -1, 241,
        -1, -1,  -1, -1,  -1,
         7, -1, 199, -1, 193}},
      {"3 × 3 with inner corners", "A patch, a hole and two diagonals", {5, 3}, corner,
       {se,      sw | se, sw,      corners - se, corners - sw,
        ne | se, corners, nw | sw, corners - ne, corners - nw,
        ne,      nw | ne, nw,      nw | se,      ne | sw}},
      {"3 × 3 with inner corners", "A patch and a hole", {5, 3}, corner,
       {se,      sw | se, sw,      corners - se, corners - sw,
        ne | se, corners, nw | sw, corners - ne, corners - nw,
        ne,      nw | ne, nw,      -1,           -1}},
      {"Dual grid", "16 corners that join up on the sheet", {4, 4}, corner,
       {sw,      ne | se,      corners - ne, sw | se,
        nw | se, corners - nw, corners,      corners - se,
        ne,      nw | ne,      corners - sw, nw | sw,
        0,       se,           ne | sw,      nw}},
      {"16 corners", "Marching squares: 8 top left, 4 top right", {4, 4}, corner, counting({sw, se, ne, nw}), true},
      {"16 corners", "Counting row by row", {4, 4}, corner, counting({nw, ne, sw, se}), true},
      {"16 corners", "Counting clockwise from the top left", {4, 4}, corner, counting({nw, ne, se, sw}), true},
      {"16 corners", "Counting clockwise from the top right", {4, 4}, corner, counting({ne, se, sw, nw}), true},
      {"16 edges", "A grid, with the runs right and below", {4, 4}, edge, edges},
      {"16 edges", "A grid, with the runs left and below", {4, 4}, edge,
       {s,     s | e,     s | e | w,     s | w,
        n | s, n | s | e, n | s | e | w, n | s | w,
        n,     n | e,     n | e | w,     n | w,
        0,     e,         e | w,         w}},
      {"16 edges", "Counting clockwise from the top", {4, 4}, edge, counting({n, e, s, w}), true},
      {"16 edges", "Counting top, left, right, bottom", {4, 4}, edge, counting({n, w, e, s}), true},
      {"47-tile blob", "As in Godot", {12, 4}, mixed, blob},
      {"47-tile blob", "Packed into a square", {7, 7}, mixed,
       { 0,   4,  92, 124, 116,  80,  -1,
        16,  20,  87, 223, 241,  21,  64,
        29, 117,  85,  71, 221, 125, 112,
        31, 253, 113,  28, 127, 247, 209,
        23, 199, 213,  95, 255, 245,  81,
         5,  84,  93, 119, 215, 193,  17,
        -1,   1,   7, 197,  69,  68,  65}},
      {"47-tile blob", "As in Tilesetter", {11, 5}, mixed,
       {28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  -1,
        31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  -1,
         7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
         4,  68,  64,  0,  5,  71, 197,  65,  69,  87, 213,
        -1,  -1,  -1, -1, 21,  95, 245,  81,  85,  -1,  -1}},
      {"47-tile blob", "Counting clockwise from the top", {8, 6}, mixed, ascending_blob(), true},
      {"RPG Maker ground", "Quarter tiles of VX, MV and MZ", {2, 3}, mixed, blob, false, true},
      {"RPG Maker ground", "Quarter tiles of 2000 and XP", {3, 4}, mixed, blob, false, true},
      {"RPG Maker wall", "Quarter tiles of a wall or roof", {2, 2}, edge, edges, false, true},
  };
  // clang-format on
}

}  // namespace

std::span<const TerrainLayout> terrain_layouts() {
  static const std::vector<TerrainLayout> layouts = make_layouts();
  return layouts;
}

}  // namespace tilewright
