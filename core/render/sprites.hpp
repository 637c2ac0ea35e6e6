#pragma once

#include <vector>

#include "core/model/project.hpp"
#include "core/render/tile_art.hpp"
#include "core/space/projection.hpp"

namespace tilewright {

// One tile as it stands in the world.
struct Sprite {
  const Tileset* tileset;
  Cell cell;
  CellPoint position;
  WorldBox box;  // Where its art goes, after flips.
};

// How many world pixels a layer's art can reach past its own cell, in any direction.
int overhang(const Project& project, const Map& map, const TileLayer& layer);

// The layer's tilesets by slot.
std::vector<const Tileset*> tilesets_of(const Project& project, const TileLayer& layer);

// Calls `visit(sprite)` from back to front for the sprites of a layer that touch `area`.
template <class Visit>
void for_each_sprite(const Project& project, const Map& map, const TileLayer& layer, const WorldBox& area,
                     Visit visit) {
  const Projection projection(map);
  const std::vector<const Tileset*> tilesets = tilesets_of(project, layer);
  const bool hexagonal = projection.stagger().hexagonal();
  const WorldBox reach = area.grown(overhang(project, map, layer));
  projection.in_paint_order(layer.cells, map.bounds, reach, [&](CellPoint position, Cell cell) {
    const Tileset& tileset = *tilesets[cell.slot()];
    Size size = tileset.image.empty() ? tile_source(tileset, cell.index()).area.size() : tileset.layout.tile;
    if (cell.flips() & flip_diagonal && !hexagonal) size = {size.height, size.width};
    WorldBox box = projection.box(position);
    if (size != box.size()) {
      const Size offset = anchor_offset(layer.alignment, box.size(), size);
      box = WorldBox::at({box.left + offset.width, box.top + offset.height}, size);
    }
    if (hexagonal && cell.flips() & (turn_60 | turn_120)) {
      const Size margin = turning_margin(size, cell.flips());
      box = {box.left - margin.width, box.top - margin.height, box.right + margin.width, box.bottom + margin.height};
    }
    if (!intersection(box, area).empty()) visit(Sprite{&tileset, cell, position, box});
  });
}

// The part of the world that a picture of the map shows. As in Tiled, that of an infinite map is whole blocks of
// 16 x 16 cells.
WorldBox picture_extent(const Map& map);

}  // namespace tilewright
