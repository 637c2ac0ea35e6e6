#include <gmock/gmock.h>

#include "core/base/image_file.hpp"
#include "core/edit/tilesets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

class Sheets : public testing::Test {
 protected:
  Sheets() {
    write_image(folder / "art_tiles.png", flat_sheet({6, 6}));
    Tileset& tileset = project.tilesets[0].edit();
    tileset.image = folder / "art_tiles.png";
    tileset.tiles[9] = {.name = "wall", .properties = {{"solid", true}}};
  }

  TemporaryFolder folder;
  Project project = project_from({"z9.", "4z9"});
  Io io;
};

TEST_F(Sheets, PackingRenumbersTheUsedTilesWithTheirNamesAndExtrudesTheirEdges) {
  io.write(project, "project", folder / "out.json", {{"extrude", "2"}});
  const Project packed = io.read(folder / "out.json");
  EXPECT_EQ(picture_of(packed), (Picture{"21.", "021"}));
  EXPECT_EQ(packed.tilesets[0]->tiles, (std::map<int, Tile>{{1, project.tilesets[0]->tiles.at(9)}}));
  const Image sheet = read_image(folder / "out_tiles.png");
  ASSERT_EQ(sheet.size(), (Size{40, 40}));
  EXPECT_EQ((sheet[{19, 0}]), color_of_tile(4));
  EXPECT_EQ((sheet[{20, 0}]), color_of_tile(9));
  EXPECT_THAT(io.warnings, testing::IsEmpty());
}

TEST_F(Sheets, PackingKeepsThePictureWithFlipsAndTilesOfTwoSizes) {
  write_image(folder / "tall.png", flat_sheet({2, 4}));
  const TilesetId tall = add_tileset(project, tileset_for_sheet(folder / "tall.png", {32, 64}, {{16, 32}}));
  TileLayer& tiles = edit_tiles(project, ground);
  tiles.tilesets.push_back({tall});
  tiles.cells.set({1, 1}, Cell(1, 3, flip_vertical));
  EXPECT_EQ(io.write(project, "project", folder / "out.json", {{"pack", "true"}}).size(), 3);
  EXPECT_EQ(io.text(io.read(folder / "out.json"), "png"), io.text(project, "png"));
}

TEST_F(Sheets, PackingSkipsTheNumberThatMeansEmpty) {
  EXPECT_EQ(io.text(project, "csv", {{"pack", "true"}, {"empty", "0"}}), "3,2,0\n1,3,2\n");
  EXPECT_THAT(io.warnings, testing::ElementsAre(testing::HasSubstr("only when the output is a file")));
}

TEST_F(Sheets, TheProjectsOwnArtIsNeverReplaced) {
  const std::string before = read_file(folder / "art_tiles.png");
  EXPECT_THROW(io.write(project, "js", folder / "art.js", {{"pack", "true"}}), Error);
  EXPECT_THROW(io.write(project, "sheet", folder / "art_tiles.png"), Error);
  EXPECT_EQ(read_file(folder / "art_tiles.png"), before);
  EXPECT_FALSE(std::filesystem::exists(folder / "art.js"));
}

TEST_F(Sheets, TheNumberedSheetShowsEachTileOverItsNumberInTheProjectsNumbering) {
  io.write(project, "sheet", folder / "zero.png");
  project.numbering = {1, 0};
  io.write(project, "sheet", folder / "one.png");
  const Image zero = read_image(folder / "zero.png");
  const Image one = read_image(folder / "one.png");
  const auto label = [](const Image& sheet, int index) {
    return cropped(sheet, PixelRect::at({6 + 54 * index, 54}, {48, 22}));
  };
  EXPECT_EQ((zero[{6 + 54 * 2, 6 + 74}]), color_of_tile(8));
  EXPECT_TRUE(label(one, 2) == label(zero, 3));
  EXPECT_FALSE(label(one, 3) == label(zero, 3));
}

}  // namespace
}  // namespace tilewright
