#include "core/tools/ghost.hpp"

#include "core/base/error.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/mirrors.hpp"
#include "core/tools/selected.hpp"
#include "core/tools/shapes.hpp"

namespace tilewright {

namespace {

// A terrain's tiles depend on their neighbours, so the click is tried on the map as it is.
Ghost terrain_ghost(const Snapshot& snapshot, const Tool& tool, const Stroke& stroke, bool slow) {
  Ghost ghost;
  try {
    Snapshot after = snapshot;
    Stamp unused;
    tool.ink->apply(after, (slow ? freehand_shape : *tool.shape).region(snapshot, stroke), stroke, unused);
    const Grid<Cell>& was = find_layer(snapshot.project, snapshot.active)->tiles()->cells;
    const TileLayer& now = *find_layer(after.project, after.active)->tiles();
    was.for_each_unshared_chunk(now.cells, [&](CellPoint origin, const Chunk<Cell>* a, const Chunk<Cell>* b) {
      ghost.cells.edit_chunk(origin, [&](Chunk<std::uint8_t>& changed) {
        for (std::size_t i = 0; i < changed.cells.size(); ++i)
          changed.cells[i] = (a ? a->cells[i] : Cell{}) != (b ? b->cells[i] : Cell{}) ? 1 : 0;
      });
    });
    ghost.tiles = stamp_from_layer(now, ghost.cells, stroke.stagger);
    ghost.corner = used_area(ghost.cells).origin();
  } catch (const Error&) {
    ghost = {};  // The click itself says why it paints nothing.
  }
  if (!ghost.cells.empty()) return ghost;
  const CellPoint back = stroke.on_corners && !stroke.stagger.active() ? CellPoint{1, 1} : CellPoint{};
  const Map map = snapshot.grid();
  return {mask_of(intersection(cells_between(stroke.start - back, stroke.start), paintable_area(map)))};
}

}  // namespace

Ghost ghost_of_click(const Snapshot& snapshot, const Toolbox& toolbox, CellPoint cell) {
  constexpr int quick_cells = 256 * 256;
  const Map map = snapshot.grid();
  const Tool& tool = toolbox.tool();
  const Stroke stroke = toolbox.stroke_at(snapshot, cell);
  const CellRect one = CellRect::at(cell, {1, 1});
  const bool slow = !tool.shape->follows && enclosing(map.bounds, one).size().area() > quick_cells;
  if (stroke.options.terrain) return terrain_ghost(snapshot, tool, stroke, slow);
  const Mask region = slow ? mask_of(intersection(one, paintable_area(map))) : tool.shape->region(snapshot, stroke);
  if (!paints(tool)) return {region};
  if (stroke.footprint.area() > quick_cells) return {region, toolbox.stamp, stroke.origin()};
  Ghost ghost{Mirrors(snapshot, stroke.options).with_images(region)};
  if (tool.ink == &erase_ink || region.empty()) return ghost;
  Snapshot blank = snapshot;
  for (Layer* layer : all_layers(edit_map(blank.project, map.id))) {
    if (layer->tiles()) layer->tiles()->cells = {};
  }
  Stamp stamp = toolbox.stamp;
  try {
    tool.ink->apply(blank, region, stroke, stamp);
  } catch (const Error&) {
    return ghost;  // The click itself says why it paints nothing.
  }
  ghost.tiles = stamp_of_cells(blank, ghost.cells, !stamp.layers.empty());
  ghost.corner = used_area(ghost.cells).origin();
  return ghost;
}

}  // namespace tilewright
