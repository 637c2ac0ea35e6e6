#include "core/formats/tiled/tiled_formats.hpp"

#include <gmock/gmock.h>

#include "core/base/image_file.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/tilesets.hpp"
#include "core/query/tiles.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view sheet_file =
    R"(<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="36" columns="6">
<image source="sheet.png" width="96" height="96"/></tileset>)";
constexpr std::string_view ground_layer =
    R"(<layer id="1" name="ground" width="3" height="2"><data encoding="csv">2,3,4,5,6,7</data></layer>)";

struct TiledFiles : testing::Test {
  TiledFiles() {
    write_image(folder / "sheet.png", flat_sheet({6, 6}));
    write_file(folder / "sheet.tsx", sheet_file);
  }

  static std::string map_of(std::string_view body, std::string_view size = R"(width="3" height="2")") {
    return fmt::format(R"(<map version="1.10" orientation="orthogonal" {} tilewidth="16" tileheight="16">
<tileset firstgid="1" source="sheet.tsx"/>
{}
</map>)",
                       size, body);
  }
  Project open(std::string_view text) {
    write_file(file, text);
    return io.read(file);
  }
  std::string saved(const Project& project, const Options& options = {}) {
    io.write(project, "tmx", file, options);
    return read_file(file);
  }

  TemporaryFolder folder;
  Path file = folder / "map.tmx";
  Io io;
};

TEST_F(TiledFiles, EveryEncodingInBothSyntaxesKeepsTheCellsAndIsKeptByTheNextSave) {
  const Project project = open(map_of(ground_layer));
  for (const char* format : {"tmx", "tmj"}) {
    for (const char* encoding : {"xml", "csv", "base64", "zlib", "gzip", "zstd"}) {
      SCOPED_TRACE(fmt::format("{} {}", format, encoding));
      io.write(project, format, file, {{"encoding", encoding}});
      const std::string first = read_file(file);
      const Project again = io.read(file);
      EXPECT_THAT(picture_of(again), ElementsAre("123", "456"));
      io.write(again, format, file);
      EXPECT_EQ(read_file(file), first);
    }
  }
}

TEST_F(TiledFiles, AFlipIsNoPartOfTheNumber) {
  const Project project = open(
      map_of(R"(<layer id="1" name="a"><data encoding="csv">2147483653</data></layer>)", R"(width="1" height="1")"));
  const Cell cell = find_layer(project, ground)->tiles()->cells.at({0, 0});
  EXPECT_EQ(cell, Cell(0, 4, 1));
  EXPECT_THAT(saved(project), HasSubstr("2147483653"));
}

TEST_F(TiledFiles, IdsAsScriptsWriteThemAreReadAndOtherNumbersAreRefused) {
  const auto cells = [&](std::string_view ids) {
    const std::string layer = fmt::format(R"(<layer id="1"><data encoding="csv">{}</data></layer>)", ids);
    return find_layer(open(map_of(layer, R"(width="2" height="1")")), ground)->tiles()->cells;
  };
  EXPECT_EQ(cells("3.0,-2147483643"), cells("3,2147483653"));
  for (const char* ids : {"1,-1", "1,2.5", "1,x", "1,4294967296", "1,2x"})
    EXPECT_THAT(error_from([&] { cells(ids); }), HasSubstr("is not a tile id")) << ids;
}

TEST_F(TiledFiles, JsonGetsTheSizeOfAnOldTileObjectAndAnAddressAsItWas) {
  const Project project = open(map_of(R"(<objectgroup id="1"><object gid="2" x="1" y="2"><properties>
<property name="page" type="file" value="https://example.org/a"/></properties></object></objectgroup>)"));
  EXPECT_THAT(io.text(project, "tmj"),
              testing::AllOf(HasSubstr(R"("width": 16, "height": 16)"), HasSubstr("https://example.org/a")));
}

TEST_F(TiledFiles, AnInfiniteMapKeepsPlacesOnBothSidesOfItsChunks) {
  std::string chunks;
  for (const int x : {-17, -1, 0, 15, 16, 33})
    chunks += fmt::format(R"(<chunk x="{}" y="-1" width="1" height="1">{}</chunk>)", x, x + 18);
  const Project project =
      open(map_of(fmt::format(R"(<layer id="1" name="a"><data encoding="csv">{}</data></layer>)", chunks),
                  R"(width="3" height="2" infinite="1")"));
  for (const char* format : {"tmx", "tmj"}) {
    io.write(project, format, file, {{"encoding", "zlib"}});
    const Project again = io.read(file);
    for (const int x : {-17, -1, 0, 15, 16, 33})
      EXPECT_EQ(find_layer(again, ground)->tiles()->cells.at({x, -1}), Cell(0, x + 17)) << format;
  }
}

TEST_F(TiledFiles, WhatIsNotKnownAndEveryDigitSurviveTheProjectFile) {
  const Project project = open(map_of(R"(<objectgroup id="7" name="things" mood="calm">
<object id="41" x="0.30000000000000004" y="2" studio="x"><script lang="lua">go()</script></object></objectgroup>)"));
  io.write(project, "project", folder / "p.json");
  const std::string text = saved(io.read(folder / "p.json"));
  EXPECT_EQ(text, saved(project));
  for (const char* kept : {R"(mood="calm")", R"(id="7")", R"(id="41")", R"(x="0.30000000000000004")", R"(studio="x")",
                           R"(<script lang="lua">go()</script>)"})
    EXPECT_THAT(text, HasSubstr(kept));
}

TEST_F(TiledFiles, ATilesetFileIsRewrittenOnlyOnceEditedAndNeverOverSomeoneElsesChange) {
  Project project = open(map_of(ground_layer));
  EXPECT_THAT(saved(project), HasSubstr(R"(source="sheet.tsx")"));
  EXPECT_EQ(read_file(folder / "sheet.tsx"), sheet_file);

  edit_tileset(project, TilesetId{1}).tiles[3].properties["solid"] = true;
  EXPECT_THAT(saved(project), Not(HasSubstr("solid")));
  EXPECT_THAT(read_file(folder / "sheet.tsx"), HasSubstr("solid"));

  const std::string theirs = R"(<tileset name="theirs" tilewidth="16" tileheight="16"/>)";
  write_file(folder / "sheet.tsx", theirs);
  EXPECT_THAT(saved(project), HasSubstr("solid"));
  EXPECT_EQ(read_file(folder / "sheet.tsx"), theirs);
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr("sheet.tsx was not changed")));
}

TEST_F(TiledFiles, ATemplateStaysAReferenceUnlessEmbedded) {
  write_file(folder / "chest.tx", R"(<template><object name="chest" width="8" height="9"/></template>)");
  const Project project =
      open(map_of(R"(<objectgroup id="1"><object id="1" template="chest.tx" x="4" y="5" height="3"/></objectgroup>)"));
  const Object& chest = *find_layer(project, ground)->objects()->objects.begin();
  EXPECT_EQ(std::tuple(chest.name, chest.width, chest.height), std::tuple("chest", 8, 3));
  EXPECT_THAT(saved(project), testing::AllOf(HasSubstr(R"(template="chest.tx")"), Not(HasSubstr(R"(name="chest")"))));
  EXPECT_THAT(saved(project, {{"embed", "true"}}), testing::AllOf(HasSubstr(R"(name="chest")"), HasSubstr("sheet.png"),
                                                                  Not(HasSubstr(".tx")), Not(HasSubstr(".tsx"))));
}

TEST_F(TiledFiles, AMissingTilesetLosesNoCellAndCanBeLocated) {
  std::filesystem::rename(folder / "sheet.tsx", folder / "moved.tsx");
  Project project = open(map_of(ground_layer));
  EXPECT_THAT(io.warnings, ElementsAre(HasSubstr("sheet.tsx: cannot read")));
  EXPECT_THAT(saved(project), testing::AllOf(HasSubstr(R"(source="sheet.tsx")"), HasSubstr("5,6,7")));
  locate_tileset(project, TilesetId{1}, folder / "moved.tsx", io.warnings);
  EXPECT_THAT(saved(project), testing::AllOf(HasSubstr(R"(source="moved.tsx")"), HasSubstr("5,6,7")));
  EXPECT_EQ(read_file(folder / "moved.tsx"), sheet_file);
}

TEST_F(TiledFiles, TheRealImageCountsAndNotItsStatedSize) {
  write_file(folder / "sheet.tsx",
             R"(<tileset name="old" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)");
  const Project project = open(map_of(ground_layer));
  EXPECT_EQ(std::pair(project.tilesets[0]->columns, project.tilesets[0]->tile_count), std::pair(6, 36));
}

TEST_F(TiledFiles, LayersAndObjectsWithOneIdAreAllKept) {
  const Project project = open(map_of(
      fmt::format(R"({}<objectgroup id="1"><object id="2" x="1" y="1"/><object id="2" x="2" y="2"/></objectgroup>)",
                  ground_layer)));
  const std::vector<Layer>& layers = project.maps[0]->layers;
  ASSERT_EQ(layers.size(), 2);
  EXPECT_NE(layers[0].id, layers[1].id);
  EXPECT_NE(layers[1].objects()->objects.begin()->id, std::next(layers[1].objects()->objects.begin())->id);
  EXPECT_THAT(io.warnings, Not(testing::IsEmpty()));
}

TEST_F(TiledFiles, AFileAsOtherEditorsSaveItReadsLikeACleanOne) {
  const auto named = [](std::string_view name) {
    return map_of(fmt::format(R"(<objectgroup id="1" name="{}"/>)", name));
  };
  const Project clean = open(named("café"));
  EXPECT_EQ(open("\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n" + named("café") + "\r\n"), clean);
  EXPECT_EQ(open(R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + named("caf\xE9")), clean);
  EXPECT_EQ(open(R"(<?xml version="1.0" encoding="windows-1252"?>)" + named("caf\xE9")), clean);
  std::string wide = "\xFF\xFE";
  for (const char letter : named("caf\xE9")) wide += {letter, '\0'};
  EXPECT_EQ(open(wide), clean);
}

TEST_F(TiledFiles, BadInputNamesTheFileThePlaceAndTheCause) {
  const auto error = [&](const std::string& text) { return error_from([&] { open(text); }); };
  EXPECT_THAT(error(map_of(R"(<layer id="1"><data encoding="csv">1,2,3</data></layer>)")),
              testing::AllOf(HasSubstr("map.tmx"), HasSubstr("line 3"), HasSubstr("3 cells")));
  EXPECT_THAT(error(map_of(R"(<layer id="1"><data encoding="base64" compression="zlib">AAAA</data></layer>)")),
              HasSubstr("line 3"));
  EXPECT_THAT(error(map_of("", R"(width="1000000" height="1000000")")), HasSubstr("limit"));
}

TEST_F(TiledFiles, AWorldOpensAsMapsThatShareTheirTileset) {
  write_file(folder / "a.tmx", map_of(ground_layer));
  write_file(folder / "b.tmx", map_of(ground_layer));
  const Project project =
      open(R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 48, "y": -32}]})");
  ASSERT_EQ(project.maps.size(), 2);
  EXPECT_EQ(project.tilesets.size(), 1);
  EXPECT_EQ(std::pair(project.maps[1]->position.x, project.maps[1]->position.y), std::pair(48.0, -32.0));
}

TEST_F(TiledFiles, WhatATiledMapCannotHoldIsSaid) {
  Project plain = open(map_of(ground_layer));
  plain.exports.push_back({"tmx", folder / "copy.tmx"});
  saved(plain);
  EXPECT_THAT(io.warnings, testing::IsEmpty());
  saved(project_with_everything(folder.path()));
  EXPECT_THAT(io.warnings, testing::Contains(HasSubstr("a Tiled map has no place for")));
}

TEST(TiledReading, AFaultAfterLongCellsHasItsOwnLineAndLongDataElsewhereIsKept) {
  std::string rows;
  for (int y = 0; y < 3000; ++y) rows += y + 1 < 3000 ? "0,0\n," : "0,0\n";
  const std::string start =
      R"(<map width="2" height="3000" tilewidth="8" tileheight="8"><layer><data encoding="csv">)" + rows +
      "</data></layer>";
  EXPECT_THAT(error_from([&] { Io().parse(start + "<layer opacity=\"much\"/></map>"); }),
              testing::StartsWith("line 3001, column 16"));
  Io io;
  EXPECT_THAT(
      io.text(io.parse(start + "<extra><data kind=\"a\">" + std::string(5000, 'x') + "</data></extra></map>"), "tmx"),
      testing::HasSubstr(std::string(5000, 'x')));
}

}  // namespace
}  // namespace tilewright
