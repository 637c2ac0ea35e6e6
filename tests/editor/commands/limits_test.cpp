#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view part, int count, std::string_view between = "") {
  return fmt::format("{}", fmt::join(std::vector(count, part), between));
}

// The real program, with 2 GB of addresses and one second of processor time.
struct Limits : testing::Test {
  TemporaryFolder folder;

  void SetUp() override {
    if (std::string_view(TILEWRIGHT_BUILD_TYPE) != "Release") GTEST_SKIP() << "sanitizers need more of both";
  }

  // Its exit status, and then all that it printed.
  std::string outcome(std::string_view text, std::string_view command = "info in") {
    write_file(folder / "in", text);
    const int status = exit_status_of(fmt::format("cd '{}' && ulimit -v 2000000 && ulimit -t 1 && '{}' {} >out 2>&1",
                                                  to_text(folder.path()), TILEWRIGHT_PROGRAM, command));
    return fmt::format("{} {}", WEXITSTATUS(status), read_file(folder / "out").substr(0, 600));
  }
  static auto refused(const std::string& limit) { return testing::AllOf(testing::StartsWith("1 "), HasSubstr(limit)); }

  static std::string project(int side, const std::string& layers, std::string_view more = "") {
    return fmt::format(R"({{"format": "tilewright", {2} "maps": [{{"width": {0}, "height": {0}, "layers": [{1}]}}]}})",
                       side, layers, more);
  }
  static std::string tmx(int side, const std::string& layers) {
    return fmt::format(R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">{1}</map>)", side, layers);
  }
  static std::string ogmo(int side, std::string_view cells) {
    return fmt::format(R"({{"ogmoVersion": "3", "width": {0}, "height": {0}, "layers": [
      {{"name": "a", "gridCellWidth": 1, "gridCellHeight": 1, {1}}}]}})",
                       side, cells);
  }
};

TEST_F(Limits, AMapOfAMillionCellsASideIsRefusedInEveryFormat) {
  for (const std::string& text :
       {project(1'000'000, ""), tmx(1'000'000, ""), ogmo(1'000'000, R"("data": [])"),
        std::string(R"({"width": 1000000, "height": 1000000, "tilewidth": 16, "tileheight": 16, "layers": []})"),
        std::string(R"({"jsonVersion": "1.5.3", "defaultGridSize": 1, "defs": {}, "levels": [
          {"identifier": "a", "pxWid": 1000000, "pxHei": 1000000, "layerInstances": []}]})")}) {
    EXPECT_THAT(outcome(text), refused("limit of 65536 cells a side")) << text;
  }
}

TEST_F(Limits, ARunOfATrillionIsRefusedWhereverRunsAreRead) {
  EXPECT_THAT(outcome(project(4, R"({"encoding": "rle", "data": [1000000000000, 1]})")), refused("limit"));
  EXPECT_THAT(outcome("[1000000000000, 1]", "info in --in-layout rle --in-width 4"), refused("limit"));
  EXPECT_THAT(outcome(R"({"tileSize": 16, "layers": [{"name": "a", "width": 4, "data": [1000000000000, 1]}]})"),
              refused("limit"));
}

TEST_F(Limits, TooManyCellsInAllAreRefusedBeforeAnyIsRead) {
  EXPECT_THAT(outcome(project(16384, repeated(R"({"encoding": "rle", "data": [268435456, 1]})", 9, ","))),
              refused("limit of 2147483648 cells in all"));
  EXPECT_THAT(outcome(tmx(16384, repeated(R"(<layer><data encoding="csv">1</data></layer>)", 9))),
              refused("limit of 2147483648 cells in all"));
}

TEST_F(Limits, ImagesPastTheirTotalAreLeftUnread) {
  // The header of a TGA file of 16384 x 8192 pixels.
  const std::string header("\0\0\2\0\0\0\0\0\0\0\0\0\0\x40\0\x20\x20\0", 18);
  std::string layers;
  for (const char name : std::string("abcde")) {
    write_file(folder / fmt::format("{}.tga", name), header);
    layers += fmt::format(R"(<imagelayer><image source="{}.tga"/></imagelayer>)", name);
  }
  EXPECT_THAT(outcome(tmx(4, layers)),
              testing::AllOf(testing::StartsWith("0 "),
                             HasSubstr("limit of 268435456 pixels in all. Placeholders stand for 3 images")));
  Io io;
  io.read(folder / "in");
  EXPECT_THAT(io.images.get(real_path(folder / "c.tga")).problem, HasSubstr("past the limit"));
}

TEST_F(Limits, CompressedCellsAreRefusedByWhatTheyWouldUnpackTo) {
  constexpr std::string_view layer = R"(<layer><data encoding="base64" compression="zstd">AAAA</data></layer>)";
  EXPECT_THAT(outcome(tmx(16384, repeated(layer, 1))), refused("limit of 512 MiB decompressed"));
  EXPECT_THAT(outcome(tmx(4096, repeated(layer, 17))), refused("1024 MiB in all"));
  EXPECT_THAT(outcome(project(16384, "{}"), "convert in big.tmx --encoding zlib"), refused("512 MiB"));
}

TEST_F(Limits, DeepNestingIsRefused) {
  EXPECT_THAT(outcome(project(1, repeated(R"({"kind": "group", "layers": [)", 50'000))), refused("limit of 200"));
  EXPECT_THAT(outcome(tmx(1, repeated("<group>", 50'000) + repeated("</group>", 50'000))), refused("limit of 200"));
  EXPECT_THAT(outcome(repeated("[", 500'000) + "1" + repeated("]", 500'000)), refused("limit of 200"));
}

TEST_F(Limits, VastPicturesAreNeitherReadNorWritten) {
  write_file(folder / "vast.gif", "GIF89a\xFF\x7F\xFF\x7F\x01\x01\x01");
  EXPECT_THAT(outcome("[[1,2],[3,4]]", "info in --tileset vast.gif"), refused("limit of 134217728 pixels"));
  EXPECT_THAT(outcome(project(16384, "{}"), "convert in out.png"), refused("limit of 1073741824 pixels"));
}

TEST_F(Limits, ReferencesThatGoRoundInACircleEnd) {
  write_file(folder / "rules.txt", "rules.txt");
  EXPECT_THAT(outcome(project(1, "{}"), "rules in out.json"), refused("leads back to itself"));
  EXPECT_THAT(outcome(R"({"maps": [{"fileName": "in"}]})"), refused("not a Tiled map"));
  write_file(folder / "a.tx", R"(<template><object template="a.tx"/></template>)");
  EXPECT_THAT(outcome(tmx(1, R"(<objectgroup><object template="a.tx"/></objectgroup>)")), testing::StartsWith("0 "));
}

TEST_F(Limits, ATinyFileOfAVastEmptyMapNeedsLittleMemory) {
  EXPECT_THAT(outcome(ogmo(16384, R"("grid": ["1"])")), testing::StartsWith("0 "));
  EXPECT_THAT(outcome(project(16384, repeated("{}", 100, ","))), testing::StartsWith("0 "));
}

}  // namespace
}  // namespace tilewright
