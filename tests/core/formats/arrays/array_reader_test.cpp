#include "core/formats/arrays/read/array_reader.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/base/grid_algorithms.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/syntax.hpp"
#include "tests/core/formats/arrays/samples.hpp"

namespace tilewright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

std::vector<std::pair<std::string, Picture>> layers_of(const Project& project) {
  std::vector<std::pair<std::string, Picture>> layers;
  for (const LayerRef ref : all_tile_layers(project))
    layers.emplace_back(find_layer(project, ref)->name, picture_of(project, ref));
  return layers;
}

auto read(const std::string& text, const Options& options = {}) { return layers_of(Io().parse(text, options)); }

auto is_only(const std::string& name, const Picture& rows) { return ElementsAre(Pair(name, rows)); }

std::string error_reading(const std::string& text, const Options& options = {}) {
  return error_from([&] { read(text, options); });
}

std::vector<int> widths_offered(const std::string& text, const Options& options = {}) {
  try {
    read(text, options);
  } catch (const AmbiguousShape& error) {
    EXPECT_THAT(error.what(), HasSubstr("--in-width"));
    return error.widths;
  }
  return {};
}

void expect_same_map(const Project& read_back, const Project& original) {
  const Map& ours = *read_back.maps.front();
  const Map& theirs = *original.maps.front();
  ASSERT_EQ(ours.bounds, theirs.bounds);
  ASSERT_EQ(ours.layers.size(), theirs.layers.size());
  for (std::size_t i = 0; i < ours.layers.size(); ++i) {
    if (!theirs.layers[i].name.empty()) {
      EXPECT_EQ(ours.layers[i].name, theirs.layers[i].name);
    }
    EXPECT_TRUE(ours.layers[i].tiles()->cells == theirs.layers[i].tiles()->cells) << theirs.layers[i].name;
  }
}

TEST(ArrayReader, ArraysAreReadAsEachLanguageDeclaresThem) {
  for (const char* text : {
           "var map = [[1, 2, 3], /* [9, 9] */ [4, 5, 6,],]; // it's [7, 7]",
           "export const map: number[][] = [\r\n[1,2,3],\r\n[4,5,6]\r\n];",
           "var map = Array([1,2,3], [4,5,6]);\nfor (i = 0; i < 2; i++) draw(map[i][0], 1, 2);",
           "const level = { title: 'a [1,2]', map: [[1,2,3],[4,5,6]] };",
           "#define W 3\nstatic const unsigned char map[2][W] PROGMEM = {{0x01,0x02,0x03},{4u,05,0b110}};",
           "int map[] = {\n1, 2, 3,\n4, 5, 6\n};",
           "std::vector<std::vector<int>> map{{1,2,3},{4,5,6}};",
           "int[,] map = new int[2, 3] { { 1, 2, 3 }, { 4, 5, 6 } };",
           "int[][] map = new int[][] { new int[] { 1, 2, 3 }, new[] { 4, 5, 6 } };",
           "class A { private static final int map[][] = { {1, 2, 3}, {4, 5, 6} }; }",
           "\"\"\"Docs [1, 2].\"\"\"\nmap: list[list[int]] = [\n  [1, 2, 3],  # top\n  [4, 5, 6],\n]",
           "map = np.array([[1., 2.0, 3], [4, 5, 6]])",
           "map = (\n(1, 2, 3),\n(4, 5, 6),\n)",
           "--[[ {8,8} ]]\nlocal map = { {1,2,3}, -- top\n {4,5,6} }\nreturn map",
           "map = { [1] = {1,2,3}, [2] = {4,5,6} }",
           "let map = vec![vec![1, 2, 3], vec![4, 5, 6]];",
           "map := [][]int{{1, 2, 3}, {4, 5, 6}}",
           R"({"layers": [{"data": [1,2,3,4,5,6], "name": "map"}], "height": 2, "width": 3})",
           "\xEF\xBB\xBF{\"map\": [[1,2,3],[4,5,6]]}",
           "enum Piece { none, a, b = 2, c };\nconst D = 4;\nPiece map[2][3] = {{a, Piece::b, Piece.c}, {D, 5, 6}};",
       }) {
    EXPECT_THAT(read(text), is_only("map", {"123", "456"})) << text;
  }
}

TEST(ArrayReader, TablesAndBareListsAreReadAsPeopleSaveThem) {
  for (const char* text : {"1,2,3\n4,5,6", "1,2,3,\r\n4,5,6\r\n", "1;2;3\n4;5;6\n", "1\t2\t3\n4\t5\t6\n",
                           " 1  2 3\n 4 5  6\n", "1,2,3\r4,5,6\r", "```csv\n1,2,3\n4,5,6\n```\n", "(1,2,3),\n(4,5,6)",
                           "Level 1 (draft),,\n,,\na,b,c\n1,2,3\n\n4,5,6\n,,\n",
                           "sep=;\n\"1\";\"2\";\"3\"\n4,0; 5.0 ;6\n", ",a,b,c\n0,1,2,3\n1,4,5,6\n", "[[1,2,3],[4,5,6]]",
                           "[1,2,3],\n[4,5,6],", "{{1,2,3},{4,5,6}}", "[\n1,2,3,\n4,5,6\n]", "[[1 2 3]\n [4 5 6]]"}) {
    EXPECT_THAT(read(text), is_only("ground", {"123", "456"})) << text;
  }
  for (const char* text : {"1,2,\n3,4", "1,2,\r\n3,4\r\n"}) EXPECT_THAT(read(text), is_only("ground", {"12", "34"}));
}

TEST(ArrayReader, PlaceholdersAndShortRowsAreEmptyCells) {
  const auto expected = is_only("ground", {"1..2", "....", "3..."});
  EXPECT_THAT(read("[[1, _, null, 2], [], [3, None, nil, -1]]"), expected);
  EXPECT_THAT(read("[[1,,,2], [undefined], [3]]"), expected);
  EXPECT_THAT(read("1,,-,2\n,,,\n3"), expected);
}

TEST(ArrayReader, SeveralArraysAreNamedLayersAndOtherListsAreLeftOut) {
  Io io;
  const Project project = io.parse("solid = [1, 2]\nfloor = [[1,2,3],[4,5,6]]\ntop = [[7],[]]\nflat = [1,1,1,2,2,2]");
  EXPECT_THAT(layers_of(project), ElementsAre(Pair("floor", Picture{"123", "456"}), Pair("top", Picture{"7..", "..."}),
                                              Pair("flat", Picture{"111", "222"})));
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr("solid")));
  EXPECT_THAT(read("a = [[[1,2]], [[3,4]]]"), ElementsAre(Pair("a 1", Picture{"12"}), Pair("a 2", Picture{"34"})));
}

TEST(ArrayReader, AnAmbiguousShapeOffersWidths) {
  EXPECT_THAT(widths_offered("[1,2,3,4,5,6]"), ElementsAre(3, 2, 6, 1));
  EXPECT_THAT(widths_offered("[1,2,3,4,\n5,6]"), ElementsAre(3, 2, 6, 1));
  EXPECT_THAT(widths_offered("[3,1,1,2]", {{"in-layout", "rle"}}), ElementsAre(2, 4, 1));
  EXPECT_THAT(widths_offered("[[1,2,\n3,4],\n[5,6,\n7,8]]"), ElementsAre(2, 4));
  EXPECT_THAT(read("[1,2,3,4,5,6]", {{"in-width", "3"}}), is_only("ground", {"123", "456"}));
  EXPECT_THAT(read("1,2,3,4,5,6", {{"in-width", "3"}}), is_only("ground", {"123", "456"}));
  EXPECT_THAT(read("[[1,2,3,4],[5,6,7,8]]", {{"in-width", "2"}}),
              ElementsAre(Pair("ground", Picture{"12", "34"}), Pair("layer2", Picture{"56", "78"})));
}

TEST(ArrayReader, OptionsGiveTheLayoutAndNumbering) {
  EXPECT_THAT(read("[[1,4],[2,5],[3,6]]", {{"in-layout", "columns"}}), is_only("ground", {"123", "456"}));
  EXPECT_THAT(read("0,1\n2,-1", {{"in-first", "1"}}), is_only("ground", {".0", "1."}));
  EXPECT_THAT(read("0,255", {{"in-empty", "255"}}), is_only("ground", {"0."}));
  const Project flipped = Io().parse("2147483653,-2147483643", {{"in-first", "1"}});
  for (const int x : {0, 1}) {
    EXPECT_EQ(find_layer(flipped, ground)->tiles()->cells.at({x, 0}), Cell(0, 4, flip_horizontal));
  }
}

TEST(ArrayReader, TheTilesetIsTheSheetGivenOrColouredNumbers) {
  const Project plain = Io().parse("WALL = 254\nsize = 1\na = [[1, WALL]]\nb = (size * size)");
  EXPECT_FALSE(has_art(*plain.tilesets.at(0)));
  EXPECT_GT(plain.tilesets[0]->tile_count, 254);
  EXPECT_EQ(plain.tilesets[0]->tiles.at(254).name, "WALL");
  EXPECT_EQ(plain.tilesets[0]->tiles.size(), 1);

  const TemporaryFolder folder;
  write_image(folder / "art.png", flat_sheet({3, 2}, {8, 12}));
  Io io;
  const Project drawn = io.parse("1,9", {{"tileset", to_text(folder / "art.png")}, {"tile-size", "8x12"}});
  EXPECT_EQ(drawn.tilesets.at(0)->tile_count, 6);
  EXPECT_EQ(drawn.maps[0]->tile, (Size{8, 12}));
  EXPECT_EQ(picture_of(drawn), Picture{"19"});
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr("6 tiles")));
}

TEST(ArrayReader, ASlipIsReportedWithItsPlace) {
  EXPECT_THAT(error_reading("a = [[1,x,3],\n[4,5,6]]"), HasSubstr("line 1, column 9: x is not a tile number"));
  EXPECT_THAT(error_reading("a = [[1,2,3],\n[4,5.5,6]]"), HasSubstr("line 2, column 4: 5.5"));
  EXPECT_THAT(error_reading("a = [[1,2,3],\n[4,5,6];"), HasSubstr("line 1, column 5: this list has no \"]\""));
  EXPECT_THAT(error_reading(R"({"layers": [{"data": [[1,2]]}, {"na)"), HasSubstr("ends before"));
  EXPECT_THAT(error_reading("1,x,3\n4,5,6"), HasSubstr("line 1, column 3: \"x\""));
  EXPECT_THAT(error_reading("1,2\n3,-2"), AllOf(HasSubstr("column 1, row 1"), HasSubstr("--in-empty -2")));
  EXPECT_THAT(error_reading("[2000000000,1]", {{"in-layout", "rle"}, {"in-width", "4"}}), HasSubstr("past the limit"));
  EXPECT_THAT(error_reading("[1000000000000,1]", {{"in-layout", "rle"}, {"in-width", "4"}}),
              HasSubstr("past the limit"));
}

TEST(ArrayReader, OtherFilesAreNotTakenForArrays) {
  using namespace std::string_literals;
  for (const std::string& text :
       {R"({"height":1,"layers":[{"data":[1,2]}],"tilesets":[],"width":2})"s,
        R"({"__header__":{},"levels":[{"intGridCsv":[1,2,3,4]}]})"s, "return { tiledversion = '1', data = {{1,2}} }"s,
        "<?xml version=\"1.0\"?>\n<level><data>\n1,2,\n3,4\n</data></level>"s, "\x89PNG\r\n\x1A\n\0[[1,2],[3,4]]"s,
        "Just some words [1], and a call(2, 3)."s}) {
    EXPECT_THAT(error_reading(text), HasSubstr("that Tilewright reads")) << text;
  }
  const std::string project = Io().text(project_from({"12", "34"}), "project");
  for (std::size_t length = 1; length + 2 < project.size(); ++length) {
    EXPECT_NE(error_reading(project.substr(0, length)), "no error") << length;
  }
}

TEST(ArrayReader, EverySourceFileThatWeWriteReadsBackWithNoOptions) {
  const std::array projects{awkward_project(), project_from({"7"}), project_from({"12", "3."}),
                            large_project({130, 70})};
  for (const Syntax& syntax : all_syntaxes()) {
    for (const std::string_view layout : layout_option.choices) {
      for (const Options& more :
           {Options{}, Options{{"names", "true"}, {"first", "1"}, {"empty", "0"}, {"prefix", "one"}},
            Options{{"flips", "bits"}}}) {
        Options options = more;
        options.set("layout", std::string(layout));
        for (const Project& project : projects) {
          Io io;
          const std::string text = io.text(project, syntax.name, options);
          SCOPED_TRACE(text.substr(0, 600));
          expect_same_map(io.parse(text), project);
          ASSERT_THAT(io.warnings, IsEmpty());
          ASSERT_FALSE(HasFailure());
        }
      }
    }
  }
}

TEST(ArrayReader, JsonAndCsvReadBackInEveryLayout) {
  const TemporaryFolder folder;
  for (const std::string_view name : layout_option.choices) {
    const std::string layout(name);
    SCOPED_TRACE(layout);
    Io io;
    for (const char* names : {"true", "false"}) {
      expect_same_map(io.parse(io.text(awkward_project(), "arrays", {{"layout", layout}, {"names", names}})),
                      awkward_project());
    }
    const Project project = large_project({5, 3});
    io.write(project, "csv", folder / "ground.csv", {{"layout", layout}});
    expect_same_map(io.read(folder / "ground.csv", {{"in-layout", layout}, {"in-width", "5"}}), project);
  }
}

TEST(ArrayReader, DamagedTextGivesAMapOrAnError) {
  std::vector<std::string> texts{"a;b\n1;2\n\"3\";\n"};
  for (const Syntax& syntax : all_syntaxes()) texts.push_back(Io().text(large_project({3, 2}), syntax.name));
  EXPECT_TRUE(rc::check([&] {
    for (std::string text : texts) {
      for (int i = 0; i < 3; ++i) {
        text[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))] =
            *rc::gen::elementOf(std::string("[]{}(),;=:\"'-/#\n9"));
      }
      Project project;
      if (error_from([&] { project = Io().parse(text); }) != "no error") continue;
      const Map& map = *project.maps.at(0);
      for (const Layer& layer : map.layers) {
        RC_ASSERT(layer.tiles()->cells.empty() || map.bounds.contains(used_area(layer.tiles()->cells)));
      }
    }
  }));
}

TEST(ArrayReader, TheCanvasArticleOpensAsItStands) {
  const Path article = shared_file("background/canvas-tileset-background.txt");
  if (!exists(article)) GTEST_SKIP() << "the shared material is absent";
  const Project project = Io().read(article);
  const Map& map = *project.maps.front();
  EXPECT_EQ(map.bounds.size(), (Size{32, 20}));
  ASSERT_THAT(layers_of(project), ElementsAre(Pair("ground", testing::_), Pair("layer1", testing::_)));
  EXPECT_EQ(map.layers[0].tiles()->cells.at({31, 19}), Cell(0, 172));
  EXPECT_EQ(map.layers[1].tiles()->cells.at({8, 13}), Cell(0, 198));
  EXPECT_EQ(map.layers[1].tiles()->cells.at({9, 13}), Cell{});
}

}  // namespace
}  // namespace tilewright
