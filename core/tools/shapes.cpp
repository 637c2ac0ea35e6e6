#include "core/tools/shapes.hpp"

#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/space/regions.hpp"

namespace tilewright {
namespace {

const Map& map_of(const Snapshot& snapshot) { return *find_map(snapshot.project, snapshot.active.map); }

// Only on an infinite map can a shape be larger than the largest finite one.
CellRect checked(const CellRect& area) {
  if (!area.empty() && area.size().area() > limits::map_cells) {
    throw Error("That spans {} x {} cells, which is past the limit of {} at once.", area.width(), area.height(),
                limits::map_cells);
  }
  return area;
}

Mask trail(const Snapshot& snapshot, const Stroke& stroke, CellPoint from, CellPoint to) {
  const Tiling tiling = stroke.tiling();
  const CellRect limit = paintable_area(map_of(snapshot));
  Mask region;
  std::optional<CellPoint> last;
  for (const CellPoint cell : line_cells(from, to, stroke.stagger)) {
    const CellPoint corner = tiling.place_of(cell).corner;
    if (std::exchange(last, corner) != corner) tiling.cover(region, corner, limit);
  }
  return region;
}

// The end nearest to the pointer of a line that runs straight through sides of cells, or through diamonds' corners.
CellPoint straight_end(const Stroke& stroke) {
  const Stagger& stagger = stroke.stagger;
  std::vector<HalfPoint> directions = stagger.side_steps();
  if (!stagger.hexagonal()) directions.insert(directions.end(), {{2, 0}, {0, 2}});
  const double x_weight = stagger.hexagonal() && stagger.shifts_columns() ? 3 : 1;
  const double y_weight = stagger.hexagonal() && !stagger.shifts_columns() ? 3 : 1;
  const auto dot = [&](HalfPoint a, HalfPoint b) { return x_weight * a.x * b.x + y_weight * a.y * b.y; };
  const HalfPoint reach = stagger.to_half(stroke.current) - stagger.to_half(stroke.start);
  const HalfPoint best = std::ranges::max(
      directions, {}, [&](HalfPoint way) { return std::abs(dot(reach, way)) / std::sqrt(dot(way, way)); });
  const int steps = static_cast<int>(std::lround(dot(reach, best) / dot(best, best)));
  return stagger.stepped(stroke.start, {best.x * steps, best.y * steps});
}

CellPoint on_diagonal(CellPoint reach) {
  const int side = std::max(std::abs(reach.x), std::abs(reach.y));
  return {reach.x < 0 ? -side : side, reach.y < 0 ? -side : side};
}

Mask freehand(const Snapshot& snapshot, const Stroke& stroke) {
  return trail(snapshot, stroke, stroke.previous, stroke.current);
}

Mask line(const Snapshot& snapshot, const Stroke& stroke) {
  if (stroke.held.shift && stroke.stagger.active()) return trail(snapshot, stroke, stroke.start, straight_end(stroke));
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
  return mask_of(checked(intersection(area, paintable_area(map_of(snapshot)))));
}

Mask flood(const Snapshot& snapshot, const Stroke& stroke) {
  const Layer* layer = find_layer(snapshot.project, snapshot.active);
  const Map& map = map_of(snapshot);
  if (!layer || !layer->tiles() || !paintable_area(map).contains(stroke.start)) return {};
  const Grid<Cell>& cells = layer->tiles()->cells;
  // The empty plane of an infinite map ends at the rectangle around the map's contents and the click.
  const CellRect area = enclosing(map.bounds, CellRect::at(stroke.start, {1, 1}));
  if (area.size().area() <= limits::map_cells || !cells.at(stroke.start).empty())
    return flood_region(cells, area, stroke.start, stroke.stagger);
  // Between far-apart islands, only a hole that ends nearby is filled.
  constexpr int nearby = 1024;
  const CellRect window = CellRect::at(stroke.start, {1, 1}).grown(nearby);
  Mask region = flood_region(cells, intersection(area, window), stroke.start, stroke.stagger);
  if (!window.grown(-1).contains(used_area(region))) checked(area);
  return region;
}

}  // namespace

const Shape freehand_shape{.region = freehand, .accumulates = true, .follows = true};
const Shape line_shape{.region = line, .accumulates = false, .follows = true};
const Shape rectangle_shape{.region = rectangle, .accumulates = false, .follows = true};
const Shape flood_shape{.region = flood, .accumulates = false, .follows = false};

}  // namespace tilewright
