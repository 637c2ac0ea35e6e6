#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view project_text = R"({"levelPaths": ["."], "directoryDepth": 2, "anglesRadians": false,
  "layers": [{"name": "a", "exportID": "77", "gridSize": {"x": 16, "y": 16},
              "legend": {"0": "#00000000", "2": "#ff0000ff", "w": "#0000ffff"}}],
  "entities": [{"name": "bat", "size": {"x": 8, "y": 4}, "origin": {"x": 4, "y": 2}, "color": "#ff0000ff", "values": [
    {"name": "mood", "definition": "Enum", "choices": ["calm", "wild"], "defaults": 0},
    {"name": "speed", "definition": "Float", "defaults": 1}]}],
  "tilesets": [{"label": "cave", "path": "cave.png", "tileWidth": 16, "tileHeight": 16},
               {"label": "gaps", "path": "cave.png", "tileWidth": 8, "tileHeight": 8, "tileSeparationX": 2}]})";

struct Ogmo : testing::Test {
  TemporaryFolder folder;
  Io io;

  Ogmo() {
    write_image(folder / "cave.png", flat_sheet({4, 2}));
    write_file(folder / "game.ogmo", project_text);
    std::filesystem::create_directory(folder / "levels");
  }

  // A level of 3 x 2 cells, whose one layer has these fields and stale counts of its cells.
  Project read(std::string_view fields, std::string_view name = "levels/one.json") {
    write_file(folder / name, fmt::format(R"({{"width": 48, "height": 32, "offsetX": 0, "offsetY": 0, "layers": [{{
      "name": "a", "_eid": "77", "gridCellWidth": 16, "gridCellHeight": 16, "gridCellsX": 4, "gridCellsY": 3,
      "tileset": "cave", {}}}]}})",
                                          fields));
    return io.read(folder / name);
  }
};

TEST_F(Ogmo, EveryWayOfStoringTilesGivesTheSameCells) {
  for (const char* fields :
       {R"("data": [1,2,3,4,-1,6])", R"("data2D": [[1,2,3],[4,-1,6]])", R"("arrayMode": 1, "data": [[1,2,3],[4,-1,6]])",
        R"("dataCoords": [[1,0],[2,0],[3,0],[0,1],[-1],[2,1]])",
        R"("dataCoords2D": [[[1,0],[2,0],[3,0]],[[0,1],[-1],[2,1]]])"}) {
    EXPECT_EQ(picture_of(read(fields)), (Picture{"123", "4.6"})) << fields;
  }
  EXPECT_THAT(io.warnings, testing::IsEmpty());
}

TEST_F(Ogmo, TileFlagsBecomeFlips) {
  const Project project = read(R"("data": [1,1,1,1,1,-1], "tileFlags": [4,2,1,0,0,7])");
  const Grid<Cell>& cells = project.maps[0]->layers[0].tiles()->cells;
  EXPECT_EQ(cells.at({0, 0}).flips(), flip_horizontal);
  EXPECT_EQ(cells.at({1, 0}).flips(), flip_vertical);
  EXPECT_EQ(cells.at({2, 0}).flips(), flip_diagonal);
  EXPECT_TRUE(cells.at({2, 1}).empty());
}

TEST_F(Ogmo, AGridsDigitsKeepTheirValuesAndItsLettersNameOthers) {
  for (const char* fields : {R"("grid": ["0","2","w","0","0","2"])", R"("grid2D": [["0","2","w"],["0","0","2"]])"}) {
    const Project project = read(fields);
    EXPECT_EQ(picture_of(project), (Picture{"02a", "002"}));
    EXPECT_EQ(project.tilesets[2]->tiles.at(9), (Tile{.name = "w", .color = Color{0, 0, 255}}));
  }
}

TEST_F(Ogmo, AShortRowEndsInEmptyCells) {
  EXPECT_EQ(picture_of(read(R"("grid2D": [["2"],["0","2"]])")), (Picture{"200", "020"}));
}

TEST_F(Ogmo, SeparationComesBeforeEachTile) {
  EXPECT_EQ(tile_source(*read(R"("data": [])").tilesets[1], 7).area, (PixelRect{12, 8, 20, 16}));
}

TEST_F(Ogmo, EntitiesTurnAboutTheirOriginAndKeepTheirValues) {
  const Project project = read(R"("entities": [{"name": "bat", "x": 20, "y": 10, "rotation": 90,
    "values": {"mood": "wild", "speed": 3}, "nodes": [{"x": 1, "y": 2}]}])");
  const Object& bat = *project.maps[0]->layers[0].objects()->objects.begin();
  EXPECT_NEAR(bat.x, 22, 1e-9);
  EXPECT_NEAR(bat.y, 6, 1e-9);
  const Properties wanted{{"mood", EnumValue{"bat mood", "wild"}},
                          {"nodes", ListValue{{ClassValue{"Point", {{"x", 1.0}, {"y", 2.0}}}}}},
                          {"speed", 3.0}};
  EXPECT_TRUE(bat.properties == wanted);
}

TEST_F(Ogmo, ADecalIsAPictureAroundItsPlace) {
  const Project project =
      read(R"("folder": ".", "decals": [{"x": 40, "y": 20, "scaleX": -0.5, "texture": "cave.png"}])");
  const Object& decal = *project.maps[0]->layers[0].objects()->objects.begin();
  EXPECT_EQ(decal.position(), (ObjectPoint{24, 4}));
  EXPECT_EQ(decal.width, 32);
  EXPECT_EQ(decal.flips, flip_horizontal);
  EXPECT_THAT(io.warnings, testing::IsEmpty());
}

TEST_F(Ogmo, AProjectOpensItsLevelsAndNamesThoseThatAreDamaged) {
  read(R"("data": [1,2,3,4,5,6])");
  read(R"("data": [1,2,3,4,5,6])", "two.json");
  EXPECT_THAT(error_from([&] { read(R"("data": [1,2,3,4,5,6,7])", "bad.json"); }), HasSubstr("past the layer's 3 x 2"));
  write_file(folder / "package.json", "{}");
  const Project project = io.read(folder / "game.ogmo");
  ASSERT_EQ(project.maps.size(), 2);
  EXPECT_EQ(project.maps[1]->name, "two");
  EXPECT_GE(project.maps[1]->position.x, 48);
  EXPECT_THAT(io.warnings, testing::ElementsAre(HasSubstr("bad.json")));
}

TEST_F(Ogmo, ALevelWithoutItsProjectLosesNoCell) {
  std::filesystem::remove(folder / "game.ogmo");
  EXPECT_EQ(picture_of(read(R"("data": [1,2,3,4,-1,6])")), (Picture{"123", "4.6"}));
  EXPECT_THAT(io.warnings, Contains(HasSubstr(".ogmo project was not found")));
}

}  // namespace
}  // namespace tilewright
