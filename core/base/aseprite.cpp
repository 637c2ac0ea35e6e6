#include "core/base/aseprite.hpp"

#include <pixman.h>

#include <array>
#include <map>
#include <memory>
#include <string>

#include "core/base/error.hpp"
#include "core/base/inflate.hpp"
#include "core/base/limits.hpp"

namespace tilewright {
namespace {

constexpr std::size_t header_size = 128;

// Takes little-endian fields from the front of some bytes.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw Error("it is damaged (it ends too soon)");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }
  std::uint32_t number(std::size_t length) {
    std::uint32_t value = 0;
    for (int shift = 0; const char part : take(length))
      value |= std::uint32_t{static_cast<std::uint8_t>(part)} << std::exchange(shift, shift + 8);
    return value;
  }
  std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
  int word() { return static_cast<int>(number(2)); }
  int signed_word() { return static_cast<std::int16_t>(number(2)); }
  std::uint32_t long_word() { return number(4); }
  Size size() { return {word(), word()}; }
  Color color() { return {byte(), byte(), byte(), byte()}; }
  std::string_view text() { return take(word()); }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

// With its groups' visibility and opacity folded in.
struct SpriteLayer {
  bool visible = true;
  bool background = false;
  std::size_t blend = 0;
  std::uint32_t opacity = 255;
  std::uint32_t tileset = 0;
};

// A layer's part of the frame.
struct Cel {
  int layer = 0;
  PixelPoint at;
  std::uint32_t opacity = 255;
  int kind = 0;
  int raised = 0;  // By how many layers.
  std::string_view data;
};

struct SpriteTiles {
  Size tile;
  Image column;  // The tiles, one below another.
};

// Subtract and divide, which come after these in the file's numbering, are drawn as normal layers.
constexpr std::array blend_operators{
    PIXMAN_OP_OVER,       PIXMAN_OP_MULTIPLY,       PIXMAN_OP_SCREEN,      PIXMAN_OP_OVERLAY,
    PIXMAN_OP_DARKEN,     PIXMAN_OP_LIGHTEN,        PIXMAN_OP_COLOR_DODGE, PIXMAN_OP_COLOR_BURN,
    PIXMAN_OP_HARD_LIGHT, PIXMAN_OP_SOFT_LIGHT,     PIXMAN_OP_DIFFERENCE,  PIXMAN_OP_EXCLUSION,
    PIXMAN_OP_HSL_HUE,    PIXMAN_OP_HSL_SATURATION, PIXMAN_OP_HSL_COLOR,   PIXMAN_OP_HSL_LUMINOSITY,
    PIXMAN_OP_ADD};

void lay_on(Image& canvas, Image art, PixelPoint at, std::uint32_t opacity, std::size_t mode) {
  if (mode == 0 || mode >= blend_operators.size()) return blend(art, canvas, at, canvas.rect(), opacity);
  std::ranges::transform(art.pixels(), art.row(0), [&](Pixel pixel) { return faded(pixel, opacity); });
  const auto view = [](Image& image) {
    return std::unique_ptr<pixman_image_t, pixman_bool_t (*)(pixman_image_t*)>(
        pixman_image_create_bits(PIXMAN_a8r8g8b8, image.width(), image.height(), image.row(0), image.width() * 4),
        pixman_image_unref);
  };
  pixman_image_composite32(blend_operators[mode], view(art).get(), nullptr, view(canvas).get(), 0, 0, 0, 0, at.x, at.y,
                           art.width(), art.height());
}

class Sprite {
 public:
  explicit Sprite(std::string_view bytes) {
    Fields file(bytes);
    Fields header(file.take(header_size).substr(8));
    size_ = header.size();
    const int depth = header.word();
    if (depth != 8 && depth != 16 && depth != 32) throw Error("it is damaged ({} bits to a pixel)", depth);
    pixel_bytes_ = depth / 8;
    flags_ = header.long_word();
    header.take(10);
    clear_index_ = header.byte();

    Fields frame(file.take(Fields(file).long_word()));
    frame.take(16);
    while (!frame.rest().empty()) read_chunk(Fields(frame.take(Fields(frame).long_word())));
  }

  Image flattened() {
    std::ranges::sort(cels_, {}, [](const Cel& cel) { return std::pair(cel.layer + cel.raised, cel.raised); });
    Image canvas(size_);
    for (const Cel& cel : cels_) {
      if (cel.layer >= std::ssize(layers_)) throw Error("it is damaged (there is no layer {})", cel.layer);
      const SpriteLayer& layer = layers_[cel.layer];
      if (!layer.visible || cel.kind == linked_cel) continue;
      Fields data(cel.data);
      const Size size = data.size();
      Image art = cel.kind == tile_cel ? tile_map(data, size, layer)
                                       : pixels(data.rest(), size, cel.kind != plain_cel, layer.background);
      lay_on(canvas, std::move(art), cel.at, cel.opacity * layer.opacity / 255, layer.blend);
    }
    return canvas;
  }

 private:
  static constexpr int plain_cel = 0;
  static constexpr int linked_cel = 1;
  static constexpr int tile_cel = 3;

  void read_chunk(Fields chunk) {
    chunk.take(4);
    switch (chunk.word()) {
      case 0x0004: return read_old_palette(chunk, 255);
      case 0x0011: return read_old_palette(chunk, 63);
      case 0x2004: return read_layer(chunk);
      case 0x2005: return read_cel(chunk);
      case 0x2019: return read_palette(chunk);
      case 0x2023: return read_tileset(chunk);
      default: return;
    }
  }

  void read_old_palette(Fields chunk, int brightest) {
    const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest); };
    std::size_t index = 0;
    for (int packets = has_new_palette_ ? 0 : chunk.word(); packets > 0; --packets) {
      index += chunk.byte();
      const int count = chunk.byte();
      for (int i = 0; i < (count == 0 ? 256 : count) && index < palette_.size(); ++i)
        palette_[index++] = {channel(), channel(), channel()};
    }
  }

  void read_palette(Fields chunk) {
    has_new_palette_ = true;
    chunk.take(4);
    const std::uint32_t first = chunk.long_word();
    const std::uint32_t last = chunk.long_word();
    chunk.take(8);
    for (std::size_t index = first; index <= last && index < palette_.size(); ++index) {
      const bool named = chunk.word() & 1;
      palette_[index] = chunk.color();
      if (named) chunk.text();
    }
  }

  void read_layer(Fields chunk) {
    const int flags = chunk.word();
    const int kind = chunk.word();
    const bool group = kind == 1;
    const bool reference = flags & 64;
    groups_.resize(chunk.word() + 1);
    const SpriteLayer parent = groups_.back();
    chunk.take(4);
    SpriteLayer layer{.visible = parent.visible && (flags & 1) && !reference, .background = (flags & 8) != 0};
    layer.blend = chunk.word();
    const std::uint32_t opacity = chunk.byte();
    const bool has_opacity = flags_ & (group ? 2 : 1);
    layer.opacity = has_opacity ? parent.opacity * opacity / 255 : parent.opacity;
    chunk.take(3);
    chunk.text();
    if (kind == 2) layer.tileset = chunk.long_word();
    layers_.push_back(layer);
    groups_.push_back(layer);
  }

  void read_cel(Fields chunk) {
    Cel cel{chunk.word(), {chunk.signed_word(), chunk.signed_word()}, chunk.byte(), chunk.word(), chunk.signed_word()};
    chunk.take(5);
    cel.data = chunk.rest();
    cels_.push_back(cel);
  }

  void read_tileset(Fields chunk) {
    const std::uint32_t id = chunk.long_word();
    const std::uint32_t flags = chunk.long_word();
    const std::int64_t count = chunk.long_word();
    const Size tile = chunk.size();
    chunk.take(16);
    chunk.text();
    if (flags & 1) chunk.take(8);
    if (!(flags & 2)) return;
    const Size all = scaled(tile, 1, count);
    tilesets_[id] = {tile, pixels(chunk.take(chunk.long_word()), all, true, false)};
  }

  static Size scaled(Size size, std::int64_t across, std::int64_t down) {
    if (std::max(size.width * across, size.height * down) > limits::image_pixels) refuse_size();
    return {static_cast<int>(size.width * across), static_cast<int>(size.height * down)};
  }

  [[noreturn]] static void refuse_size() {
    throw Error("its layers together are past the limit of {} pixels", limits::image_pixels);
  }

  void spend(Size size) {
    pixels_spent_ += size.area();
    if (pixels_spent_ > limits::image_pixels) refuse_size();
  }

  static std::string unpacked(std::string_view packed, std::int64_t length) {
    std::optional<std::string> bytes = inflated(packed, static_cast<std::size_t>(length));
    if (!bytes || std::ssize(*bytes) != length) throw Error("it is damaged (a layer's pixels cannot be unpacked)");
    return std::move(*bytes);
  }

  Image pixels(std::string_view data, Size size, bool packed, bool background) {
    spend(size);
    const std::int64_t length = size.area() * pixel_bytes_;
    const std::string bytes = packed ? unpacked(data, length) : std::string(Fields(data).take(length));
    const auto* from = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto color = [&]() -> Color {
      if (pixel_bytes_ == 4) return {from[0], from[1], from[2], from[3]};
      if (pixel_bytes_ == 2) return {from[0], from[0], from[0], from[1]};
      return from[0] == clear_index_ && !background ? Color{0, 0, 0, 0} : palette_[from[0]];
    };
    Image image(size);
    for (std::int64_t i = 0; i < size.area(); ++i, from += pixel_bytes_) image.row(0)[i] = to_pixel(color());
    return image;
  }

  Image tile_map(Fields data, Size cells, const SpriteLayer& layer) {
    const auto found = tilesets_.find(layer.tileset);
    if (found == tilesets_.end()) throw Error("a layer's tiles are in another file");
    const auto& [tile, column] = found->second;
    if (data.word() != 32 || tile.area() == 0) throw Error("it is damaged (a layer's tiles have no usable size)");
    const std::uint32_t index_bits = data.long_word();
    const std::uint32_t across_bit = data.long_word();
    const std::uint32_t down_bit = data.long_word();
    const std::uint32_t diagonal_bit = data.long_word();
    data.take(10);
    const Size size = scaled(tile, cells.width, cells.height);
    spend(size);
    const std::string bytes = unpacked(data.rest(), cells.area() * 4);
    Fields entries(bytes);
    Image image(size);
    for (int i = 0; i < cells.area(); ++i) {
      const std::uint32_t entry = entries.long_word();
      const std::int64_t top = std::int64_t{entry & index_bits} * tile.height;
      if (top >= column.height()) continue;
      const PixelPoint corner{i % cells.width * tile.width, i / cells.width * tile.height};
      for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
          PixelPoint from{entry & across_bit ? tile.width - 1 - x : x, entry & down_bit ? tile.height - 1 - y : y};
          if (entry & diagonal_bit) std::swap(from.x, from.y);
          if (from.x < tile.width && from.y < tile.height)
            image[corner + PixelPoint{x, y}] = column[{from.x, static_cast<int>(top) + from.y}];
        }
      }
    }
    return image;
  }

  Size size_;
  int pixel_bytes_ = 4;
  std::uint32_t flags_ = 0;
  std::uint8_t clear_index_ = 0;
  std::array<Color, 256> palette_;
  bool has_new_palette_ = false;
  std::vector<SpriteLayer> layers_;
  std::vector<SpriteLayer> groups_;  // The parent of a layer at each depth.
  std::vector<Cel> cels_;
  std::map<std::uint32_t, SpriteTiles> tilesets_;
  std::int64_t pixels_spent_ = 0;
};

}  // namespace

std::optional<Size> aseprite_size(std::string_view bytes) {
  if (bytes.size() < header_size || bytes.substr(4, 2) != "\xE0\xA5") return std::nullopt;
  const Size size = Fields(bytes.substr(8)).size();
  return size.area() > 0 ? std::optional(size) : std::nullopt;
}

Image decode_aseprite(std::string_view bytes) { return Sprite(bytes).flattened(); }

}  // namespace tilewright
