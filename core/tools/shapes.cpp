#include "core/tools/shapes.hpp"

#include <cstdlib>

#include "core/space/regions.hpp"

namespace tilewright {
namespace {

const CellRect& bounds_of(const Snapshot& snapshot) { return find_map(snapshot.project, snapshot.active.map)->bounds; }

Mask trail(const Snapshot& snapshot, const Stroke& stroke, CellPoint from, CellPoint to) {
  const Size block = stroke.footprint;
  Mask region;
  CellRect last;
  for (const CellPoint cell : line_cells(from, to)) {
    const CellPoint offset = cell - stroke.origin();
    const CellPoint corner = cell - CellPoint{floor_mod(offset.x, block.width), floor_mod(offset.y, block.height)};
    const CellRect covered = intersection(CellRect::at(corner, block), bounds_of(snapshot));
    if (std::exchange(last, covered) != covered) region.fill(covered, 1);
  }
  return region;
}

CellPoint on_diagonal(CellPoint reach) {
  const int side = std::max(std::abs(reach.x), std::abs(reach.y));
  return {reach.x < 0 ? -side : side, reach.y < 0 ? -side : side};
}

Mask freehand(const Snapshot& snapshot, const Stroke& stroke) {
  return trail(snapshot, stroke, stroke.previous, stroke.current);
}

Mask line(const Snapshot& snapshot, const Stroke& stroke) {
  CellPoint reach = stroke.current - stroke.start;
  if (stroke.held.shift) {
    if (std::abs(reach.x) > 2 * std::abs(reach.y)) {
      reach.y = 0;
    } else if (std::abs(reach.y) > 2 * std::abs(reach.x)) {
      reach.x = 0;
    } else {
      reach = on_diagonal(reach);
    }
  }
  return trail(snapshot, stroke, stroke.start, stroke.start + reach);
}

Mask rectangle(const Snapshot& snapshot, const Stroke& stroke) {
  const CellPoint reach = stroke.current - stroke.start;
  const bool square = stroke.held.shift && !stroke.at_press.shift;
  const CellRect area = cells_between(stroke.start, stroke.start + (square ? on_diagonal(reach) : reach));
  return mask_of(intersection(area, bounds_of(snapshot)));
}

Mask flood(const Snapshot& snapshot, const Stroke& stroke) {
  const Layer* layer = find_layer(snapshot.project, snapshot.active);
  if (!layer || !layer->tiles() || !bounds_of(snapshot).contains(stroke.start)) return {};
  return flood_region(layer->tiles()->cells, bounds_of(snapshot), stroke.start);
}

}  // namespace

const Shape freehand_shape{.region = freehand, .accumulates = true, .follows = true};
const Shape line_shape{.region = line, .accumulates = false, .follows = true};
const Shape rectangle_shape{.region = rectangle, .accumulates = false, .follows = true};
const Shape flood_shape{.region = flood, .accumulates = false, .follows = false};

}  // namespace tilewright
