#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

TEST(TileMap, RunsAreReadAndWrittenAcrossRowEnds) {
  const Project project = Io().parse(R"({"layers": [{"name": "a", "width": 3, "data": [4,1,1,-1,1,2]}]})");
  EXPECT_EQ(picture_of(project), (Picture{"111", "1.2"}));
  EXPECT_EQ(without_spaces(Io().text(project, "tile-map")),
            R"({"tileSize":16,"layers":[{"name":"a","width":3,"data":[4,1,1,-1,1,2]}]})");
  EXPECT_THAT(without_spaces(Io().text(project, "tile-map", {{"rle", "false"}})), HasSubstr("[[1,1,1],[1,-1,2]]"));
}

TEST(TileMap, TheArticlesRunsComeOutNumberForNumber) {
  const Path path = shared_file("background/tile-map-component.txt");
  if (!std::filesystem::exists(path)) GTEST_SKIP();
  const std::string article = without_spaces(read_file(path));
  const auto list_from = [&](const std::string& start, const std::string& end) {
    const std::size_t at = article.find(start);
    return article.substr(at, article.find(end, at) + end.size() - at);
  };
  const Project rows =
      Io().parse(R"({"tileSize": 16, "layers": [{"data": )" + list_from("[[0,0,0,0,0,0", "]]") + "}]}");
  EXPECT_THAT(Io().text(rows, "tile-map", {{"rle", "true"}}), HasSubstr(list_from("[17,0", "]")));
  const Project runs = Io().parse(R"({"layers": [{"width": 4, "data": )" + list_from("[5,0", "]") + "}]}");
  EXPECT_EQ(picture_of(runs), (Picture{"0000", "0110", "0110", "0000"}));
}

TEST(TileMap, EveryOptionSurvivesATripThroughTheProjectFile) {
  const TemporaryFolder folder;
  write_image(folder / "tree.png", flat_sheet({1, 2}, {8, 8}));
  write_image(folder / "rock.png", flat_sheet({1, 1}, {8, 8}));
  const std::string original = R"({"tileSize": 8,
    "bounds": {"topLeft": {"x": -2, "y": 3}, "bottomRight": {"x": 0, "y": 4}}, "chunkSize": 4, "debug": {"showOrigin": true},
    "layers": [{"name": "a", "opacity": 0.5, "clip": true, "alignment": 7, "mine": [1], "tiles": [
      {"name": "tree", "solid": true, "drops": ["wood"], "imageName": "tree"},
      {"name": "rock", "imageName": "rock.png", "cost": 2}], "data": [[1,0]]}, {"name": "b", "data": [[-1,3]]}]})";
  write_file(folder / "in.json", original);
  Io io;
  const Project project = io.read(folder / "in.json");
  EXPECT_EQ(project.maps[0]->bounds, (CellRect{-2, 3, 0, 4}));
  EXPECT_EQ(project.maps[0]->layers[0].tiles()->alignment, Anchor::bottom);
  EXPECT_EQ(project.maps[0]->layers[1].tiles()->alignment, Anchor::centre);
  EXPECT_EQ(project.tilesets[0]->tiles.at(0).size, (Size{8, 16}));
  io.write(project, "project", folder / "project.json");
  EXPECT_EQ(io.write(io.read(folder / "project.json"), "tile-map", folder / "out.json").size(), 1);
  EXPECT_EQ(without_spaces(read_file(folder / "out.json")), without_spaces(original));
  EXPECT_THAT(io.warnings, testing::IsEmpty());
}

TEST(TileMap, ASheetBecomesAnImageForEachUsedTileAndKeepsItsNumbers) {
  const TemporaryFolder folder;
  write_image(folder / "sheet.png", flat_sheet({6, 6}));
  Project project = project_from({"27.", "992"});
  project.tilesets[0].edit().image = folder / "sheet.png";
  Io io;
  EXPECT_EQ(io.write(project, "tile-map", folder / "out.json").size(), 5);  // With the blank image.
  const Project back = io.read(folder / "out.json");
  EXPECT_EQ(picture_of(back), picture_of(project));
  EXPECT_EQ(io.text(back, "png"), io.text(project, "png"));
  EXPECT_THAT(io.warnings, testing::IsEmpty());
}

TEST(TileMap, ShortRowsArePaddedAndBadDataIsExplained) {
  EXPECT_EQ(picture_of(Io().parse(R"({"tileSize": 16, "layers": [{"data": [[1], [], [2, 3]]}]})")),
            (Picture{"1.", "..", "23"}));
  const auto error = [](const std::string& layer) {
    return error_from([&] { Io().parse(R"({"tileSize": 16, "layers": [{)" + layer + "}]}"); });
  };
  EXPECT_THAT(error(R"("width": 4, "data": [1000000000000, 1])"), HasSubstr("past the limit"));
  EXPECT_THAT(error(R"("width": 4, "data": [4, 1, 4])"), HasSubstr("no value"));
  EXPECT_THAT(error(R"("data": [4, 1])"), HasSubstr("needs a \"width\""));
  EXPECT_THAT(error(R"("data": [[-2]])"), HasSubstr("-2 is not a tile"));
}

}  // namespace
}  // namespace tilewright
