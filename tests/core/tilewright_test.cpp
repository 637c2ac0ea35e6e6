#include "core/tilewright.hpp"

#include <gmock/gmock.h>

#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

TEST(Library, FindsTheTilesAtAPositionInTheProjectsNumbering) {
  Project project = project_from({"12", "3."});
  add_layer_from(project, "top", {".4", ".."});
  project.numbering = {1, 0};
  project.tilesets[0].edit().tiles[4] = {.name = "door", .properties = {{"solid", true}}};
  const TemporaryFolder folder;
  Io().write(project, "project", folder / "game.json");

  const Project loaded = load_project(folder / "game.json");
  const Map& map = *loaded.maps.front();
  const std::vector<PlacedTile> tiles = tiles_at(loaded, map, cell_at(map, {16, 15.9}));
  ASSERT_EQ(tiles.size(), 2);
  EXPECT_EQ(tiles[0].number, 3);
  EXPECT_EQ(tiles[1].name, "door");
  EXPECT_TRUE(is_true(*tiles[1].properties, "solid"));
  EXPECT_FALSE(tile_at(loaded, layer_named(map, "top"), {0, 0}));
  EXPECT_THAT(tiles_at(loaded, map, cell_at(map, {-0.5, 0})), testing::IsEmpty());
  EXPECT_THAT(collision_rectangles(loaded, map, {.field = "solid"}), testing::ElementsAre(CellRect{1, 0, 2, 1}));
  EXPECT_THAT(error_from([&] { layer_named(map, "roof"); }), testing::HasSubstr("\"ground\", \"top\""));
}

TEST(Library, WalksTheSpritesOfVisibleLayersThatReachIntoTheView) {
  Project project = project_from({"1.", "72"});
  edit_layer(project, add_layer_from(project, "hidden", {"33", "33"})).style.visible = false;
  Tileset& tileset = project.tilesets[0].edit();
  tileset.image = "/art/sheet.png";
  tileset.layout.tile = {16, 32};
  edit_tiles(project, ground).cells.set({0, 1}, Cell(0, 7, flip_horizontal));
  std::vector<VisibleSprite> sprites;
  for_each_visible_sprite(project, *project.maps[0], {0, 0, 16, 16},
                          [&](const VisibleSprite& sprite) { sprites.push_back(sprite); });
  ASSERT_EQ(sprites.size(), 2);
  EXPECT_EQ(*sprites[1].image, "/art/sheet.png");
  EXPECT_EQ(sprites[1].source, (PixelRect{16, 32, 32, 64}));
  EXPECT_EQ(sprites[1].destination, (WorldBox{0, 0, 16, 32}));
  EXPECT_EQ(sprites[1].flips, flip_horizontal);
}

TEST(Library, WalksObjectsAndImagesTooWithOffsetsParallaxAndAnimation) {
  const Project project = project_with_everything("/art");
  std::vector<VisibleSprite> sprites;
  for_each_visible_sprite(
      project, *project.maps[0], {0, 0, 32, 32}, [&](const VisibleSprite& sprite) { sprites.push_back(sprite); }, 150);
  ASSERT_EQ(sprites.size(), 3 + 1 + 4);
  EXPECT_EQ(sprites[3].object->type, "chest");
  EXPECT_EQ(sprites[3].destination, (WorldBox{26, 13, 42, 29}));
  EXPECT_EQ(sprites[3].blend, Blend::multiply);
  EXPECT_EQ(sprites[7].destination, (WorldBox{24, 0, 32, 8}));
}

}  // namespace
}  // namespace tilewright
