#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/base/image_file.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/stamp.hpp"
#include "core/edit/stamp_turns.hpp"
#include "core/edit/tilesets.hpp"
#include "core/render/camera.hpp"
#include "tests/core/render/scene.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"
#include "tests/support/projections.hpp"
#include "tests/support/random.hpp"

namespace tilewright {
namespace {

Scene& scatter(Scene& scene, int count) {
  const Size size = scene.map().bounds.size();
  for (; count > 0; --count)
    scene.cells().set({any(0, size.width - 1), any(0, size.height - 1)}, Cell(0, any(0, 4), any(0, 7)));
  return scene;
}

RC_GTEST_PROP(Compositor, APictureDrawnInPiecesEqualsThePictureDrawnWhole, ()) {
  const Size art{any(1, 24), any(1, 24)};
  Scene scene(noise({art.width * 2, art.height * 2}), art, {40, 6}, {any(1, 12), any(1, 12)});
  edit_tiles(scene.project, ground).alignment = static_cast<Anchor>(any(0, 8));
  edit_tiles(scene.project, ground).clip = any(0, 3) == 0;
  const int level = any(0, 5);
  const Image whole = scatter(scene, 60).draw(level);
  const PixelPoint corner{any(0, whole.width() - 1), any(0, whole.height() - 1)};
  const PixelRect piece = intersection(PixelRect::at(corner, {any(1, 40), any(1, 40)}), whole.rect());
  RC_ASSERT(scene.draw(level, piece) == cropped(whole, piece));
}

RC_GTEST_PROP(Compositor, WideAndTallArtIsTheSameInPiecesOnEveryProjection, ()) {
  const Size art{any(1, 24), any(1, 24)};
  Scene scene(noise({art.width * 2, art.height * 2}), art, {40, 6}, {2, 2});
  lay_out_anyhow(edit_map(scene.project, ground.map), 12);
  scatter(scene, 120).cells() =
      with_values_changed(scene.cells(), [](Cell cell) { return cell.with_flips(cell.flips() * 3 % 16); });
  const int level = any(0, 5);
  const PixelRect extent = scene.extent(level);
  const PixelPoint corner{any(extent.left, extent.right - 1), any(extent.top, extent.bottom - 1)};
  const PixelRect piece = intersection(PixelRect::at(corner, {any(1, 40), any(1, 40)}), extent);
  RC_ASSERT(scene.draw(level, piece) == cropped(scene.draw(level), piece.moved(-extent.origin())));
}

TEST(Compositor, DiamondsAndHexagonsLeaveNoSeamAtAnyScale) {
  for (const Orientation orientation : {Orientation::isometric, Orientation::staggered, Orientation::hexagonal}) {
    Scene scene(Image({1, 1}), {1, 1}, {256, 256}, {16, 16});
    Map& map = edit_map(scene.project, ground.map);
    apply_settings(map, with_orientation(settings_of(map), orientation));
    edit_tiles(scene.project, ground).tilesets = {{add_tileset(scene.project, number_tileset(map.tile, 1))}};
    scene.cells().fill(map.bounds, Cell(0, 0));
    for (int level = 0; level <= 8; ++level) {
      const Image middle =
          scene.draw(level, PixelRect::at(scene.extent(level).centre(), {}).grown(std::max(2, 64 >> level)));
      EXPECT_GE(alpha_of(std::ranges::min(middle.pixels())), 235) << static_cast<int>(orientation) << " at " << level;
    }
  }
}

TEST(Compositor, AHexagonsArtTurnsClockwiseWithItsStamp) {
  Image dot({21, 21});
  blend(Image({3, 3}, green), dot, {17, 9}, dot.rect());
  Scene scene(dot, {21, 21}, {1, 1}, {22, 22});
  edit_map(scene.project, ground.map).geometry = {.orientation = Orientation::hexagonal, .hex_side = 10};
  Stamp stamp = stamp_from_sheet(*scene.project.tilesets[0], {0, 0, 1, 1});
  for (const PixelPoint expected : {PixelPoint{14, 18}, {6, 18}, {2, 11}, {6, 4}, {14, 4}, {18, 11}}) {
    stamp = turned(stamp, Turn::right, scene.map());
    scene.cells() = stamp.cells;
    EXPECT_EQ(scene.draw()[expected], green);
    scene.cells() = turned(stamp, Turn::mirror_x, scene.map()).cells;
    EXPECT_EQ((scene.draw()[{20 - expected.x, expected.y}]), green);
  }
}

TEST(Compositor, NeighboursOnTheSheetNeverBleedAndCellsLeaveNoSeam) {
  for (const int side : {16, 30}) {
    Image sheet({side * 3, side * 3}, 0xFFFF00FF);
    blend(Image({side, side}, green), sheet, {side, side}, sheet.rect());
    Scene scene(sheet, {side, side}, {64, 64}, {side, side});
    scene.cells().fill(scene.map().bounds, Cell(0, 4));
    for (int level = 0; level <= 6; ++level) EXPECT_THAT(scene.draw(level).pixels(), testing::Each(green)) << level;
  }
}

TEST(Compositor, FarOutATileIsItsMeanColour) {
  Image tile({16, 16}, green);
  for (int y = 0; y < 16; ++y) tile[{0, y}] = 0;
  Scene scene(tile, {16, 16}, {64, 64}, {16, 16});
  scene.cells().fill(scene.map().bounds, Cell(0, 0));
  EXPECT_THAT(scene.draw(level_for_zoom(0.03)).pixels(), testing::Each(0xEF00B400));
}

TEST(Compositor, TurningAStampTurnsItsPicture) {
  Scene scene(noise({8, 8}), {4, 4}, {1, 1}, {4, 4});
  const auto picture = [&](const Stamp& stamp) {
    scene.project.maps[0] = Shared(stamp_as_map(stamp, scene.map()));
    return scene.draw();
  };
  const auto after = [&](Turn turn, const Stamp& stamp) { return turned(stamp, turn, scene.map()); };
  Stamp stamp = stamp_from_sheet(*scene.project.tilesets[0], {0, 0, 2, 1});
  for (int turn = 0; turn < 8; ++turn) {
    const Image before = picture(stamp);
    const Image right = picture(after(Turn::right, stamp));
    const Image mirrored = picture(after(Turn::mirror_x, stamp));
    for (int y = 0; y < before.height(); ++y) {
      for (int x = 0; x < before.width(); ++x) {
        ASSERT_EQ((right[{before.height() - 1 - y, x}]), (before[{x, y}]));
        ASSERT_EQ((mirrored[{before.width() - 1 - x, y}]), (before[{x, y}]));
      }
    }
    EXPECT_EQ(after(Turn::left, after(Turn::right, stamp)), stamp);
    stamp = turn == 3 ? after(Turn::mirror_y, stamp) : after(Turn::right, stamp);
  }
}

TEST(Png, ShowsVisibleLayersAtTheirOpacityAndScales) {
  const TemporaryFolder folder;
  Scene scene(Image({16, 16}, green), {16, 16}, {3, 1}, {16, 16});
  scene.cells().set({0, 0}, Cell(0, 0));
  edit_layer(scene.project, add_layer_from(scene.project, "faint", {".0."})).style.opacity = 0.2;
  edit_layer(scene.project, add_layer_from(scene.project, "hidden", {"..0"})).style.visible = false;
  const auto exported = [&](const Options& options) {
    scene.io.write(scene.project, "png", folder / "map.png", options);
    return read_image(folder / "map.png");
  };
  EXPECT_EQ(exported({}), scene.draw());
  EXPECT_THAT(exported({{"size", "3"}}).pixels(), testing::ElementsAre(green, faded(green, 51), 0));
  EXPECT_THAT(exported({{"size", "3"}, {"layer", "hidden"}}).pixels(), testing::ElementsAre(0, 0, green));
  EXPECT_EQ(exported({{"scale", "2.5"}}), resized(scene.draw(), {120, 40}));
  resize_map(scene.project, ground.map, {16384, 16384}, Anchor::top_left);
  EXPECT_THAT(error_from([&] { exported({}); }), testing::HasSubstr("past the limit"));
}

RC_GTEST_PROP(PageCache, AfterAnyEditsItShowsWhatTheCompositorWouldDraw, ()) {
  Scene scene(noise({24, 40}), {12, 20}, {40, 3}, {7, 7});
  Screen screen(scene);
  for (int edits = 0; edits < 3; ++edits) {
    scatter(scene, any(0, 5)).cells().fill(CellRect::at({any(0, 39), 0}, {any(0, 5), 3}), {});
    if (any(0, 5) == 0) edit_layer(scene.project, ground).style.opacity = any(0, 4) / 4.0;
    const int level = any(0, 3);
    RC_ASSERT(screen.picture(level) == scene.draw(level));
  }
}

TEST(PageCache, RedrawsOnlyWhatChanged) {
  Scene scene(noise({16, 16}), {16, 16}, {64, 64}, {16, 16});
  Screen screen(scene);
  screen.update(1);
  screen.drawn = 0;
  edit_layer(scene.project, ground).name = "renamed";
  scene.cells().set({5, 5}, Cell(0, 0));
  EXPECT_TRUE(screen.update(1).idle);
  EXPECT_EQ(screen.drawn, 16 * 16);
}

TEST(PageCache, OutOfTimeItCoversTheViewWithCoarserPages) {
  Scene scene(noise({16, 16}), {16, 16}, {64, 64}, {16, 16});
  Screen screen(scene);
  screen.update(0.25);
  const PageView view = screen.update(1, false);
  double covered = 0;
  for (const PlacedPage& page : view.pages) covered += page.world.width() * page.world.height();
  EXPECT_FALSE(view.complete);
  EXPECT_EQ(covered, 1024 * 1024);
}

TEST(PageCache, FarOutAPageIsDrawnInBandsAndShownOnlyWhenWhole) {
  Scene scene(noise({24, 40}), {12, 20}, {400, 400}, {2, 2});
  scene.cells().fill({9, 9, 390, 390}, Cell(0, 1));
  Screen screen(scene);
  EXPECT_THAT(screen.update(0.25, false).pages, testing::IsEmpty());
  EXPECT_LT(screen.drawn, page_side * page_side / 4);
  EXPECT_TRUE(screen.picture(2) == scene.draw(2));
}

TEST(PageCache, StaysWithinItsCapacity) {
  Scene scene(noise({16, 16}), {16, 16}, {1024, 16}, {16, 16});
  Screen screen(scene, 8);
  for (int x = 0; x < 16'000; x += 300) screen.update(1, true, WorldRect{1.0 * x, 0, x + 400.0, 200});
  EXPECT_EQ(screen.slots.size(), 8);
}

TEST(Camera, ZoomsAtTheCursorAndFits) {
  Camera camera{.viewport = {100, 50, 900, 650}};
  camera.fit({0, 0, 4000, 1000}, 0);
  EXPECT_EQ(camera.to_screen(WorldRect{0, 0, 4000, 1000}), (ScreenRect{100, 250, 900, 450}));
  const WorldPoint under = camera.to_world({300, 400});
  camera.step_zoom({300, 400}, 5);
  EXPECT_EQ(camera.zoom, 1);
  EXPECT_EQ(camera.to_screen(under), (ScreenPoint{300, 400}));
}

}  // namespace
}  // namespace tilewright
