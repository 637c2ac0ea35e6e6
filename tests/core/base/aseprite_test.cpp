#include <gmock/gmock.h>

#include "core/base/image_file.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;

constexpr Pixel red = 0xFFFF0000;
constexpr Pixel blue = 0xFF0000FF;
const std::string red_blue("\xFF\0\0\xFF\0\0\xFF\xFF", 8);

std::string words(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
  return bytes;
}

std::string zeros(std::size_t count) { return {std::string(count, '\0')}; }

// A chunk or a frame.
std::string part(int kind, const std::string& data) {
  return words({static_cast<int>(data.size()) + 6, 0, kind}) + data;
}

// One stored block of zlib, and its Adler-32 checksum.
std::string packed(const std::string& data) {
  const int length = static_cast<int>(data.size());
  int low = 1;
  int high = 0;
  for (const unsigned char byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const auto big_end_first = [](int word) { return word >> 8 | word << 8; };
  return "\x78\x01\x01" + words({length, ~length}) + data + words({big_end_first(high), big_end_first(low)});
}

struct LayerChunk {
  int flags = 1;
  int kind = 0;
  int depth = 0;
  int blend = 0;
  int opacity = 255;
};

std::string layer(LayerChunk l = {}) {
  return part(0x2004, words({l.flags, l.kind, l.depth, 0, 0, l.blend, l.opacity, 0, 0, 0, 0}));
}

// Of 2 x 1 pixels, or tiles.
std::string cel(int layer, int x, int kind, const std::string& data) {
  return part(0x2005, words({layer, x, 0}) + "\xFF" + words({kind}) + zeros(7) + words({2, 1}) + data);
}

// Of 3 x 1 pixels.
std::string sprite(const std::string& chunks, int depth = 32) {
  return words({0, 0, 0xA5E0, 1, 3, 1, depth, 1}) + zeros(112) + part(0xF1FA, zeros(10) + chunks);
}

std::vector<Pixel> pixels(const std::string& chunks, int depth = 32) {
  return decode_image(sprite(chunks, depth)).pixels();
}

TEST(Aseprite, LayersAreFlattenedFromTheBottom) {
  EXPECT_THAT(pixels(layer() + layer() + cel(1, 1, 2, packed(red_blue)) + cel(0, 0, 0, red_blue)),
              ElementsAre(red, red, blue));
}

TEST(Aseprite, AHiddenGroupHidesItsLayers) {
  EXPECT_THAT(pixels(layer({.flags = 0, .kind = 1}) + layer({.depth = 1}) + layer({.opacity = 51}) +
                     cel(1, 1, 0, red_blue) + cel(2, -1, 0, red_blue)),
              ElementsAre(faded(blue, 51), 0, 0));
}

TEST(Aseprite, ALayerBlendsInItsMode) {
  EXPECT_THAT(pixels(layer() + layer({.blend = 1}) + cel(0, 0, 0, red_blue) + cel(1, 1, 0, red_blue)),
              ElementsAre(red, 0xFF000000, blue));
}

TEST(Aseprite, IndexedAndGreyPixelsGetTheirColours) {
  const std::string palette =
      part(0x2019, words({2, 0, 0, 0, 1, 0}) + zeros(10) + red_blue.substr(0, 4) + zeros(2) + red_blue.substr(4));
  EXPECT_THAT(pixels(palette + layer() + cel(0, 0, 0, words({0x0100})), 8), ElementsAre(0, blue, 0));
  EXPECT_THAT(pixels(layer() + cel(0, 0, 0, words({0xFF40, 0x0040})), 16), ElementsAre(0xFF404040, 0, 0));
}

TEST(Aseprite, ATilemapLayerShowsItsTilesWithTheirFlips) {
  const std::string art = packed(red_blue);
  const std::string tiles =
      part(0x2023, words({0, 0, 2, 0, 1, 0, 2, 1}) + zeros(18) + words({static_cast<int>(art.size()), 0}) + art);
  const std::string masks = words({32, 0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000}) + zeros(10);
  EXPECT_THAT(pixels(tiles + layer({.kind = 2}) + cel(0, 0, 3, masks + packed(words({0, 0, 0, 0x8000})))),
              ElementsAre(red, blue, blue));
}

TEST(Aseprite, AFileThatIsCutShortIsRefused) {
  const std::string whole = sprite(layer() + cel(0, 0, 2, packed(red_blue)));
  for (std::size_t length = 128; length < whole.size(); ++length)
    EXPECT_THAT(error_from([&] { decode_image(whole.substr(0, length)); }), testing::HasSubstr("damaged"));
}

}  // namespace
}  // namespace tilewright
