#include "core/formats/levels/tile_stack.hpp"

#include <gmock/gmock.h>

#include <random>

#include "core/render/compositor.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

constexpr TilesetId sheet{1};
const Map small{.bounds = {0, 0, 6, 5}, .tile = {4, 4}};

TEST(TileStack, TilesOnTheGridMakeOnePlainLayer) {
  TileStack stack(small, sheet, {4, 4}, {});
  stack.add({4, 0}, Cell(0, 7));
  stack.add({0, 0}, Cell(0, 3));
  const Layer layer = stack.finish("walls", {});
  ASSERT_TRUE(layer.tiles());
  EXPECT_EQ(layer.tiles()->cells.at({1, 0}), Cell(0, 7));
}

TEST(TileStack, ARowOfTilesWithOneShiftSharesALayer) {
  TileStack stack(small, sheet, {4, 4}, {});
  for (int x = 4; x >= 0; --x) stack.add({x * 4 + 1, 4}, Cell(0, x));
  EXPECT_EQ(stack.finish("grass", {}).group()->layers.size(), 1);
}

TEST(TileStack, TheLayersDrawWhatTheTilesDrawOneByOne) {
  for (int seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const Size art{3 + seed % 5, 3 + seed % 5};
    ImageStore images;
    images.put("/sheet.png", flat_sheet({8, 1}, art));
    Map map = small;
    TileStack stack(map, sheet, art, {});
    Image wanted({24, 20});
    for (int i = 0; i < 60; ++i) {
      const int step = below(2) == 0 ? 4 : 1;
      const PixelPoint corner{below(40) / step * step - 8, below(36) / step * step - 8};
      const int index = below(8);
      const bool faint = below(4) == 0;
      stack.add(corner, Cell(0, index), faint ? 0.2 : 1);
      blend(Image(art, color_of_tile(index)), wanted, corner, wanted.rect(), faint ? 51 : 255);
    }
    map.layers = {stack.finish("all", {})};
    const Project project{.tilesets = {Shared(Tileset{
                              .id = sheet, .image = "/sheet.png", .layout = {art}, .columns = 8, .tile_count = 8})}};
    EXPECT_TRUE(Compositor(images).draw(project, map, 0, wanted.rect(), {}) == wanted) << seed;
  }
}

TEST(TileStack, AnEndlessPileIsRefused) {
  TileStack stack(small, sheet, {4, 4}, {});
  const auto pile = [&] {
    for (int i = 0; i < 5000; ++i) stack.add({}, Cell(0, 1));
  };
  EXPECT_THAT(error_from(pile), testing::HasSubstr("limit of 4096 layers"));
}

}  // namespace
}  // namespace tilewright
