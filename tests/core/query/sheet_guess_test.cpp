#include "core/query/sheet_guess.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "core/base/image_file.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

enum class Art { solid, extruded, sprites };

std::string described(const SheetLayout& layout) {
  return fmt::format("{} x {}, margin {}, spacing {}", layout.tile.width, layout.tile.height, layout.margin,
                     layout.spacing);
}

// Seven by five speckled tiles, each of its own colour. Sprites are blobs of several sizes with room around them.
Image draw_sheet(const SheetLayout& layout, Art art, Pixel ground = 0) {
  const PixelRect last = tile_area(layout, 6, 4);
  Image sheet({last.right + layout.margin, last.bottom + layout.margin}, ground);
  std::minstd_rand random(layout.tile.width);
  for (int index = 0; index < 35; ++index) {
    const Pixel color = 0xFF000000U | static_cast<Pixel>(random());
    const double radius = 0.3 + 0.04 * (index % 4);
    const PixelRect area = tile_area(layout, index % 7, index / 7);
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) {
        const double out =
            std::hypot((x - area.left + 0.5) / area.width() - 0.5, (y - area.top + 0.5) / area.height() - 0.5);
        if (art != Art::sprites || out < radius) sheet[{x, y}] = random() % 5 == 0 ? color ^ 0x202020U : color;
      }
    }
    const PixelRect padded = area.grown(art == Art::extruded ? layout.margin : 0);
    for (int y = padded.top; y < padded.bottom; ++y) {
      for (int x = padded.left; x < padded.right; ++x) {
        sheet[{x, y}] = sheet[{std::clamp(x, area.left, area.right - 1), std::clamp(y, area.top, area.bottom - 1)}];
      }
    }
  }
  return sheet;
}

void expect_found(const SheetLayout& layout, Art art, Pixel ground = 0) {
  EXPECT_EQ(described(guess_sheet_layout(draw_sheet(layout, art, ground))), described(layout));
}

TEST(SheetGuess, BlocksForAnIsometricMapAreAsWideAsItsCells) {
  const Image faces = flat_sheet({6, 1}, {32, 96});
  EXPECT_EQ(guess_sheet_layout(faces).tile.width, 32);
  EXPECT_EQ(guess_sheet_layout(faces, 64).tile, (Size{64, 96}));
  const Image sprites = cropped(draw_sheet({{32, 32}}, Art::sprites), PixelRect{0, 0, 192, 160});
  EXPECT_EQ(guess_sheet_layout(sprites, 64).tile, (Size{32, 32}));
}

TEST(SheetGuess, FindsTilesThatTouch) {
  for (const int side : {8, 10, 12, 16, 18, 21, 24, 32, 48, 64, 70, 128}) expect_found({{side, side}}, Art::solid);
}

TEST(SheetGuess, FindsTilesThatAreNotSquare) {
  for (const Size tile : {Size{16, 24}, Size{64, 32}, Size{8, 14}}) expect_found({tile}, Art::solid);
}

TEST(SheetGuess, FindsTransparentAndColouredSpacing) {
  for (const Pixel ground : {0U, 0xFFFF00FFU}) {
    expect_found({{16, 16}, 0, 1}, Art::solid, ground);
    expect_found({{32, 32}, 1, 1}, Art::solid, ground);
    expect_found({{21, 21}, 2, 2}, Art::solid, ground);
    expect_found({{24, 24}, 3, 4}, Art::solid, ground);
  }
}

TEST(SheetGuess, ReadsExtrudedEdgesAsMarginAndSpacing) {
  expect_found({{16, 16}, 1, 2}, Art::extruded);
  expect_found({{32, 32}, 2, 4}, Art::extruded);
}

TEST(SheetGuess, RoomAroundSpritesIsPartOfTheTile) {
  for (const int side : {16, 24, 32, 64}) expect_found({{side, side}}, Art::sprites);
  expect_found({{16, 16}, 0, 1}, Art::sprites);
}

TEST(SheetGuess, AStripLeftOverDoesNotChangeTheAnswer) {
  const Image sheet = cropped(draw_sheet({{24, 24}}, Art::solid), {0, 0, 7 * 24 + 5, 5 * 24 + 9});
  EXPECT_EQ(described(guess_sheet_layout(sheet)), described({{24, 24}}));
}

TEST(SheetGuess, AFeaturelessSheetGetsTheCommonestSize) {
  EXPECT_EQ(described(guess_sheet_layout(Image({256, 128}))), described({{16, 16}}));
}

RC_GTEST_PROP(SheetGuess, ATileAlwaysFits, ()) {
  const auto side = [] { return *rc::gen::element(1, 2, 5, 6, 7, 17, 33, 64); };
  Image image({side(), side()});
  std::minstd_rand random(*rc::gen::arbitrary<unsigned>());
  for (int dots = *rc::gen::element(0, 3, 2000); dots > 0; --dots) {
    image[{static_cast<int>(random() % image.width()), static_cast<int>(random() % image.height())}] = 0xFFFFFFFFU;
  }
  RC_ASSERT(fit_sheet(guess_sheet_layout(image), image.size()).tiles.area() > 0);
}

TEST(SheetGuess, AHairlineImageStaysWithinTheLimits) {
  EXPECT_NO_THROW(check_layout(guess_sheet_layout(Image({9000, 1}))));
}

TEST(SheetGuess, FindsTheLayoutsOfTheSamplesOnEveryProjection) {
  const std::map<std::string, Size> sheets = {{"meadow", {16, 16}}, {"highlands", {16, 16}},
                                              {"crypt", {32, 64}},  {"crypt_floor", {32, 16}},
                                              {"realm", {32, 40}},  {"realm_ground", {32, 32}}};
  for (const auto& [name, tile] : sheets)
    EXPECT_EQ(described(guess_sheet_layout(read_image(source_file("assets/" + name + ".png")))), described({tile}))
        << name;
}

TEST(SheetGuess, FindsTheLayoutsOfRealSheets) {
  if (!std::filesystem::exists(shared_file("corpus"))) GTEST_SKIP() << "the public test material is absent";
  const std::map<std::string, SheetLayout> sheets = {
      {"corpus/ldtk/samples/atlas/Cavernas_by_Adam_Saltsman.png", {{8, 8}}},
      {"corpus/ldtk/samples/atlas/SunnyLand_by_Ansimuz-extended.png", {{16, 16}}},
      {"corpus/pytiled_parser/images/tmw_desert_spacing.png", {{32, 32}, 1, 1}},
      {"corpus/rs-tiled/tilesheet.png", {{32, 32}}},
      {"corpus/tiled/examples/isometric_grass_and_water.png", {{64, 64}}},
      {"corpus/tiled/examples/sewer_tileset.png", {{24, 24}}},
  };
  for (const auto& [name, layout] : sheets) {
    EXPECT_EQ(described(guess_sheet_layout(read_image(shared_file(name)))), described(layout)) << name;
  }
}

}  // namespace
}  // namespace tilewright
