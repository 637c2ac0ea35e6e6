#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/generate/terrain/layouts.hpp"
#include "core/generate/terrain/terrain_sets.hpp"
#include "core/generate/terrain/terrain_tiles.hpp"
#include "core/render/compositor.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"
#include "tests/support/random.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

const TerrainLayout& layout_of(std::string_view name, Size size) {
  return *std::ranges::find_if(terrain_layouts(),
                               [&](const TerrainLayout& one) { return one.name == name && one.size == size; });
}

// A blank map, and a terrain from the first tiles of a sheet with no art.
Painter with_terrain(const TerrainLayout& layout, Size cells, MapGeometry geometry = {}) {
  Project project = new_project(cells);
  project.maps[0].edit().geometry = geometry;
  const TilesetId id = add_tileset(project, {.name = "sheet", .columns = layout.size.width, .tile_count = 100});
  ImageStore images;
  const TerrainRef terrain = add_terrain(project, {id, CellRect::at({}, layout.size)}, layout, "earth", {}, images);
  Painter painter(project);
  painter.toolbox.options.terrain = terrain;
  return painter;
}

// How many sides of cells show other terrains than the cell beyond them does. An empty cell shows none.
int seams(const Painter& painter) {
  const TerrainRef terrain = painter.toolbox.options.terrain.value_or(TerrainRef{});
  const Project& project = painter.document.project();
  const Map& map = painter.document.map();
  const TerrainTiles tiles(*find_tileset(project, terrain.tileset), *find_terrain_set(project, terrain),
                           map.geometry.orientation == Orientation::isometric || map.geometry.staggers());
  const Stagger stagger(map.geometry);
  const auto marks = [&](CellPoint at) {
    return painter.cells().at(at).empty() ? 0 : tiles.marks(painter.cells().at(at));
  };
  int count = 0;
  for_each_value(mask_of(map.bounds), [&](CellPoint at, std::uint8_t) {
    for (int side = 0; side < 4; ++side) {
      const CellPoint next = stagger.stepped(at, stagger.side_steps()[side]);
      for (int along = -1; along <= 1 && map.bounds.contains(next); ++along)
        count += mark_at(marks(at), 2 * side + along) != mark_at(marks(next), 2 * side + 4 - along) ? 1 : 0;
    }
  });
  return count;
}

void click_corner(Painter& painter, CellPoint cell) {
  painter.toolbox.press(painter.document, {Projection(painter.document.map()).outline(cell).front()});
  painter.release();
}

TEST(Terrain, AClickPaintsTheNearestCornerAndTheEraserTakesItAway) {
  Painter painter = with_terrain(layout_of("3 × 3 with inner corners", {5, 3}), {4, 3});
  click_corner(painter, {1, 1});
  EXPECT_EQ(painter.picture(), (Picture{"02..", "ac..", "...."}));
  click_corner(painter, {2, 1});
  click_corner(painter, {4, 3});
  EXPECT_EQ(painter.picture(), (Picture{"012.", "abc.", "...0"}));
  painter.tool("eraser");
  click_corner(painter, {1, 1});
  EXPECT_EQ(painter.picture(), (Picture{".02.", ".ac.", "...0"}));
}

TEST(Terrain, WallsJoinUpAcrossDiagonalStepsAndPartWhereTheyAreErased) {
  Painter painter = with_terrain(layout_of("16 edges", {4, 4}), {5, 3});
  painter.click({0, 0});
  EXPECT_EQ(painter.picture(), (Picture{"f....", ".....", "....."}));
  painter.drag({{1, 0}, {2, 0}, {3, 1}, {3, 2}});
  EXPECT_EQ(painter.picture(), (Picture{"cdd2.", "...7.", "...b."}));
  painter.tool("eraser");
  painter.click({1, 0});
  EXPECT_EQ(painter.picture(), (Picture{"f.c2.", "...7.", "...b."}));
}

TEST(Terrain, AThreeByThreeSetFillsInnerCornersWithItsMiddleAndRunsOffTheMap) {
  Painter painter = with_terrain(layout_of("3 × 3", {3, 3}), {6, 5});
  painter.tool("rectangle");
  painter.drag({{1, 1}, {3, 4}});
  painter.drag({{3, 3}, {5, 4}});
  EXPECT_EQ(painter.picture(), (Picture{"......", ".012..", ".345..", ".34411", ".34444"}));
}

TEST(Terrain, ACornerSetWithNoInnerCornersThickensAndLosesNothing) {
  TerrainLayout layout = layout_of("3 × 3 with inner corners", {5, 3});
  for (int i = 0; i < std::ssize(layout.tiles); ++i) layout.tiles[i] = i % 5 < 3 ? layout.tiles[i] : -1;
  Painter painter = with_terrain(layout, {6, 4});
  for (const int row : {1, 2}) {
    for (int column = 1; column < 5; ++column) click_corner(painter, {column, row});
  }
  const auto index = [&](int x, int y) { return painter.cells().at({x, y}).index(); };
  EXPECT_EQ(count_values(painter.cells()), 5 * 3);
  EXPECT_THAT((std::array{index(2, 0), index(2, 1), index(2, 2)}), testing::ElementsAre(1, 6, 11));
  EXPECT_EQ(seams(painter), 0);
}

TEST(Terrain, PaintingStaysInsideTheSelectionWithItsBorder) {
  Painter painter = with_terrain(layout_of("3 × 3 with inner corners", {5, 3}), {5, 5});
  painter.tool("select");
  painter.drag({{1, 1}, {3, 3}});
  painter.tool("fill");
  painter.click({2, 2});
  EXPECT_EQ(painter.picture(), (Picture{".....", ".012.", ".567.", ".abc.", "....."}));
}

TEST(Terrain, MirrorsRepeatCornersAboutTheMiddleOfTheMap) {
  Painter painter = with_terrain(layout_of("3 × 3 with inner corners", {5, 3}), {5, 2});
  painter.toolbox.options.mirror_x = true;
  click_corner(painter, {1, 1});
  EXPECT_EQ(painter.picture(), (Picture{"02.02", "ac.ac"}));
}

TEST(Terrain, FlippedAndRotatedTilesStandInOnlyWhereTheTilesetAllows) {
  Painter painter = with_terrain(layout_of("16 edges", {4, 4}), {6, 6});
  painter.document.apply("", [](Snapshot& s) {
    Tileset& tileset = s.project.tilesets[0].edit();
    std::erase_if(tileset.terrain_sets[0].tiles,
                  [](const TerrainTile& tile) { return tile.index != 0 && tile.index != 7; });
  });
  const Tileset plain = *painter.document.project().tilesets[0];
  EXPECT_EQ(missing_marks(plain, plain.terrain_sets[0]).size(), 13U);
  painter.tool("rectangle");
  painter.toolbox.options.outlined = true;
  painter.drag({{1, 1}, {4, 4}});
  EXPECT_FALSE(any_value(painter.cells(), [](Cell cell) { return cell.flips() != 0; }));
  painter.document.undo();
  painter.document.apply("", [](Snapshot& s) { s.project.tilesets[0].edit().may_rotate = true; });
  painter.drag({{1, 1}, {4, 4}});
  EXPECT_EQ(painter.picture(), (Picture{"......", ".0770.", ".7..7.", ".7..7.", ".0770.", "......"}));
  EXPECT_EQ(painter.cells().at({4, 1}).flips(), flip_diagonal | flip_horizontal);
  EXPECT_EQ(seams(painter), 0);
}

TEST(Terrain, AHexagonalMapSaysWhyItTakesNone) {
  Painter painter = with_terrain(layout_of("16 edges", {4, 4}), {4, 4}, {.orientation = Orientation::hexagonal});
  EXPECT_THAT(error_from([&] { painter.click({1, 1}); }), HasSubstr("hexagonal"));
}

void paint_anyhow(Painter& painter, const std::vector<const char*>& tools) {
  const Size size = painter.document.map().bounds.size();
  const auto somewhere = [&] { return CellPoint{any(0, size.width - 1), any(0, size.height - 1)}; };
  painter.tool(tools[any(0, static_cast<int>(tools.size()) - 1)]);
  painter.toolbox.options.size = any(1, 3);
  painter.drag({somewhere(), somewhere(), somewhere()});
}

RC_GTEST_PROP(Terrain, AnyStrokesOfAWholeSetLeaveNoSeamOnAnyProjection, ()) {
  const std::array layouts{&layout_of("Dual grid", {4, 4}), &layout_of("16 edges", {4, 4}),
                           &layout_of("47-tile blob", {12, 4})};
  constexpr std::array orientations{Orientation::orthogonal, Orientation::isometric, Orientation::staggered,
                                    Orientation::oblique};
  Painter painter = with_terrain(*layouts[any(0, 2)], {any(3, 36), any(3, 12)},
                                 {.orientation = orientations[any(0, 3)],
                                  .stagger_axis = static_cast<StaggerAxis>(any(0, 1)),
                                  .stagger_index = static_cast<StaggerIndex>(any(0, 1))});
  for (int stroke = 0; stroke < 4; ++stroke)
    paint_anyhow(painter, {"brush", "eraser", "line", "rectangle", "ellipse", "fill"});
  RC_ASSERT(seams(painter) == 0);
}

TEST(Terrain, TheSamplesWaterAndLongGrassGetGrassBetweenThemAndFillsTakeEveryVariant) {
  Painter painter(Io().read(source_file("projects/meadow.json")));
  painter.document.activate({painter.document.map().id, painter.document.map().layers[0].id});
  const auto take = [&](std::string_view name) {
    painter.toolbox.options.terrain = terrain_named(painter.document.project(), name);
  };
  take("water");
  EXPECT_EQ(seams(painter), 0);
  painter.drag({{0, 0}, {39, 1}, {38, 16}, {12, 24}});
  take("Long Grass");
  painter.drag({{15, 8}, {25, 9}, {36, 24}});
  EXPECT_EQ(seams(painter), 0);

  painter.tool("rectangle");
  take("grass");
  painter.drag({{-1, -1}, {41, 27}});
  std::map<int, int> uses;
  for_each_value(painter.cells(), [&](CellPoint, Cell cell) { ++uses[cell.index()]; });
  EXPECT_GT(uses[0], 2 * uses[1]);
  EXPECT_GT(uses[1], 2 * uses[8]);
  painter.tool("fill");
  take("water");
  painter.click({5, 5});
  const TileLayer& tiles = *painter.document.layer()->tiles();
  EXPECT_FALSE(any_value(tiles.cells, [&](Cell cell) {
    return !cell.empty() && terrain_of(painter.document.project(), tiles, cell) != painter.toolbox.options.terrain;
  }));
  take("path");
  painter.drag({{5, 5}}, Button::secondary);
  EXPECT_EQ(painter.toolbox.options.terrain, terrain_named(painter.document.project(), "water"));
}

TEST(Terrain, TiledsOwnSetsPaintWithoutSeams) {
  if (!exists(shared_file("corpus"))) GTEST_SKIP();
  for (const char* name : {"examples/desert.tmx", "examples/isometric_grass_and_water.tmx",
                           "examples/isometric_staggered_grass_and_water.tmx", "tests/wangtiles/wangblob.tsx",
                           "tests/wangtiles/walkways.tsx"}) {
    Project project = Io().read(shared_file("corpus/tiled") / name);
    Map& map = project.maps[0].edit();
    map.geometry.infinite = false;
    map.bounds = {0, 0, 24, 24};
    map.layers = {{.id = LayerId{1}, .content = TileLayer{}}};
    Painter painter(project);
    std::vector<TerrainRef> terrains = all_terrains(project);
    std::erase_if(terrains, [](TerrainRef one) { return one.set != 0; });
    painter.toolbox.options.terrain = terrains.back();
    painter.tool("fill");
    painter.click({3, 3});
    painter.tool("brush");
    for (int i = 0; i < 12; ++i) {
      painter.toolbox.options.terrain = terrains[i % terrains.size()];
      painter.drag({{i * 7 % 24, i * 5 % 24}, {(i * 11 + 9) % 24, (i * 3 + 13) % 24}});
    }
    EXPECT_EQ(count_values(painter.cells()), 24 * 24) << name;
    // The walkways lack one of their 81 combinations.
    EXPECT_LE(seams(painter), std::string_view(name).ends_with("walkways.tsx") ? 2 : 0) << name;
  }
}

TEST(TerrainLayouts, EachHasEveryCombinationOfItsKindOnce) {
  for (const TerrainLayout& layout : terrain_layouts()) {
    std::multiset<int> tiles(layout.tiles.begin(), layout.tiles.end());
    tiles.erase(-1);
    EXPECT_EQ(std::set(tiles.begin(), tiles.end()).size(), tiles.size()) << layout.arrangement;
    if (layout.name.starts_with("3")) continue;
    EXPECT_EQ(tiles.size(), layout.match == TerrainMatch::mixed ? 47U : 16U) << layout.arrangement;
    EXPECT_TRUE(layout.match != TerrainMatch::mixed || std::ranges::all_of(tiles, is_blob)) << layout.arrangement;
  }
}

// Green where the layout has the terrain, on brown.
Image art_for(const TerrainLayout& layout, int side) {
  Image sheet({layout.size.width * side, layout.size.height * side}, 0xFF806040);
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      const int places = layout.tiles[y / side * layout.size.width + x / side];
      const TilePoint point{(x % side + 0.5) / side, (y % side + 0.5) / side};
      const auto place = place_at(layout.match == TerrainMatch::corner ? layout.match : TerrainMatch::mixed, point);
      if (places < 0) sheet[{x, y}] = 0;
      if (places >= 0 && (!place || places >> *place & 1)) sheet[{x, y}] = 0xFF40C040;
    }
  }
  return sheet;
}

TEST(TerrainLayouts, TheLayoutOfTheArtIsOfferedFirst) {
  for (const TerrainLayout& layout : terrain_layouts()) {
    if (layout.quarters) continue;
    ImageStore images;
    images.put("sheet", art_for(layout, 12));
    Project project;
    const TilesetId id =
        add_tileset(project, tileset_for_sheet("sheet", images.get("sheet").image->size(), {{12, 12}}));
    EXPECT_EQ(likely_layouts(project, {id, CellRect::at({}, layout.size)}, images).at(0), &layout)
        << layout.arrangement;
  }
  Io io;
  const Project meadow = io.read(source_file("projects/meadow.json"));
  EXPECT_EQ(likely_layouts(meadow, {TilesetId{1}, {8, 7, 12, 11}}, io.images).at(0), &layout_of("16 edges", {4, 4}));
  EXPECT_EQ(likely_layouts(meadow, {TilesetId{1}, {0, 1, 5, 4}}, io.images).at(0)->tiles.back(), 2 | 32);
  EXPECT_THAT(likely_layouts(meadow, {TilesetId{1}, {0, 0, 6, 5}}, io.images), testing::IsEmpty());
}

TEST(TerrainLayouts, RpgMakerQuartersMakeTheWholeTiles) {
  // Each quarter is one pixel, whose colour is its row and column.
  for (const auto& [size, inner, middle, lone] :
       {std::tuple(Size{2, 3}, std::vector<Pixel>{2, 3, 12, 13}, std::vector<Pixel>{42, 41, 32, 31},
                   std::vector<Pixel>{20, 23, 50, 53}),
        std::tuple(Size{3, 4}, std::vector<Pixel>{4, 5, 14, 15}, std::vector<Pixel>{42, 43, 52, 53},
                   std::vector<Pixel>{20, 25, 70, 75})}) {
    Image quarters({size.width * 2, size.height * 2});
    for (int i = 0; i < size.area() * 4; ++i)
      quarters[{i % quarters.width(), i / quarters.width()}] =
          0xFF000000U + i / quarters.width() * 10 + i % quarters.width();
    ImageStore images;
    images.put("quarters", quarters);
    Project project;
    const TilesetId id = add_tileset(project, tileset_for_sheet("quarters", quarters.size(), {{2, 2}}));
    const TerrainRef terrain = add_terrain(project, {id, CellRect::at({}, size)}, layout_of("RPG Maker ground", size),
                                           "sand", "built", images);
    const Tileset& built = *find_tileset(project, terrain.tileset);
    const TerrainTiles tiles(built, built.terrain_sets.at(0), false);
    const auto art = [&](int places) {
      std::vector<Pixel> pixels =
          tile_image(built, tiles.variants(two_marks(TerrainMatch::mixed, places, 1))->cells[0].index(), images)
              .pixels();
      for (Pixel& pixel : pixels) pixel &= 255;
      return pixels;
    };
    EXPECT_EQ(art(85), inner);
    EXPECT_EQ(art(255), middle);
    EXPECT_EQ(art(0), lone);
    EXPECT_THAT(missing_marks(built, built.terrain_sets[0]), testing::IsEmpty());
    EXPECT_TRUE(images.is_made("built"));
  }
}

TEST(TerrainSets, MarksFollowTheirTerrainWhenAnEarlierOneIsRemoved) {
  TerrainSet set;
  add_set_terrain(set, "sand");
  add_set_terrain(set, "sand");
  set_mark(set, 4, 1, 1);
  set_mark(set, 5, 1, 1);
  set_mark(set, 5, 3, 2);
  remove_set_terrain(set, 1);
  EXPECT_EQ(set.terrains.at(0).name, "sand 2");
  EXPECT_EQ(set.tiles, (std::vector{TerrainTile{5, {0, 0, 0, 1}}}));
  set_mark(set, 5, 3, 0);
  EXPECT_THAT(set.tiles, testing::IsEmpty());
}

TEST(TerrainSets, ADiamondsTopIsItsFirstCorner) {
  const Tileset tileset{.layout = {{64, 64}}, .isometric_grid = Size{64, 32}};
  EXPECT_EQ(place_at(TerrainMatch::corner, tile_point(tileset, {32, 36})), 7);
  EXPECT_EQ(place_at(TerrainMatch::corner, tile_point(tileset, {58, 48})), 1);
  EXPECT_EQ(place_at(TerrainMatch::corner, tile_point(tileset, {32, 10})), std::nullopt);
}

}  // namespace
}  // namespace tilewright
