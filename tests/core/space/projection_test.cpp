#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/base/hash.hpp"
#include "core/render/sprites.hpp"
#include "core/space/outlines.hpp"
#include "core/space/regions.hpp"
#include "tests/support/projections.hpp"

namespace tilewright {
namespace {

Map any_map() {
  Map map{.bounds = {-40, -40, 40, 40}};
  lay_out_anyhow(map);
  return map;
}

CellPoint any_cell() { return {any(-39, 38), any(-39, 38)}; }

RC_GTEST_PROP(Projection, TheCellAtAPointIsTheOneWhoseOutlineHoldsIt, ()) {
  const Projection projection(any_map());
  const WorldPoint point{any(-9000, 9000) / 8.0, any(-9000, 9000) / 8.0};
  const std::vector<WorldPoint> corners = projection.outline(projection.cell_at(point));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const WorldPoint side = corners[(i + 1) % corners.size()] - corners[i];
    RC_ASSERT(side.x * (point.y - corners[i].y) - side.y * (point.x - corners[i].x) >= -1e-6);
  }
  const WorldPoint back = projection.to_world(projection.to_object(point));
  RC_ASSERT(std::hypot(back.x - point.x, back.y - point.y) < 1e-6);
  RC_ASSERT(projection.snapped(corners[1] + WorldPoint{0.01, -0.01}) == corners[1]);
}

RC_GTEST_PROP(Projection, NeighboursShareTheSideBetweenThem, ()) {
  const Projection projection(any_map());
  const CellPoint cell = any_cell();
  const std::vector<WorldPoint> corners = projection.outline(cell);
  const std::vector<HalfPoint> steps = projection.stagger().side_steps();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::vector<WorldPoint> other = projection.outline(projection.stagger().stepped(cell, steps[i]));
    RC_ASSERT(other[(i + steps.size() / 2) % steps.size()] == corners[(i + 1) % steps.size()]);
  }
}

RC_GTEST_PROP(Projection, ALineHasNoGap, ()) {
  const Projection projection(any_map());
  const CellPoint to = any_cell();
  const std::vector<CellPoint> cells = line_cells(any_cell(), to, projection.stagger());
  RC_ASSERT(cells.back() == to);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const std::vector<WorldPoint> before = projection.outline(cells[i - 1]);
    const auto shared = std::ranges::count_if(
        projection.outline(cells[i]), [&](WorldPoint corner) { return std::ranges::count(before, corner) > 0; });
    RC_ASSERT(cells[i] != cells[i - 1] && shared >= (projection.stagger().hexagonal() ? 2 : 1));
  }
}

RC_GTEST_PROP(Projection, AFloodReachesWhatWalkingFromSideToSideDoes, ()) {
  const Map map = any_map();
  const Projection projection(map);
  const int seed = any(0, 1000);
  const auto walls = static_cast<unsigned>(any(0, 5));
  Grid<Cell> cells;
  for (int i = 0; i < 80 * 80; ++i) {
    if (scramble(i, seed) % 10 < walls) cells.set({i % 80 - 40, i / 80 - 40}, Cell(0, 1));
  }
  const CellPoint start = any_cell();
  const std::vector<HalfPoint> steps = projection.stagger().side_steps();
  Mask walked = mask_of(CellRect::at(start, {1, 1}));
  std::size_t edges = 0;
  for (std::vector waiting{start}; !waiting.empty();) {
    const CellPoint cell = waiting.back();
    waiting.pop_back();
    for (const HalfPoint step : steps) {
      const CellPoint next = projection.stagger().stepped(cell, step);
      if (!map.bounds.contains(next) || cells.at(next) != cells.at(start)) {
        ++edges;
      } else if (!walked.at(next)) {
        walked.set(next, 1);
        waiting.push_back(next);
      }
    }
  }
  RC_ASSERT(flood_region(cells, map.bounds, start, projection.stagger()) == walked);
  if (projection.stagger().active()) RC_ASSERT(outline_of(walked, projection).size() == edges);
}

TEST(Projection, PicturesHaveTheSizesThatTiledGives) {
  const auto size = [](CellRect cells, Size tile, MapGeometry geometry) {
    return picture_extent({.bounds = cells, .tile = tile, .geometry = geometry}).size();
  };
  EXPECT_EQ(size({0, 0, 25, 25}, {64, 32}, {.orientation = Orientation::isometric}), (Size{1600, 800}));
  EXPECT_EQ(size({0, 0, 20, 20}, {14, 12}, {.orientation = Orientation::hexagonal, .hex_side = 6}), (Size{287, 183}));
  EXPECT_EQ(size({0, 0, 20, 20}, {60, 60},
                 {.orientation = Orientation::hexagonal, .stagger_axis = StaggerAxis::x, .hex_side = 30}),
            (Size{915, 1230}));
  EXPECT_EQ(size({0, 0, 4, 4}, {32, 32}, {.orientation = Orientation::oblique, .skew_x = 16, .skew_y = 8}),
            (Size{192, 160}));
  EXPECT_EQ(size({0, 0, 25, 50}, {64, 32}, {.orientation = Orientation::staggered, .infinite = true}),
            (Size{2080, 1040}));
}

TEST(Projection, IsometricObjectsCountACellsHeightAlongBothAxes) {
  const Projection projection(
      {.bounds = {0, 0, 4, 3}, .tile = {64, 32}, .geometry = {.orientation = Orientation::isometric}});
  EXPECT_EQ(projection.to_world(ObjectPoint{0, 0}), (WorldPoint{96, 0}));
  EXPECT_EQ(projection.to_world(ObjectPoint{48, 16}), projection.centre({1, 0}));
}

}  // namespace
}  // namespace tilewright
