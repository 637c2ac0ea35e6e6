#include <gmock/gmock.h>

#include "core/edit/layers.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/diff.hpp"
#include "core/model/tile_numbers.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

TEST(Sheet, ColumnsFollowMarginAndSpacingAndLeftOverPixelsArePointedOut) {
  const auto fit = [](int width, int tile, int margin, int spacing) {
    return fit_sheet({{tile, tile}, margin, spacing}, {width, tile + 2 * margin});
  };
  EXPECT_EQ(fit(256, 31, 1, 1).tiles, (Size{8, 1}));
  EXPECT_EQ(fit(356, 16, 0, 1).tiles, (Size{21, 1}));
  EXPECT_EQ(fit(160, 30, 0, 0).tiles, (Size{5, 1}));
  EXPECT_EQ(describe_left_over(fit(356, 16, 0, 1)), "");
  EXPECT_THAT(describe_left_over(fit(160, 30, 0, 0)), testing::HasSubstr("10 pixels on the right"));
}

TEST(TileNumbers, ASecondTilesetContinuesAfterTheFirstOnLayersThatUseBoth) {
  Project project = project_from({"1"});
  const TilesetId second = add_tileset(project, {.name = "second", .tile_count = 10});
  project.numbering = {.first = 1, .empty = 0};
  const TileLayer untouched;
  EXPECT_EQ(first_number(project, find_layer(project, ground)->tiles(), second), 37);
  EXPECT_EQ(first_number(project, &untouched, second), 1);

  edit_tiles(project, ground).tilesets.push_back({second});
  const TileNumbers numbers(project, *find_layer(project, ground)->tiles(), project.numbering);
  EXPECT_EQ(numbers.number(Cell(1, 4, flip_horizontal)), 41);
  EXPECT_EQ(numbers.number(Cell{}), 0);
  EXPECT_EQ(numbers.cell(41), Cell(1, 4));
  EXPECT_EQ(numbers.cell(36), Cell(0, 35));
  EXPECT_EQ(numbers.cell(-1), std::nullopt);
}

TEST(Diff, ListsOnlyWhatChanged) {
  Project before = project_from({"11", "11"});
  const LayerRef top = add_layer_from(before, "top", {"..", ".2"});
  EXPECT_TRUE(diff(before, Project(before)).maps.empty());

  Project after = before;
  edit_tiles(after, top).cells.set({0, 1}, Cell(0, 3));
  const MapDiff painted = diff(before, after).maps.at(0);
  ASSERT_EQ(painted.layers.size(), 1);
  EXPECT_EQ(painted.layers[0].layer, top.layer);
  EXPECT_FALSE(painted.look || painted.layers[0].look);
  EXPECT_THAT(painted.layers[0].cells, testing::ElementsAre(CellRect{0, 1, 1, 2}));

  after = before;
  move_layer(after, top, 0);
  EXPECT_TRUE(diff(before, after).maps.at(0).look);
  remove_layer(after, top);
  EXPECT_EQ(diff(before, after).maps.at(0).layers.at(0).change, Change::removed);
}

}  // namespace
}  // namespace tilewright
