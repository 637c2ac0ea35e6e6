#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/formats/arrays/read/array_style.hpp"
#include "core/formats/arrays/read/respelling.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

TEST(ArrayStyle, IsToldFromTheDeclaration) {
  const std::vector<std::pair<const char*, ArrayStyle>> cases{
      {"var map = {\n  cols: 2,\n  tiles: [\n 1, 2,\n 3, 4\n ]\n};", {"js", true}},
      {"const level = [[1, 2], [3, 4]];", {"js"}},
      {"const level: number[][] = [[1, 2], [3, 4]];", {"ts"}},
      {"LEVEL = [\n [1, 2],\n [3, 4]]", {"python"}},
      {"local level = {{1, 2}, {3, 4}}", {"lua"}},
      {"static const int level[4] =\n{\n1, 2, 3, 4};", {"c", true}},
      {"int[,] level = {{1, 2}, {3, 4}};", {"csharp"}},
      {"int[][] level = {{1, 2}, {3, 4}};", {"java"}},
      {"const LEVEL: [[u8; 2]; 2] = [[1, 2], [3, 4]];", {"rust"}},
      {"const LEVEL: &[u8] = &[1, 2, 3, 4];", {"rust", true}},
      {"var level = [][]uint8{{1, 2}, {3, 4}}", {"go"}},
      {"1,2\n3,4\n", {"csv"}},
      {"[1, 2, 3, 4]", {"", true}}};
  for (const auto& [text, style] : cases) {
    EXPECT_EQ(style_of_arrays(text).format, style.format) << text;
    EXPECT_EQ(style_of_arrays(text).flat, style.flat) << text;
  }
}

TEST(Respelling, ChangesOnlyTheNumbersThatDiffer) {
  const auto as = [](const char* original, const char* fresh) {
    return respelled(original, fresh, "level", static_cast<Value>(-1), true).value_or("nothing");
  };
  EXPECT_EQ(as("// Mine\r\nint level[2][2] = {\r\n\t{1,2}, /* 3 */\r\n\t{3,4}};", "[[1, 20], [3, 4]]"),
            "// Mine\r\nint level[2][2] = {\r\n\t{1,20}, /* 3 */\r\n\t{3,4}};");
  EXPECT_EQ(as("W = 7\nlevel = [[W, _], [0x1F, 2]]", "[[-1, 7], [2, 31]]"), "W = 7\nlevel = [[_, W], [2, 0x1F]]");
  EXPECT_EQ(as("level = [[ 1, 12],\n     [10,  2]]", "[[11, 3], [10, -1]]"), "level = [[11,  3],\n     [10, -1]]");
  EXPECT_EQ(as("var m = { cols: 2, level: [1,,3,4] }", "[1, 2, 3, 4]"), "var m = { cols: 2, level: [1,2,3,4] }");
  EXPECT_EQ(as("LONG = 1\nA = 2\nlevel = [LONG, A,    LONG, A]", "[2, 1, 1, 2]"),
            "LONG = 1\nA = 2\nlevel = [A,    LONG, LONG, A]");
  EXPECT_EQ(as("a = [1, 2]\nlevel = [3, 4]", "[3, 5]"), "a = [1, 2]\nlevel = [3, 5]");
  EXPECT_EQ(respelled("var a = [1, 2];\n  var level =\n[3, 4]; // b\nrun();", "[3, 5]", "level", 0, false),
            "  var level =\n[3, 5];\n");
  EXPECT_EQ(as("var level = [[1, 2], [3, 4]];", "[[1, 2, 0], [3, 4, 0]]"), "nothing");
  EXPECT_EQ(as("var level = [[1, 2]];", "const a = [[1, 2]];\nconst aFlips = [[0, 1]];"), "nothing");
  EXPECT_EQ(as("level = [[1, 2]]\nground = [[1, 2], [3, 4]]", "[[1, 2], [-1, -1]]"), "nothing");
  EXPECT_EQ(as("level = [0x01,0x00]", "[1, 12]"), "level = [0x01,0x0C]");
  EXPECT_EQ(as("uint8_t level[] = {1, 2};", "[255, 2]"), "uint8_t level[] = {255, 2};");
  for (const char* fresh : {"[256, 2]", "[-1, 2]"}) EXPECT_EQ(as("uint8_t level[] = {1, 2};", fresh), "nothing");
  EXPECT_EQ(respelled("const game = { level: [1, 2] };", "[3, 4]", "level", 0, false), std::nullopt);
}

TEST(AllMaps, InCShareTheirTypesAndATable) {
  const TemporaryFolder folder;
  Io io;
  Project world = io.read(source_file("projects/highlands.json"));
  Map& last = world.maps.back().edit();
  last.position = {-64, 32};
  std::erase_if(last.layers, [](const Layer& layer) { return !layer.tiles() || !layer.tiles()->values; });
  std::size_t objects = 0;
  for (const Shared<Map>& map : world.maps) {
    for (const Layer* layer : object_layers(*map)) objects += layer->objects()->objects.size();
  }
  ASSERT_GT(objects, 0U);
  for (const char* layout : {"rows", "flat"}) {
    io.write(world, "c", folder / "world.h", {{"all-maps", "true"}, {"layout", layout}});
    write_file(folder / "game.c", fmt::format(R"(#include "world.h"
#include "world.h"
int main(void) {{
  int seen = 0;
  for (int m = 0; m < MAP_COUNT; ++m)
    for (const MapObject* o = maps[m].objects; o < maps[m].objects + maps[m].object_count; ++o) seen += o->id > 0;
  return !(seen == {} && maps[2].x == -64 && maps[2].y == 32 && maps[2].collision && maps[0].ground && !maps[2].ground);
}})",
                                              objects));
    for (const char* compiler : {"cc -std=c99", "c++ -x c++"}) {
      EXPECT_EQ(exit_status_of(fmt::format("cd '{}' && {} -Wall -Wextra -pedantic -Werror game.c && ./a.out",
                                           to_text(folder.path()), compiler)),
                0);
    }
  }
}

TEST(AllMaps, MakeATiledMapOrAPictureEachAndGiveAWarningOnce) {
  const TemporaryFolder folder;
  Io io;
  const Project world = io.read(source_file("projects/highlands.json"));
  for (const char* format : {"png", "rectangles", "tmx"})
    EXPECT_EQ(io.write(world, format, folder / fmt::format("world.{}", format), {{"all-maps", "true"}}).size(), 3U);
  EXPECT_EQ(std::set(io.warnings.begin(), io.warnings.end()).size(), io.warnings.size());
  EXPECT_EQ(io.read(folder / fmt::format("world_{}.tmx", world.maps[2]->name)).maps[0]->bounds, world.maps[2]->bounds);
}

TEST(AllMaps, MakeOneCHeaderThatCompilesAndOtherwiseAFileEach) {
  const TemporaryFolder folder;
  Io io;
  Project world = io.read(source_file("projects/highlands.json"));
  world.maps[1].edit().name = "Trail-head";
  io.write(world, "c", folder / "world.h", {{"all-maps", "true"}});
  write_file(
      folder / "game.c",
      "#include \"world.h\"\nint main(void) { return TRAILHEAD_MAP_WIDTH - 30 + 0 * trail_head_2_collision[0][0]; }\n");
  EXPECT_EQ(exit_status_of(fmt::format("cd '{}' && cc game.c && ./a.out", to_text(folder.path()))), 0);
  const std::vector<Path> files = io.write(world, "python", folder / "world.py", {{"all-maps", "true"}});
  ASSERT_EQ(files.size(), 3U);
  EXPECT_EQ(files[1].filename(), "world_Trail-head_2.py");
  EXPECT_EQ(io.read(files[1]).maps[0]->bounds, world.maps[1]->bounds);
}

}  // namespace
}  // namespace tilewright
