#include "tests/support/projections.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/edit/maps.hpp"
#include "core/edit/stamp_turns.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

Painter painter_on(const Picture& rows, const MapGeometry& geometry) {
  Project project = project_from(rows);
  apply_settings(edit_map(project, ground.map), {"level", {32, 16}, geometry});
  return Painter(project);
}

Painter any_painter(int side) {
  Project project = project_from(Picture(side, std::string(side, '.')));
  lay_out_anyhow(edit_map(project, ground.map));
  return Painter(project);
}

// Each tile of a layer with where it lies in the world, as seen from the first of them.
std::set<std::tuple<int, double, double>> shape_of(const Map& map) {
  const Projection projection(map);
  std::set<std::tuple<int, double, double>> placed;
  for_each_value(map.layers[0].tiles()->cells, [&](CellPoint at, Cell cell) {
    placed.emplace(cell.index(), projection.centre(at).x, projection.centre(at).y);
  });
  const auto [first, left, top] = *placed.begin();
  std::set<std::tuple<int, double, double>> shape;
  for (const auto& [index, x, y] : placed) shape.emplace(index, x - left, y - top);
  return shape;
}

RC_GTEST_PROP(ToolsOnEachProjection, EveryToolWorksOnTheCellsUnderThePointer, ()) {
  Painter painter = any_painter(5);
  painter.tile(1);
  painter.tool("fill");
  painter.click({any(0, 4), any(0, 4)});
  painter.tile(2);
  painter.tool("rectangle");
  painter.drag({{3, 2}, {1, 1}});
  painter.tool("eraser");
  painter.click({4, 3});
  painter.tile(3);
  painter.tool("line");
  painter.drag({{2, 3}, {2, 4}});
  painter.tool("pick");
  painter.click({2, 2});
  painter.tool("select");
  painter.drag({{0, 4}, {1, 4}});
  painter.tool("brush");
  painter.drag({{0, 3}, {0, 4}});
  RC_ASSERT(painter.picture() == (Picture{"11111", "12221", "12221", "1131.", "21311"}));
}

RC_GTEST_PROP(ToolsOnEachProjection, APickedBlockKeepsItsShapeWhereverItIsPut, ()) {
  Painter painter = any_painter(20);
  const Size block{any(1, 4), any(1, 4)};
  painter.tile(0, block);
  painter.click({any(5, 12), any(5, 12)});
  const auto shape = shape_of(painter.document.map());
  RC_ASSERT(shape == shape_of(stamp_as_map(painter.toolbox.stamp, painter.document.map())));
  const CellRect area = used_area(painter.cells());
  painter.drag({area.origin(), {area.right - 1, area.bottom - 1}}, Button::secondary);
  painter.document.undo();
  painter.click({any(5, 12), any(5, 12)});
  RC_ASSERT(shape_of(painter.document.map()) == shape);
}

RC_GTEST_PROP(ToolsOnEachProjection, StampsMirrorOnTheScreenAndTurnFullCircle, ()) {
  Painter painter = any_painter(2);
  const Map& map = painter.document.map();
  painter.tile(0, {any(1, 4), any(1, 4)});
  const Stamp stamp = painter.toolbox.stamp;
  const auto shape = [&](const Stamp& of) { return shape_of(stamp_as_map(of, map)); };
  Stamp round = stamp;
  for (int i = 0; i < (map.geometry.orientation == Orientation::hexagonal ? 6 : 4); ++i)
    round = turned(round, Turn::right, map);
  RC_ASSERT(shape(round) == shape(stamp));
  RC_ASSERT(!any_value(round.cells, [](Cell cell) { return cell.flips() != 0; }));
  RC_ASSERT(shape(turned(turned(stamp, Turn::right, map), Turn::left, map)) == shape(stamp));
  if (map.geometry.orientation == Orientation::oblique) return;
  const auto mirrored = shape(turned(stamp, Turn::mirror_x, map));
  for (const auto& [index, x, y] : shape(stamp)) RC_ASSERT(mirrored.contains({index, -x, y}));
}

RC_GTEST_PROP(ToolsOnEachProjection, ALargeSelectionTurnsAboutTheSamePointWithAHoleInIt, ()) {
  Map map;
  lay_out_anyhow(map);
  const auto turn = static_cast<Turn>(any(0, 3));
  const Mask whole = mask_of({-any(0, 1), 0, 32 + any(0, 1), 32});
  Mask holed = whole;
  holed.set({16, 16}, 0);
  RC_ASSERT(Turning(map, turn, whole).place({}) == Turning(map, turn, holed).place({}));
}

TEST(ToolsOnEachProjection, FillCrossesOnlySidesThatCellsReallyShare) {
  const auto filled = [](Orientation orientation) {
    Painter painter = painter_on({"..1.", "1.11", "11.1"}, {.orientation = orientation, .hex_side = 8});
    painter.tile(2);
    painter.tool("fill");
    painter.click({1, 1});
    return painter.picture();
  };
  EXPECT_EQ(filled(Orientation::isometric), (Picture{"221.", "1211", "11.1"}));
  EXPECT_EQ(filled(Orientation::staggered), (Picture{".21.", "1211", "1121"}));
  EXPECT_EQ(filled(Orientation::hexagonal), (Picture{"221.", "1211", "1121"}));
}

TEST(ToolsOnEachProjection, ShiftKeepsALineOfHexagonsStraight) {
  Painter painter =
      painter_on({"....", "....", "....", "...."}, {.orientation = Orientation::hexagonal, .hex_side = 8});
  painter.tool("line");
  painter.modifiers.shift = true;
  painter.drag({{0, 0}, {0, 3}});
  EXPECT_EQ(painter.picture(), (Picture{"0...", "0...", ".0..", ".0.."}));
}

TEST(ToolsOnEachProjection, ResizingByAnOddNumberOfRowsKeepsAStaggeredPicturesShape) {
  Project project = painter_on({"12", "34"}, {.orientation = Orientation::staggered}).document.project();
  const auto shape = shape_of(*project.maps[0]);
  resize_map(project, ground.map, {2, 3}, Anchor::bottom);
  EXPECT_EQ(shape_of(*project.maps[0]), shape);
}

RC_GTEST_PROP(InfiniteMaps, BoundsFollowTheContentsAndSavingChangesNothing, ()) {
  Map layout;
  lay_out_anyhow(layout);
  layout.geometry.infinite = true;
  Project project = project_from({"..", ".."});
  apply_settings(edit_map(project, ground.map), settings_of(layout));
  Painter painter(project);
  for (int step = 0; step < 8; ++step) {
    painter.tool(std::array{"brush", "eraser", "eraser", "line", "rectangle", "fill"}[any(0, 5)]);
    const CellRect bounds = painter.document.map().bounds;
    painter.drag({any(0, 1) ? bounds.origin() : CellPoint{any(-50, 50), any(-50, 50)}, {any(-50, 50), bounds.top}});
    const CellRect used = used_area(painter.cells());
    RC_ASSERT(painter.document.map().bounds == (used.empty() ? CellRect{0, 0, 2, 2} : used));
  }
  Io io;
  const Project opened = io.parse(io.text(painter.document.project(), "project"));
  RC_ASSERT(opened.maps[0]->geometry == painter.document.map().geometry);
  RC_ASSERT(picture_of(opened) == painter.picture());
}

TEST(InfiniteMaps, TilesEachSideOfTheOriginKeepTheirPlacesInEveryEncoding) {
  Painter painter = painter_on({"."}, {.infinite = true});
  for (const int x : {-17, -1, 0, 15, 16, 33}) painter.click({x, -2});
  for (const bool rle : {false, true}) {
    Project project = painter.document.project();
    set_rle(project, rle);
    Io io;
    const std::string text = io.text(project, "project");
    const Project opened = io.parse(text);
    EXPECT_EQ(find_layer(opened, ground)->tiles()->cells, painter.cells());
    EXPECT_EQ(io.text(opened, "project"), text);
    EXPECT_THAT(io.text(opened, "arrays"),
                testing::AllOf(HasSubstr("\"width\": 51"), HasSubstr("\"firstColumn\": -17")));
    EXPECT_THAT(io.text(opened, "python"), HasSubstr("FIRST_ROW = -2"));
  }
}

TEST(InfiniteMaps, FarApartIslandsMakeASmallFileAndCannotBeFloodedTogether) {
  Painter painter = painter_on({"111", "1.1", "111"}, {.infinite = true});
  painter.click({-30000, -30000});
  painter.click({30000, 30000});
  Io io;
  EXPECT_LT(io.text(painter.document.project(), "project").size(), 2000);
  EXPECT_THAT(error_from([&] { io.text(painter.document.project(), "js"); }), HasSubstr("limit"));
  EXPECT_THAT(error_from([&] { painter.click({40000, 0}); }), HasSubstr("limit"));
  painter.tool("fill");
  EXPECT_THAT(error_from([&] { painter.click({9, 9}); }), HasSubstr("limit"));
  painter.click({1, 1});
  EXPECT_EQ(count_values(painter.cells()), 11);
}

TEST(InfiniteMaps, BecomingFiniteKeepsEveryTile) {
  Painter painter = painter_on({"1..", "..."}, {.infinite = true});
  painter.click({-2, -1});
  Project project = painter.document.project();
  apply_settings(edit_map(project, ground.map), {"level"});
  EXPECT_EQ(picture_of(project), (Picture{"0....", "..1..", "....."}));
}

}  // namespace
}  // namespace tilewright
