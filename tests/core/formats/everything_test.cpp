#include "tests/support/everything.hpp"

#include <gmock/gmock.h>

#include "core/formats/arrays/syntax.hpp"
#include "core/formats/sheet/packing.hpp"
#include "core/tilewright.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Exports : testing::Test {
  TemporaryFolder folder;
  Project project = project_with_everything(folder.path());
  const Map& map = *project.maps[0];
  std::string values = tile_layers(map)[1]->name;
  Io io;
};

TEST_F(Exports, BareArraysAreOnlyTheirDeclarations) {
  const Options bare{{"bare", "true"}, {"layer", "ground"}};
  EXPECT_EQ(io.text(project, "c", bare), "static const int ground[2][3] = {\n  { 1,  5, -1},\n  { 2, -1,  5},\n};\n");
  EXPECT_THAT(io.text(project, "lua", bare), testing::StartsWith("local ground = {\n"));
  for (const Syntax& syntax : all_syntaxes()) {
    EXPECT_EQ(io.parse(io.text(project, syntax.name, bare)).maps[0]->layers[0].tiles()->cells,
              map.layers[0].tiles()->cells)
        << syntax.name;
  }
}

TEST_F(Exports, ValuesKeepTheirNumbersWhateverTheNumberingOfTiles) {
  EXPECT_EQ(io.text(project, "csv", {{"layer", values}, {"first", "10"}, {"empty", "1"}}), "0,1,0\n0,0,0\n");
}

TEST_F(Exports, TilesAndNamedValuesReadBackFromEveryLanguageAndObjectsAreNotTakenForLayers) {
  std::vector<std::string_view> formats{"arrays"};
  for (const Syntax& syntax : all_syntaxes()) formats.push_back(syntax.name);
  for (const std::string_view format : formats) {
    SCOPED_TRACE(format);
    const Project read = io.parse(io.text(project, format));
    ASSERT_EQ(read.maps[0]->layers.size(), 2);
    EXPECT_EQ(read.maps[0]->layers[0].tiles()->cells, map.layers[0].tiles()->cells);
    const Layer& layer = read.maps[0]->layers[1];
    EXPECT_TRUE(layer.tiles()->values);
    EXPECT_EQ(layer.tiles()->cells, tile_layers(map)[1]->tiles()->cells);
    EXPECT_EQ(tile_at(read, layer, {1, 0}).value_or(PlacedTile{}).name, "solid");
  }
}

TEST_F(Exports, JsonHoldsObjectsAnimationsAndCollisionShapes) {
  const std::string json = io.text(project, "arrays", {{"first", "1"}});
  EXPECT_THAT(json, HasSubstr(R"("tile": 6, "tileset")"));
  EXPECT_THAT(json, HasSubstr(R"("gold": 5)"));
  EXPECT_THAT(json, HasSubstr(R"({"tile": 8, "milliseconds": 250})"));
  EXPECT_THAT(json, HasSubstr(R"("6": [{"shape": "ellipse")"));
}

TEST_F(Exports, NamingAGroupChoosesWhatItHolds) {
  EXPECT_THAT(io.text(project, "js", {{"layer", "group"}}), AllOf(HasSubstr("spawn"), Not(HasSubstr("ground"))));
  EXPECT_THAT(io.text(project, "js", {{"layer", "ground"}}), Not(HasSubstr("objects")));
}

TEST_F(Exports, AFormatNamesTheLayersThatItLeavesOut) {
  io.write(project, "csv", folder / "level.csv");
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr(R"(leaves out "things", "sky")")));
}

TEST_F(Exports, FormatsWarnOfWhatTheyLoseInEveryOrientation) {
  for (std::size_t i = 0; i < orientation_names.size(); ++i) {
    edit_map(project, ground.map).geometry.orientation = static_cast<Orientation>(i);
    for (const std::string_view format : {"tile-map", "rectangles", "arrays", "rust", "bin"}) {
      io.warnings.clear();
      EXPECT_FALSE(io.write(project, format, folder / "level").empty());
      EXPECT_EQ(io.warnings.empty(), format == "rectangles" && i == 0) << format;
    }
  }
}

TEST_F(Exports, RectanglesCoverTheValuesOfAName) {
  EXPECT_THAT(io.text(project, "rectangles", {{"field", "solid"}}),
              HasSubstr(R"({"x": 1, "y": 0, "width": 1, "height": 1})"));
}

TEST_F(Exports, PackingFollowsObjectsFramesIconsAndStampsAndKeepsValues) {
  const Project packed = pack_tiles(project, folder / "tiles.png", 0, {}, io.images).project;
  // Tiles 1, 2, 5 and 7 become 0 to 3.
  const TileRef door{TilesetId{1}, 2};
  EXPECT_EQ(packed.tilesets[0]->tiles.at(2).animation[1].index, 3);
  EXPECT_EQ(packed.object_types[0].icon, door);
  EXPECT_EQ(objects_of(packed, *packed.maps[0], "chest").at(0).object->tile, door);
  EXPECT_EQ(packed.stamps[0]->layers[0].tiles()->cells.at({1, 0}), Cell(0, 2));
  EXPECT_EQ(tile_at(packed, layer_named(*packed.maps[0], values), {1, 0}).value_or(PlacedTile{}).name, "solid");
}

}  // namespace

}  // namespace tilewright
