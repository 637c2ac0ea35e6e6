#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <rapidcheck/gtest.h>

#include <limits>
#include <regex>

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/stamp.hpp"
#include "core/edit/tilesets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view documented = R"({
  "format": "tilewright", "version": 1,
  "tilesets": [{"name": "meadow", "image": "meadow.png", "tileWidth": 16, "tileHeight": 16, "columns": 16, "tileCount": 256}],
  "maps": [{
    "name": "level1", "width": 4, "height": 2, "tileWidth": 16, "tileHeight": 16,
    "layers": [
      {"name": "ground", "tilesets": ["meadow"], "data": [
        [7,7,7,7],
        [7,9,9,7]
      ]},
      {"name": "trees", "encoding": "rle", "data": [5,-1,2,30,1,-1]}
    ]
  }]
})";

std::string with(std::string_view from, std::string_view to) {
  std::string text(documented);
  return text.replace(text.find(from), from.size(), to);
}

json first_layer(const std::string& text) { return json::parse(text)["maps"][0]["layers"][0]; }

// Through a project file, in the other encoding.
json recoded(int width, int height, const json& data, bool to_rle) {
  const json layer{{"encoding", to_rle ? "plain" : "rle"}, {"data", data}};
  const json map{{"width", width}, {"height", height}, {"layers", {layer}}};
  Io io;
  const Project project = io.parse(json{{"maps", {map}}}.dump());
  return first_layer(io.text(project, "project", {{"rle", to_rle ? "true" : "false"}}))["data"];
}

TEST(ProjectFile, TheSmallestFormOpensAndSavesARowToALine) {
  Io io;
  const Project project = io.parse(std::string(documented));
  EXPECT_EQ(picture_of(project), (Picture{"7777", "7997"}));
  EXPECT_EQ(picture_of(project, {ground.map, LayerId{2}}), (Picture{"....", ".uu."}));
  const std::string saved = io.text(project, "project");
  EXPECT_THAT(saved, AllOf(HasSubstr(" [7,7,7,7],\n"), HasSubstr("[5,-1,2,30,1,-1]")));
  EXPECT_EQ(io.text(io.parse(saved), "project"), saved);
}

TEST(ProjectFile, AlwaysCountsFromZeroAndKeepsFlipsApart) {
  Project project = project_from({"123", "45."});
  project.numbering = {1, 0};
  edit_tiles(project, ground).cells.set({0, 1}, Cell(0, 4, flip_horizontal | flip_diagonal));
  Io io;
  const std::string saved = io.text(project, "project");
  EXPECT_EQ(first_layer(saved)["data"], json({{1, 2, 3}, {4, 5, -1}}));
  EXPECT_EQ(first_layer(saved)["flips"], json({{0, 0, 0}, {5, 0, 0}}));
  EXPECT_EQ(io.parse(saved), project);
}

RC_GTEST_PROP(Rle, ReadsBackTheSameWithRunsAsLongAsPossible, ()) {
  const int width = *rc::gen::inRange(1, 70);
  const int height = *rc::gen::inRange(1, 40);
  std::vector<int> cells;
  while (std::ssize(cells) < width * height)
    cells.insert(cells.end(), *rc::gen::inRange(1, 200), *rc::gen::inRange(-1, 3));
  cells.resize(static_cast<std::size_t>(width) * height);
  const json runs = recoded(width, height, cells, true);
  for (std::size_t i = 3; i < runs.size(); i += 2) RC_ASSERT(runs[i] != runs[i - 2]);
  std::vector<int> back;
  for (const json& row : recoded(width, height, runs, false)) back.insert(back.end(), row.begin(), row.end());
  RC_ASSERT(back == cells);
}

TEST(Rle, RunsCrossRowEnds) { EXPECT_EQ(recoded(3, 2, {{4, 2, 2}, {2, 2, -1}}, true), json({1, 4, 4, 2, 1, -1})); }

TEST(Rle, TheArticlesExamplesComeOutNumberForNumber) {
  const Path path = shared_file("background/tile-map-component.txt");
  if (!exists(path)) GTEST_SKIP() << "needs " << path;
  const std::string article = read_file(path);
  const auto between = [&](std::string_view opening, std::string_view closing) {
    const std::size_t start = article.find('[', article.find(opening));
    std::string part = article.substr(start, article.find(closing, start) + closing.size() - start);
    std::erase(part, '/');
    return json::parse(part);
  };
  const json small_runs = between("width: 4,", "]");
  const json small_rows = between("decompressed into:", "// ]");
  EXPECT_EQ(recoded(4, 4, small_runs, false), small_rows);
  EXPECT_EQ(recoded(4, 4, small_rows, true), small_runs);
  EXPECT_EQ(recoded(16, 16, between("node encode-rle", "]]"), true), between("dump the result", "]"));
}

TEST(ProjectFile, KeepsFieldsThatItDoesNotKnow) {
  json file = json::parse(documented);
  const json extra{{"data", {1.5, "x", {{"data", {2}}}}}, {"n", 0.1}};
  const auto holders = [](json& root) {
    return std::array{&root, &root["tilesets"][0], &root["maps"][0], &root["maps"][0]["layers"][1]};
  };
  for (json* holder : holders(file)) (*holder)["mine"] = extra;
  Io io;
  json saved = json::parse(io.text(io.parse(file.dump()), "project"));
  for (json* holder : holders(saved)) EXPECT_EQ((*holder)["mine"], extra);
}

TEST(ProjectFile, ReadsAsOtherEditorsSaveIt) {
  Io io;
  const Project clean = io.parse(std::string(documented));
  std::string utf16 = "\xFF\xFE";
  for (const char c : documented) utf16 += {c, '\0'};
  EXPECT_EQ(io.parse(utf16), clean);
  EXPECT_EQ(io.parse("\xEF\xBB\xBF" + std::regex_replace(std::string(documented), std::regex("\n"), "\r\n")), clean);
  EXPECT_EQ(io.parse(with("[7,9,9,7]", "[ 7.0 , 9,\t9, 7 ]")), clean);
  EXPECT_EQ(io.parse(with("\"rle\"", "\"RLE\"")), clean);
}

TEST(ProjectFile, BadInputIsRefusedWithThePlaceAndTheCause) {
  const auto error = [](const std::string& text) { return error_from([&] { Io().parse(text); }); };
  EXPECT_THAT(error(with("\"version\": 1", "\"version\": 2")), HasSubstr("version 2, and this Tilewright reads up to"));
  EXPECT_THAT(error(with("[7,9,9,7]", "[7,9,9]")),
              AllOf(HasSubstr("maps[0].layers[0].data: line 9"), HasSubstr("3 cells")));
  EXPECT_THAT(error(with("[7,9,9,7]", "[7,9,x,7]")), HasSubstr("line 9, column 14: expected a whole number"));
  EXPECT_THAT(error(with("[7,9,9,7]", "[7,9,-2,7]")), HasSubstr("-2 is not a tile"));
  EXPECT_THAT(error(with("\"trees\",", "\"trees\"")), HasSubstr("line 11"));
  EXPECT_THAT(error(with("1,-1]", "1]")), HasSubstr("a count but no value"));
  EXPECT_THAT(error(with("[\"meadow\"]", "[\"medow\"]")), HasSubstr("no tileset \"medow\""));
  EXPECT_THAT(error(with("\"width\": 4", "\"width\": \"4\"")), HasSubstr("maps[0].width: expected a whole number"));
  for (std::size_t length = 30; length < documented.size(); ++length) {
    EXPECT_THAT(error(std::string(documented.substr(0, length))), HasSubstr("line ")) << length;
  }
}

TEST(ProjectFile, WithATitleAboveItIsNotTakenForArrays) {
  Io io;
  for (const char* format : {"project", "tmj", "tmx"}) {
    const std::string text = io.text(project_from({"12", "34"}), format);
    for (const char* above : {"// My level\r\n", "```json\n", "Level 1\n"})
      EXPECT_THAT(error_from([&] { io.parse(above + text); }), testing::ContainsRegex("^line 2, .* no other text"));
  }
  EXPECT_EQ(io.parse("int[,] level =\n{\n{1, 2},\n{3, 4}\n};").maps[0]->bounds.width(), 2);
}

TEST(ProjectFile, HugeClaimsAreRefusedByNamingTheLimit) {
  const auto error = [](const std::string& text) { return error_from([&] { Io().parse(text); }); };
  EXPECT_THAT(error(with("\"width\": 4, \"height\": 2", "\"width\": 1000000, \"height\": 1000000")),
              HasSubstr("limit of 65536"));
  EXPECT_THAT(error(with("[5,-1", "[1000000000000,-1")), HasSubstr("limit of the map's 4 x 2 cells"));
  EXPECT_THAT(error(with("\"version\": 1", "\"x\": " + std::string(100'000, '['))), HasSubstr("limit of 200 levels"));
}

TEST(ProjectFile, PathsAreRewrittenWhenItIsSavedElsewhere) {
  const TemporaryFolder folder;
  create_directory(folder / "levels");
  write_file(folder / "a.json", documented);
  Io io;
  io.write(io.read(folder / "a.json"), "project", folder / "levels/b.json");
  EXPECT_EQ(json::parse(read_file(folder / "levels/b.json"))["tilesets"][0]["image"], "../meadow.png");
}

TEST(ProjectFile, EveryCellSurvivesWhileItsImagesAreAway) {
  const TemporaryFolder folder;
  Project project = new_project({2, 1});
  int x = 0;
  for (const char* name : {"a.png", "b.png"}) {
    const TilesetId id = add_tileset(project, tileset_for_sheet(folder / name, {64, 32}, {}));
    paint(edit_tiles(project, ground), mask_of(CellRect::at({x++, 0}, {1, 1})),
          stamp_from_sheet(*find_tileset(project, id), {1, 1, 2, 2}), {});
  }
  Io io;
  io.write(project, "project", folder / "map.json");
  Project without_images = io.read(folder / "map.json");
  EXPECT_THAT(io.warnings,
              testing::ElementsAre(HasSubstr("a.png"), AllOf(HasSubstr("b.png"), HasSubstr("placeholders"))));
  edit_layer(without_images, ground).name = edit_layer(project, ground).name = "floor";
  io.write(without_images, "project", folder / "map.json");
  for (const char* name : {"a.png", "b.png"}) write_image(folder / name, flat_sheet({4, 2}));
  Io later;
  EXPECT_EQ(later.read(folder / "map.json"), project);
  EXPECT_THAT(later.warnings, testing::IsEmpty());
}

TEST(ProjectFile, ASheetThatGrewWhileItWasClosedDrawsTheSamePicture) {
  const TemporaryFolder folder;
  Project project = project_from({"5"});
  replace_sheet(project, TilesetId{1}, tileset_for_sheet(folder / "a.png", {64, 32}, {}));
  write_image(folder / "a.png", flat_sheet({4, 2}));
  const std::string before = Io().text(project, "png");
  Io io;
  io.write(project, "project", folder / "map.json");
  write_image(folder / "a.png", cropped(flat_sheet({4, 2}), {0, 0, 80, 32}));
  const Project reopened = io.read(folder / "map.json");
  EXPECT_EQ(picture_of(reopened), Picture{"6"});
  EXPECT_EQ(io.text(reopened, "png"), before);
  EXPECT_THAT(io.warnings, testing::ElementsAre(HasSubstr("numbers have moved")));
}

TEST(ProjectFile, OneThatCouldNotBeOpenedAgainIsNotWritten) {
  Project project = new_project({16'384, 16'384});
  for (int i = 0; i < 8; ++i) add_layer(project, ground);
  EXPECT_THAT(error_from([&] { Io().text(project, "project", {{"rle", "true"}}); }), HasSubstr("in all its layers"));
}

TEST(ProjectFile, TheLargestWholeNumbersComeBackHereAndFromTiledsFiles) {
  Project project = project_from({"1"});
  const Properties ends{{"least", std::numeric_limits<std::int64_t>::min()},
                        {"most", std::numeric_limits<std::int64_t>::max()}};
  edit_map(project, ground.map).properties = ends;
  for (const char* format : {"project", "tmx", "tmj"})
    EXPECT_EQ(Io().parse(Io().text(project, format)).maps[0]->properties, ends) << format;
}

}  // namespace
}  // namespace tilewright
