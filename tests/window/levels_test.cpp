#include <gmock/gmock.h>

#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

const Picture field{"11111111", "11111111", "11111111", "11111111"};

// In the side panel's inspector.
constexpr PixelPoint second_field{1180, 421};

TEST_F(EditorWindow, AnObjectIsPlacedMovedAndNamedAndTypingIsOneStep) {
  open(project_from(field));
  desktop.keys("s");
  desktop.click(desktop.find(color_of_tile(3), {0, 200, 415, 600}).centre());
  desktop.click(cell(1, 1));
  desktop.keys("s");
  desktop.drag(cell(1, 1), cell(5, 2));
  desktop.click(second_field);
  desktop.type("door");
  // A click elsewhere, with the field still open, loses nothing.
  desktop.click(cell(5, 2));
  const auto only_object = [&] { return *find_object(*save().maps[0], ObjectId{1}).object; };
  const Object named = only_object();
  EXPECT_EQ(std::tuple(named.name, named.x, named.y), std::tuple("door", 80, 48));
  desktop.keys("ctrl+z");
  const Object unnamed = only_object();
  EXPECT_EQ(std::tuple(unnamed.name, unnamed.x), std::tuple("", 80));
}

TEST_F(EditorWindow, APropertyIsGivenToManyTilesFromThePalette) {
  open(project_from(field));
  desktop.drag(tile(0), tile(1));
  desktop.xdotool("keydown ctrl");
  desktop.click(tile(14));
  desktop.xdotool("keyup ctrl");
  desktop.click({1258, 515});
  desktop.type("solid");
  desktop.keys("Return");
  const Project saved = save();
  const auto solid = [](int index) {
    return testing::Pair(index, testing::Field(&Tile::properties, Properties{{"solid", true}}));
  };
  EXPECT_THAT(saved.tilesets[0]->tiles, testing::ElementsAre(solid(0), solid(1), solid(14)));
}

TEST_F(EditorWindow, ASecondMapIsAddedPaintedAndMovedInTheWorld) {
  open(project_from(field));
  desktop.keys("ctrl+shift+m");
  desktop.type("cave");
  desktop.keys("Return");
  desktop.click(tile(4));
  desktop.keys("f");
  desktop.click(canvas_area.centre());
  desktop.keys("shift+w");
  const PixelRect first = desktop.find(color_of_tile(1), canvas_area);
  desktop.drag(desktop.find(color_of_tile(4), canvas_area).centre(), first.centre() + PixelPoint{0, first.height()});
  const Project saved = save();
  EXPECT_EQ(saved.maps.at(1)->name, "cave");
  EXPECT_EQ(saved.maps.at(1)->position, (WorldPoint{0, 64}));
  EXPECT_EQ(picture_of(saved, {MapId{2}, ground.layer}), Picture(4, "44444444"));
}

}  // namespace
}  // namespace tilewright
