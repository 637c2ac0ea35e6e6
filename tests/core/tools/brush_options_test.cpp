#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/space/regions.hpp"
#include "core/tools/ghost.hpp"
#include "core/tools/mirrors.hpp"
#include "tests/support/painter.hpp"
#include "tests/support/projections.hpp"

namespace tilewright {
namespace {

Project blank(int width, int height) { return project_from(Picture(height, std::string(width, '.'))); }

Painter painter_anyhow() {
  Project project = blank(48, any(47, 48));
  lay_out_anyhow(edit_map(project, ground.map));
  return Painter(project);
}

TEST(Ellipse, IsFilledOrOutlined) {
  Painter painter(blank(11, 5));
  painter.tool("ellipse");
  painter.drag({{0, 0}, {4, 4}});
  painter.toolbox.options.outlined = true;
  painter.drag({{10, 4}, {6, 0}});
  EXPECT_EQ(painter.picture(), (Picture{".000...000.", "00000.0...0", "00000.0...0", "00000.0...0", ".000...000."}));
}

RC_GTEST_PROP(ToolsOnEachProjection, AnOutlineReachesTheDragsSidesAndHoldsAFill, ()) {
  Painter painter = painter_anyhow();
  const CellRect area = CellRect::at({any(1, 20), any(1, 20)}, {any(12, 25), any(12, 25)});
  painter.tool(any(0, 1) ? "ellipse" : "rectangle");
  painter.toolbox.options = {.size = any(1, 2), .outlined = true};
  painter.drag({area.origin(), {area.right - 1, area.bottom - 1}});
  RC_ASSERT(used_area(painter.cells()) == area);
  const Map& map = painter.document.map();
  RC_ASSERT(painter.cells().at(area.centre()).empty());
  RC_ASSERT(area.contains(used_area(flood_region(painter.cells(), map.bounds, area.centre(), Stagger(map.geometry)))));
}

RC_GTEST_PROP(ToolsOnEachProjection, ARoundBrushOfSizeThreeCoversACellAndItsNeighbours, ()) {
  Painter painter = painter_anyhow();
  painter.toolbox.options = {.size = 3, .round = true};
  const CellPoint cell{any(30, 33), any(30, 33)};
  painter.click(cell);
  const Stagger stagger(painter.document.map().geometry);
  RC_ASSERT(count_values(painter.cells()) == std::ssize(stagger.side_steps()) + 1);
  for (const HalfPoint step : stagger.side_steps()) RC_ASSERT(!painter.cells().at(stagger.stepped(cell, step)).empty());
}

RC_GTEST_PROP(ToolsOnEachProjection, TheGhostIsWhatAClickPaints, ()) {
  Painter painter = painter_anyhow();
  painter.tool(std::array{"brush", "line", "fill"}[any(0, 2)]);
  painter.tile(0, {any(1, 3), any(1, 3)});
  painter.toolbox.options = {.size = any(1, 4),
                             .laying = static_cast<Laying>(any(0, 2)),
                             .mirror_x = any(0, 1) == 1,
                             .mirror_y = any(0, 1) == 1};
  const CellPoint cell{any(0, 46), any(0, 46)};
  const Ghost ghost = ghost_of_click(painter.document.shown(), painter.toolbox, cell);
  painter.click(cell);
  RC_ASSERT(!ghost.tiles.empty());
  RC_ASSERT(cropped(ghost.tiles.cells, CellRect::at({}, ghost.tiles.size), ghost.corner) == painter.cells());
}

RC_GTEST_PROP(ToolsOnEachProjection, MirroredTilesLieEitherSideOfTheAxisThatIsShown, ()) {
  Painter painter = painter_anyhow();
  (any(0, 1) ? painter.toolbox.options.mirror_x : painter.toolbox.options.mirror_y) = true;
  painter.click({any(10, 15), any(17, 20)});
  const Projection projection(painter.document.map());
  RC_ASSERT(count_values(painter.cells()) == 2);
  const Segment axis = Mirrors(painter.document.shown(), painter.toolbox.options).axes(projection, {0, 0, 9, 9}).at(0);
  const WorldPoint way = axis.to - axis.from;
  double sides = 0;
  for_each_value(painter.cells(), [&](CellPoint at, Cell) {
    const WorldPoint away = projection.centre(at) - axis.from;
    sides += away.x * way.y - away.y * way.x;
  });
  RC_ASSERT(std::abs(sides) < 1e-3);
  painter.tool("eraser");
  for_each_value(Grid(painter.cells()), [&](CellPoint at, Cell cell) {
    if (cell.flips() != 0) painter.click(at);
  });
  RC_ASSERT(painter.cells().empty());
}

TEST(RandomBrush, FollowsTheWeightsAndHoldsStillDuringADrag) {
  Project project = blank(60, 60);
  edit_tileset(project, TilesetId{1}).tiles = {{0, {.weight = 3}}, {2, {.weight = 0}}};
  Painter painter(project);
  painter.tile(0, {3, 1});
  painter.toolbox.options.laying = Laying::random;
  painter.tool("rectangle");
  painter.press({0, 0});
  painter.move({9, 9});
  const Grid<Cell> early = painter.cells();
  painter.move({59, 59});
  painter.release();
  EXPECT_EQ(cropped(painter.cells(), {0, 0, 10, 10}), early);
  std::array<int, 3> counts{};
  for_each_value(painter.cells(), [&](CellPoint, Cell cell) { ++counts.at(cell.index()); });
  EXPECT_NEAR(counts[0], 2700, 100);
  EXPECT_EQ(counts[1], 3600 - counts[0]);
}

TEST(Pattern, SeparateStrokesLineUp) {
  Painter painter(blank(6, 1));
  painter.tile(1, {3, 1});
  painter.toolbox.options.laying = Laying::pattern;
  painter.click({4, 0});
  painter.drag({{1, 0}, {2, 0}});
  EXPECT_EQ(painter.picture(), Picture{".23.2."});
}

}  // namespace
}  // namespace tilewright
