#pragma once

#include "core/edit/tilesets.hpp"
#include "core/model/tile_numbers.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {

inline void put(Project& project, LayerRef layer, CellPoint at, Cell cell) {
  edit_tiles(project, layer).cells.set(at, cell);
}

inline Tile& tile_of(Project& project, int index, std::size_t tileset = 0) {
  return edit_tileset(project, project.tilesets[tileset]->id).tiles[index];
}

// 3 x 2, with flips, awkward layer names, tile names, properties, and a layer whose numbers mean other tiles.
inline Project awkward_project() {
  Project project = project_from({"123", "45."});
  put(project, ground, {1, 0}, Cell(0, 2, flip_horizontal | flip_diagonal));
  for (const char* name : {"class", "2nd floor", "a\"b", "*/", "</script>", "ground", "ground flips", "MAP_WIDTH",
                           "Tile", "end", "floor", "地面", "x\n\\u000a\xE2\x80\xA8 y\\", "level", ""}) {
    add_layer_from(project, name, {"1..", "..z"});
  }
  tile_of(project, 1) = {.name = "white pawn", .properties = {{"solid", true}, {"cost", std::int64_t{3}}}};
  tile_of(project, 2) = {.name = "class",
                         .properties = {{"type", std::string("é\"\\\n?"
                                                             "?/</b>$name")},
                                        {"cost", 1.5}}};
  tile_of(project, 3) = {.name = "white pawn", .properties = {{"big", std::int64_t{1} << 40}}};
  tile_of(project, 4).name = "width";
  const LayerRef props = add_layer_from(project, "props", {"7..", "..."});
  edit_tiles(project, props).tilesets = {{add_tileset(project, {.name = "props", .columns = 4, .tile_count = 8})}};
  tile_of(project, 7, 1).name = "white pawn";
  return project;
}

// Every cell is set but the last, and the second is flipped.
inline Project large_project(Size size) {
  Project project = project_from(Picture(size.height, std::string(size.width, '.')));
  for (int i = 0; i + 1 < size.area(); ++i) {
    put(project, ground, {i % size.width, i / size.width}, Cell(0, i * 7 % 36, i == 1 ? flip_vertical : 0));
  }
  return project;
}

}  // namespace tilewright
