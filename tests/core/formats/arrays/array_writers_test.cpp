#include <gmock/gmock.h>

#include "core/edit/maps.hpp"
#include "tests/core/formats/arrays/samples.hpp"

namespace tilewright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string text_of(const Project& project, std::string_view format, const Options& options = {}) {
  return Io().text(project, format, options);
}

std::string squeezed(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

TEST(ArrayWriters, JsonHasExactlyTheDocumentedShapeInEveryLayout) {
  const Project project = project_from({"123", "456"});
  for (const auto& [layout, data] : {std::pair("rows", "[[1,2,3],[4,5,6]]"),
                                     {"columns", "[[1,4],[2,5],[3,6]]"},
                                     {"flat", "[1,2,3,4,5,6]"},
                                     {"rle", "[1,1,1,2,1,3,1,4,1,5,1,6]"}}) {
    EXPECT_EQ(squeezed(text_of(project, "arrays", {{"layout", layout}})),
              fmt::format(R"({{"width":3,"height":2,"layers":[{{"name":"ground","data":{}}}]}})", data));
  }
}

TEST(ArrayWriters, NumberingAndRunsFollowTheOptions) {
  const Project project = project_from({"00.", "..1"});
  EXPECT_EQ(text_of(project, "csv"), "0,0,-1\n-1,-1,1\n");
  EXPECT_EQ(text_of(project, "csv", {{"first", "1"}, {"empty", "0"}, {"layout", "rle"}}), "2,1,3,0,1,2\n");
}

TEST(ArrayWriters, SmallMapsHaveAlignedColumnsAndSizeConstants) {
  EXPECT_THAT(text_of(project_from({"1z.", "456"}), "js"),
              AllOf(HasSubstr("export const MAP_WIDTH = 3;\nexport const MAP_HEIGHT = 2;\n"),
                    HasSubstr("export const ground = [\n  [ 1, 35, -1],\n  [ 4,  5,  6],\n];\n")));
}

TEST(ArrayWriters, TheElementTypeIsTheNarrowestThatFits) {
  const auto type = [](const Picture& rows, const char* first) {
    return text_of(project_from(rows), "c", {{"first", first}});
  };
  EXPECT_THAT(type({"01"}, "254"), HasSubstr("const uint8_t ground"));
  EXPECT_THAT(type({"01"}, "255"), HasSubstr("const uint16_t ground"));
  EXPECT_THAT(type({"0."}, "127"), HasSubstr("const int8_t ground"));
  EXPECT_THAT(type({"0."}, "128"), HasSubstr("const int16_t ground"));
  EXPECT_THAT(type({"0."}, "40000"), HasSubstr("const int32_t ground"));
  EXPECT_THAT(text_of(project_from({std::string(300, '1')}), "c", {{"layout", "rle"}}), HasSubstr("uint16_t ground"));
}

TEST(ArrayWriters, FlipsAreASecondArrayUnlessAskedOtherwise) {
  Project project = project_from({"4."});
  EXPECT_THAT(text_of(project, "js"), Not(HasSubstr("Flips")));
  put(project, ground, {0, 0}, Cell(0, 4, flip_horizontal));
  EXPECT_THAT(squeezed(text_of(project, "arrays")), HasSubstr(R"("data":[[4,-1]],"flips":[[1,0]])"));
  EXPECT_EQ(text_of(project, "csv", {{"flips", "bits"}, {"first", "1"}, {"empty", "0"}}), "2147483653,0\n");
  EXPECT_EQ(text_of(project, "csv", {{"flips", "bits"}, {"layout", "rle"}}), "1,2147483652,1,-1\n");
  EXPECT_THAT(text_of(project, "arrays", {{"flips", "none"}}), Not(HasSubstr("flips")));
  Io io;
  EXPECT_EQ(io.text(project, "csv"), "4,-1\n");
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr("flips of \"ground\"")));
}

TEST(ArrayWriters, ANumberThatCannotBeWrittenNamesItsCellAndTheWayOut) {
  const Project project = project_from({"11.", "110"});
  const auto error = [&](const char* format, const Options& options) {
    return error_from([&] { text_of(project, format, options); });
  };
  for (const char* layout : {"rows", "columns", "rle"}) {
    EXPECT_THAT(error("js", {{"empty", "0"}, {"layout", layout}}),
                AllOf(HasSubstr("\"ground\", column 2, row 1: tile 0"), HasSubstr("--first 1")));
  }
  EXPECT_THAT(error("bin", {{"bits", "8"}, {"first", "255"}}), HasSubstr("column 0, row 0: tile 256 does not fit"));
  EXPECT_THAT(error("bin", {{"bits", "8"}, {"first", "254"}}), HasSubstr("the same as the empty value -1"));
  EXPECT_THAT(error("bin", {{"bits", "8"}, {"empty", "999"}}), HasSubstr("999 does not fit"));
}

TEST(ArrayWriters, BinaryHasTheChosenSizeAndByteOrderAndSplitsLongRuns) {
  using namespace std::string_literals;
  const Project project = project_from({"1."});
  EXPECT_EQ(text_of(project, "bin"), "\1\0\xFF\xFF"s);
  EXPECT_EQ(text_of(project, "bin", {{"bits", "8"}}), "\1\xFF");
  EXPECT_EQ(text_of(project, "bin", {{"bits", "32"}, {"byte-order", "big"}}), "\0\0\0\1\xFF\xFF\xFF\xFF"s);
  EXPECT_EQ(text_of(project_from({std::string(257, '7')}), "bin", {{"bits", "8"}, {"layout", "rle"}}), "\xFF\7\2\7");
}

TEST(ArrayWriters, EachLayerGetsASafeFileOfItsOwn) {
  Project project = project_from({"1"});
  put(project, ground, {0, 0}, Cell(0, 1, flip_vertical));
  for (const char* name : {"Ground", "../up", "ground.flips", ""}) add_layer_from(project, name, {"2"});
  const TemporaryFolder out;
  EXPECT_THAT(Io().write(project, "csv", out / "m.csv"),
              ElementsAre(out / "m_ground.csv", out / "m_ground.flips.csv", out / "m_Ground_2.csv", out / "m____up.csv",
                          out / "m_ground_flips.csv", out / "m_layer.csv"));
  EXPECT_THAT(error_from([&] { text_of(project, "csv"); }), HasSubstr("several files"));

  put(project, ground, {0, 0}, Cell(0, 1));
  Io().write(project, "csv", out / "m.csv");
  EXPECT_EQ(read_file(out / "m_ground.flips.csv"), "0\n");
}

TEST(ArrayWriters, NamedPiecesGoOutByColumns) {
  Project project = project_from({"01", ".2"});
  tile_of(project, 0).name = "white rook";
  tile_of(project, 1) = {.name = "white_pawn", .properties = {{"solid", true}}};
  const Options options{{"names", "true"}, {"layout", "columns"}};
  EXPECT_THAT(squeezed(text_of(project, "js", options)),
              HasSubstr("ground=[[Tile.whiteRook,Tile.empty],[Tile.whitePawn,2],];"));
  EXPECT_THAT(squeezed(text_of(project, "arrays", options)),
              HasSubstr(R"("names":{"whiterook":0,"white_pawn":1},"properties":{"1":{"solid":true}},)"
                        R"("data":[["whiterook",-1],["white_pawn",2]])"));
}

TEST(ArrayWriters, NamesCannotCloseAScriptElement) {
  EXPECT_THAT(text_of(awkward_project(), "js"), Not(HasSubstr("</")));
}

TEST(ArrayWriters, APreviewOfAHugeMapStartsBeforeTheMapIsRead) {
  Project project = project_from({"1"});
  resize_map(project, ground.map, {16'384, 16'384}, Anchor::top_left);
  for (const char* format : {"c", "java", "js", "arrays", "csv", "bin"}) {
    Io io;
    const auto stop = [](std::string_view) { throw Cancelled(); };
    EXPECT_THROW(stream_project(project, find_format(format), stop, {}, io.context()), Cancelled);
    EXPECT_LT(io.progress.fraction(), 0.01) << format;
  }
}

}  // namespace
}  // namespace tilewright
