#include <gmock/gmock.h>

#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

TEST_F(EditorWindow, ABlockOfThePaletteBecomesATerrainThatTheRectanglePaints) {
  open(project_from(Picture(5, "111111")));
  desktop.drag(tile(3), tile(17));
  desktop.keys("ctrl+shift+p");
  desktop.type("new terrain");
  desktop.keys("Return");
  desktop.type("rock");
  desktop.keys("Return");
  ASSERT_TRUE(desktop.title_becomes("*map.json - Tilewright"));
  desktop.keys("u");
  desktop.drag(cell(1, 1), cell(4, 3));
  desktop.find(color_of_tile(17), canvas_area);
  const Project saved = save();
  EXPECT_EQ(picture_of(saved), (Picture{"111111", "134451", "19aab1", "1fggh1", "111111"}));
  EXPECT_EQ(saved.tilesets[0]->terrain_sets.at(0).terrains.at(0).name, "rock");
}

TEST_F(EditorWindow, EscapeOffersToKeepTheMarksOfATerrainSet) {
  Project project = project_from({"11"});
  edit_tileset(project, TilesetId{1}).terrain_sets = {{.terrains = {{.name = "sand"}}}};
  open(project);
  desktop.keys("t ctrl+shift+p");
  desktop.type("edit terrain set");
  desktop.keys("Return");
  desktop.click(desktop.find(color_of_tile(14), {320, 70, 960, 400}).centre() + PixelPoint{12, 12});
  desktop.keys("Escape Return");
  EXPECT_EQ(save().tilesets[0]->terrain_sets.at(0).tiles.at(0).index, 14);
}

TEST_F(EditorWindow, AGeneratorPaintsWithTheBrushAsOneStep) {
  const Picture before(12, std::string(16, '1'));
  open(project_from(before));
  desktop.click(tile(7));
  desktop.keys("ctrl+shift+p");
  desktop.type("generate caves");
  desktop.keys("Return");
  desktop.find(color_of_tile(7), {520, 150, 1180, 600});
  desktop.keys("Return");
  EXPECT_EQ(picture_of(save()).front(), std::string(16, '7'));
  desktop.keys("ctrl+z");
  EXPECT_EQ(picture_of(save()), before);
}

}  // namespace
}  // namespace tilewright
