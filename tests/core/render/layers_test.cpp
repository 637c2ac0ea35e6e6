#include "core/edit/layers.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/base/image_file.hpp"
#include "core/edit/objects.hpp"
#include "core/render/text_art.hpp"
#include "tests/core/render/scene.hpp"
#include "tests/support/random.hpp"

namespace tilewright {
namespace {

constexpr Pixel red = 0xFFFF0000;

// Tile 0 is green and tile 1 is red.
Image two_colors() {
  Image sheet({32, 16}, green);
  blend(Image({16, 16}, red), sheet, {16, 0}, sheet.rect());
  return sheet;
}

LayerRef add(Scene& scene, Layer layer) {
  return {ground.map, insert_layer(scene.project, {ground.map, scene.map().layers.back().id}, std::move(layer))};
}

Tileset& sheet_of(Scene& scene) { return scene.project.tilesets.back().edit(); }

Object tile_object(Scene& scene, int index, double x, double y) {
  return {.figure = Figure::tile, .x = x, .y = y, .tile = TileRef{sheet_of(scene).id, index}};
}

PixelRect inked(const Image& image) {
  PixelRect all;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image[{x, y}] != 0) all = enclosing(all, PixelRect::at({x, y}, {1, 1}));
    }
  }
  return all;
}

Object any_object(Scene& scene) {
  Object object = tile_object(scene, any(0, 3), any(-40, 1200) / 4.0, any(-40, 120) / 4.0);
  object.figure = static_cast<Figure>(any(0, 7));
  object.width = any(0, 40);
  object.height = any(0, 40);
  object.rotation = any(0, 1) * any(0, 359);
  if (object.figure != Figure::tile) object.tile.reset();
  if (object.figure == Figure::text) object.text = Shared(Text{.words = "a b", .wrap = true});
  if (object.figure == Figure::polygon || object.figure == Figure::polyline)
    object.points = {{0, 0}, {30, 5}, {-4, 19}};
  return object;
}

RC_GTEST_PROP(PageCache, FollowsObjectsOffsetsAndTime, ()) {
  Scene scene(noise({16, 20}), {8, 10}, {30, 2}, {8, 8});
  scene.options.time = 0;
  edit_map(scene.project, ground.map).geometry.orientation =
      any(0, 1) == 0 ? Orientation::orthogonal : Orientation::staggered;
  sheet_of(scene).tiles[1].animation = {{2, 30}, {3, 50}};
  sheet_of(scene).offset = {any(-3, 3), any(-3, 3)};
  sheet_of(scene).fits_cell = any(0, 1) == 0;
  edit_layer(scene.project, ground).style.offset = {1.0 * any(-9, 9), 1.0 * any(-9, 9)};
  const LayerRef things = add(
      scene,
      {.style = {.offset = {any(-9, 9) / 2.0, 3}, .blend = static_cast<Blend>(any(0, 12))}, .content = ObjectLayer{}});
  Screen screen(scene);
  const int level = any(0, 4);
  for (int edits = 0; edits < 3; ++edits) {
    scene.cells().set({any(0, 29), any(0, 1)}, Cell(0, any(0, 1)));
    const ObjectIds earlier{ObjectId{any(1, 4)}};
    if (any(0, 1) == 0) add_objects(scene.project, things, {any_object(scene), any_object(scene)});
    edit_objects(scene.project, ground.map, earlier, [](Object& object) { object.x += 13; });
    scene.options.time = any(0, 4) == 0 ? std::nullopt : std::optional<std::int64_t>(any(0, 200));
    RC_ASSERT(screen.picture(level) == scene.draw(level));
  }
}

TEST(PageCache, RedrawsOnlyWhatMovesAndSaysWhenItNextDoes) {
  Scene scene(two_colors(), {16, 16}, {64, 64}, {16, 16});
  sheet_of(scene).tiles[1].animation = {{1, 100}, {0, 250}};
  scene.cells().fill(scene.map().bounds, Cell(0, 0));
  for (const CellPoint cell : {CellPoint{2, 2}, {12, 13}}) scene.cells().set(cell, Cell(0, 1));
  const LayerRef things = add(scene, {.content = ObjectLayer{}});
  const ObjectIds moved = add_objects(scene.project, things, {tile_object(scene, 0, 600, 600)});
  add_objects(scene.project, things, {tile_object(scene, 0, 900, 900)});
  Screen screen(scene);
  scene.options.time = 0;
  EXPECT_EQ(screen.update(1).next_change, 100);
  screen.drawn = 0;
  scene.options.time = 99;
  screen.update(1);
  EXPECT_EQ(screen.drawn, 0);
  scene.options.time = 100;
  EXPECT_EQ(screen.update(1).next_change, 350);
  EXPECT_EQ(screen.drawn, 2 * 16 * 16);
  EXPECT_EQ(screen.update(1, true, WorldRect{64, 0, 150, 150}).next_change, never);
  screen.drawn = 0;
  edit_objects(scene.project, ground.map, moved, [](Object& object) { object.x += 4; });
  screen.update(1);
  EXPECT_LT(screen.drawn, 32 * 32);
}

TEST(PageCache, RepaintsWhenATypeChangesColour) {
  Scene scene(two_colors(), {16, 16}, {2, 2}, {16, 16});
  scene.project.object_types = {{.name = "zone"}};
  add_objects(scene.project, add(scene, {.content = ObjectLayer{}}),
              {{.type = "zone", .x = 4, .y = 4, .width = 20, .height = 20}});
  Screen screen(scene);
  screen.update(1);
  scene.project.object_types[0].color = {255, 0, 0};
  EXPECT_EQ((screen.picture(0)[{10, 4}]), red);
  EXPECT_EQ((screen.picture(0)[{10, 10}]), faded(red, 56));
  scene.options.shapes = false;
  EXPECT_TRUE(inked(screen.picture(0)).empty());
}

TEST(Compositor, AGroupsOffsetTintAndBlendApplyAtEveryScale) {
  Scene scene(Image({16, 16}, 0xFF808080), {16, 16}, {8, 4}, {16, 16});
  scene.cells().fill(scene.map().bounds, Cell(0, 0));
  const LayerRef top = add(scene, {.content = *scene.map().layers[0].tiles()});
  edit_layer(scene.project, {ground.map, group_layer(scene.project, top)}).style = {
      .offset = {64, 0}, .tint = Color{255, 0, 128}, .blend = Blend::multiply};
  for (int level = 0; level <= 6; ++level) {
    const Image picture = scene.draw(level);
    EXPECT_EQ((picture[{picture.width() / 2 - 1, 0}]), 0xFF808080) << level;
    EXPECT_EQ((picture[{picture.width() / 2, 0}]), 0xFF400020) << level;
  }
  scene.options.bright = top.layer;
  EXPECT_LT(alpha_of(scene.draw()[{0, 0}]), 100);
}

TEST(Compositor, TileObjectsTurnAboutTheirFootAndLowerOnesStandInFront) {
  Scene scene(two_colors(), {16, 16}, {4, 4}, {16, 16});
  const LayerRef things = add(scene, {.content = ObjectLayer{}});
  Object turned = tile_object(scene, 0, 20, 20);
  turned.width = 32;
  turned.rotation = 90;
  add_objects(scene.project, things, {turned});
  EXPECT_EQ(inked(scene.draw()), (PixelRect{20, 20, 36, 52}));
  add_objects(scene.project, things, {tile_object(scene, 1, 40, 50), tile_object(scene, 0, 40, 45)});
  EXPECT_EQ((scene.draw()[{45, 40}]), red);
  edit_layer(scene.project, things).objects()->depth_sorted = false;
  EXPECT_EQ((scene.draw()[{45, 40}]), green);
}

TEST(Compositor, ArtIsKeyedMovedAndFittedAsItsTilesetSays) {
  Scene scene(two_colors(), {16, 16}, {3, 3}, {8, 4});
  scene.cells().set({1, 1}, Cell(0, 0));
  scene.cells().set({2, 2}, Cell(0, 1));
  sheet_of(scene).color_key = Color{255, 0, 0};
  sheet_of(scene).fits_cell = true;
  EXPECT_EQ(inked(scene.draw()), (PixelRect{8, 4, 16, 8}));
  sheet_of(scene).keeps_aspect = true;
  sheet_of(scene).offset = {4, -8};
  EXPECT_EQ(inked(scene.draw()), (PixelRect{11, 2, 15, 6}));
}

TEST(Png, MakesRoomForOffsetsRepeatsImagesAndLeavesOutValuesAndObjects) {
  const TemporaryFolder folder;
  Scene scene(two_colors(), {16, 16}, {4, 2}, {16, 16});
  edit_layer(scene.project, ground).style.offset = {-1.4, 3};
  const LayerRef values{ground.map, add_value_layer(scene.project, ground)};
  edit_tiles(scene.project, values).cells.set({3, 1}, Cell(0, 0));
  edit_layer(scene.project, values).style.opacity = 1;
  EXPECT_EQ((scene.draw()[{56, 24}]), to_pixel(sheet_of(scene).tiles[0].color.value_or(Color{})));
  add(scene, {.content = ImageLayer{.image = "/sheet.png", .size = {32, 16}, .repeat_x = true}});
  add_objects(scene.project, add(scene, {.content = ObjectLayer{}}), {{.x = 2, .y = 20, .width = 8, .height = 8}});
  scene.io.write(scene.project, "png", folder / "map.png", {{"no-objects", "true"}});
  const Image picture = read_image(folder / "map.png");
  EXPECT_EQ(picture.size(), (Size{66, 35}));
  EXPECT_EQ(inked(picture), (PixelRect{0, 0, 66, 16}));
  EXPECT_EQ((picture[{1, 0}]), red);
  EXPECT_EQ((picture[{34, 0}]), green);
}

TEST(TextArt, WrapsAndAligns) {
  const auto ink = [](Text text) {
    text.words = "one twö";
    return inked(text_image(text, {0, 0, 50, 60}, {50, 60}));
  };
  EXPECT_LT(ink({}).bottom, 20);
  EXPECT_GT(ink({.wrap = true}).bottom, 30);
  EXPECT_LT(ink({.wrap = true}).right, 32);
  EXPECT_GT(ink({.wrap = true, .across = AlignAcross::right}).left, 18);
  EXPECT_GT(ink({.down = AlignDown::bottom}).top, 40);
  EXPECT_GT(ink({.underline = true}).bottom, ink({}).bottom);
}

TEST(Parallax, LayersThatScrollTogetherShareARunUnlessOneBlendsAcross) {
  Scene scene(two_colors(), {16, 16}, {2, 2}, {16, 16});
  edit_map(scene.project, ground.map).parallax_origin = {20, 0};
  edit_layer(scene.project, ground).style = {.offset = {1, 2}, .parallax = {0.5, 1}};
  EXPECT_EQ(layer_shift(scene.map(), scene.map().layers[0].style, WorldPoint{120, 50}), (WorldPoint{51, 2}));
  add(scene, {});
  const LayerRef top = add(scene, {});
  EXPECT_THAT(parallax_runs(scene.map()), testing::ElementsAre(ParallaxRun{{0, 1}, WorldPoint{0.5, 1}},
                                                               ParallaxRun{{.first = 1}, WorldPoint{1, 1}}));
  edit_layer(scene.project, top).style.blend = Blend::add;
  EXPECT_THAT(parallax_runs(scene.map()), testing::ElementsAre(ParallaxRun{}));
}

}  // namespace
}  // namespace tilewright
