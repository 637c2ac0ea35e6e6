#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/formats/arrays/read/array_style.hpp"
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
