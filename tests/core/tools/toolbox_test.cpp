#include <gmock/gmock.h>

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/diff.hpp"
#include "core/model/tile_numbers.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

TEST(Brush, AFastDragLeavesAnUnbrokenLine) {
  Painter painter(Picture{"............"});
  painter.tile(7);
  painter.drag({{0, 0}, {11, 0}});
  EXPECT_EQ(painter.picture(), Picture{"777777777777"});
}

TEST(Brush, ADragThatReturnsOverItselfIsUndoneWhole) {
  Painter painter(Picture{"12"});
  painter.drag({{0, 0}, {1, 0}, {0, 0}});
  EXPECT_EQ(painter.picture(), Picture{"00"});
  painter.document.undo();
  EXPECT_EQ(painter.picture(), Picture{"12"});
  EXPECT_EQ(painter.document.undo_label(), nullptr);
}

TEST(Brush, ADragThatStartsOnItsOwnTileIsUndoneWhole) {
  Painter painter(Picture{"012"});
  painter.drag({{0, 0}, {1, 0}, {2, 0}});
  EXPECT_EQ(painter.picture(), Picture{"000"});
  painter.document.undo();
  EXPECT_EQ(painter.picture(), Picture{"012"});
}

TEST(Brush, ABlockIsLaidEdgeToEdgeAndCutAtTheMapsEdge) {
  Painter painter(Picture{".....", ".....", "....."});
  painter.tile(1, {2, 2});
  painter.drag({{0, 0}, {4, 0}});
  EXPECT_EQ(painter.picture(), (Picture{"12121", "78787", "....."}));
}

TEST(Brush, ShiftClickDrawsFromTheLastCell) {
  Painter painter(Picture{"...", "...", "..."});
  painter.click({0, 0});
  painter.modifiers.shift = true;
  painter.click({2, 2});
  EXPECT_EQ(painter.picture(), (Picture{"0..", ".0.", "..0"}));
}

TEST(Eraser, EmptiesCells) {
  Painter painter(Picture{"123"});
  painter.tool("eraser");
  painter.drag({{1, 0}, {5, 0}});
  EXPECT_EQ(painter.picture(), Picture{"1.."});
}

TEST(Fill, CoversJoinedCellsWithThePattern) {
  Painter painter(Picture{"...5.", ".55..", "5...."});
  painter.tool("fill");
  painter.tile(1, {2, 1});
  painter.click({0, 0});
  EXPECT_EQ(painter.picture(), (Picture{"1215.", "155..", "5...."}));
}

TEST(Shapes, OnlyTheLastPositionOfTheDragCounts) {
  Painter painter(Picture{"....", "....", "...."});
  painter.tool("rectangle");
  painter.drag({{1, 1}, {3, 2}, {-4, 0}});
  painter.tool("line");
  painter.tile(2);
  painter.drag({{3, 0}, {0, 2}, {3, 2}});
  EXPECT_EQ(painter.picture(), (Picture{"00.2", "00.2", "...2"}));
}

TEST(Pick, TakesABlockFromTheMapWithoutMakingAStep) {
  Painter painter(Picture{"1.", "34", "99", "99"});
  painter.drag({{0, 0}, {1, 1}}, Button::secondary);
  EXPECT_EQ(painter.document.undo_label(), nullptr);
  painter.click({0, 2});
  EXPECT_EQ(painter.picture(), (Picture{"1.", "34", "19", "34"}));
}

TEST(Pick, LooksBelowWhereTheActiveLayerIsEmptyAndReturnsToTheBrush) {
  Project project = project_from({"5."});
  add_layer_from(project, "top", {".."});
  Painter painter(project);
  painter.tool("pick");
  painter.click({0, 0});
  painter.click({1, 0});
  EXPECT_EQ(painter.picture(), Picture{".5"});
}

TEST(Select, AddsAndSubtractsAndPaintingStaysInside) {
  Painter painter(Picture{"....."});
  painter.tool("select");
  painter.drag({{0, 0}, {2, 0}});
  painter.modifiers = {.shift = true};
  painter.click({4, 0});
  painter.modifiers = {.control = true};
  painter.click({1, 0});
  EXPECT_FALSE(painter.document.unsaved());
  painter.modifiers = {};
  painter.tool("brush");
  painter.drag({{0, 0}, {4, 0}});
  EXPECT_EQ(painter.picture(), Picture{"0.0.0"});
  EXPECT_THAT(error_from([&] { painter.click({1, 0}); }), HasSubstr("outside the selection"));
}

TEST(Gesture, UndoAToolKeyOrDeletingTheLayerCancelsItAndHistoryStaysWhole) {
  const std::vector<std::function<void(Painter&)>> interruptions{
      [](Painter& painter) { painter.document.undo(); }, [](Painter& painter) { painter.tool("eraser"); },
      [](Painter& painter) {
        painter.press({1, 0}, Button::secondary);
      },
      [](Painter& painter) {
        painter.document.apply("Delete", [](Snapshot& s) { remove_layer(s.project, s.active); });
        painter.move({3, 0});
        painter.document.undo();
      }};
  for (const auto& interrupt : interruptions) {
    Painter painter(Picture{"...."});
    painter.click({0, 0});
    painter.press({1, 0});
    painter.move({2, 0});
    interrupt(painter);
    painter.move({3, 0});
    painter.release();
    EXPECT_EQ(painter.picture(), Picture{"0..."});
    painter.document.undo();
    EXPECT_EQ(painter.picture(), Picture{"...."});
    EXPECT_EQ(painter.document.undo_label(), nullptr);
  }
}

TEST(Gesture, AClickThatPaintsNothingSaysWhy) {
  const auto reason = [](const std::function<void(Project&)>& change, CellPoint cell = {}) {
    Project project = project_from({".."});
    change(project);
    Painter painter(project);
    return error_from([&] { painter.click(cell); });
  };
  EXPECT_THAT(reason([](Project& p) { edit_layer(p, ground).locked = true; }), HasSubstr("\"ground\" is locked"));
  EXPECT_THAT(reason([](Project& p) { edit_layer(p, ground).style.visible = false; }), HasSubstr("is hidden"));
  EXPECT_THAT(reason([](Project& p) { remove_layer(p, ground); }), HasSubstr("no layer"));
  EXPECT_THAT(reason([](Project& p) { p = new_project(); }), HasSubstr("no tileset"));
  EXPECT_THAT(reason([](Project&) {}, {5, 5}), HasSubstr("outside the map"));
}

TEST(Gesture, PaintingFromASecondTilesetTouchesOnlyItsOwnCells) {
  Project project = project_from({"0"});
  resize_map(project, ground.map, {1024, 1024}, Anchor::top_left);
  edit_tiles(project, ground).cells.fill({0, 0, 1024, 1024}, Cell(0, 1));
  const TilesetId second = add_tileset(project, {.name = "second", .tile_count = 4});
  Painter painter(project);
  painter.toolbox.stamp = stamp_from_sheet(*find_tileset(project, second), {0, 0, 1, 1});
  painter.drag({{0, 500}, {1023, 500}});
  const LayerDiff change = diff(project, painter.document.project()).maps.at(0).layers.at(0);
  EXPECT_FALSE(change.look);
  EXPECT_THAT(change.cells, testing::ElementsAre(CellRect{0, 500, 1024, 501}));
  EXPECT_LT(bytes_beyond(painter.document.project(), project), 40 * sizeof(Chunk<Cell>));
}

TEST(Brush, ATilePastItsTilesetsEndKeepsItsMeaningOnAnotherLayer) {
  Project project = project_from({"12"});
  const TilesetId second = add_tileset(project, number_tileset({16, 16}, 100));
  paint(edit_tiles(project, ground), mask_of({1, 0, 2, 1}),
        stamp_from_sheet(*find_tileset(project, second), {0, 0, 1, 1}), {});
  const LayerRef upper = add_layer_from(project, "upper", {"1."});
  edit_tiles(project, upper).cells.set({0, 0}, Cell(0, 50));
  reserve_unknown_tiles(project, edit_tiles(project, upper));
  const auto saved = [](const Project& edited) {
    return Io().parse(Io().text(edited, "project")).maps[0]->layers[0].tiles()->cells.at({0, 0});
  };

  Painter painter(project);
  painter.drag({{0, 0}}, Button::secondary);
  painter.document.activate(ground);
  painter.click({0, 0});
  EXPECT_EQ(saved(painter.document.project()), Cell(0, 50));
  merge_down(project, upper);
  EXPECT_EQ(saved(project), Cell(0, 50));
}

}  // namespace
}  // namespace tilewright
