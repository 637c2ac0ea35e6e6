#pragma once

#include <array>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/base/image_store.hpp"
#include "core/model/cell.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A tile's art at full size, or a placeholder where it has none.
Image tile_image(const Tileset& tileset, int index, ImageStore& images);

Image flipped(const Image& image, Flips flips);
// The pixels that art gains on each side when a hexagonal map turns it about its centre.
Size turning_margin(Size size, Flips flips);
// Mirrored and then turned, as the flips mean on a hexagonal map.
Image turned_as_hexagon(const Image& image, Flips flips);

// One tileset's tiles, flipped and shrunk as they are asked for. Each is cut out before it is shrunk, so its
// neighbours on the sheet cannot bleed into it.
class TileArt {
 public:
  struct Picture {
    Image image;
    bool opaque = false;
  };

  TileArt(Tileset tileset, ImageStore& images, const MapGeometry& geometry = {});

  const Tileset& tileset() const { return tileset_; }

  // Valid until the next call.
  const Picture& picture(Cell cell, Size size) {
    const std::uint64_t key = std::uint64_t{cell.with_slot(0).bits()} << 32 |
                              static_cast<std::uint32_t>(size.width) << 16 | static_cast<std::uint32_t>(size.height);
    const Recent& recent = recent_[recent_slot(key)];
    return recent.key == key ? *recent.picture : find_picture(key, cell, size);
  }

  Pixel mean(int index) {
    const auto at = static_cast<std::size_t>(index);
    return at < means_.size() && means_[at] != unknown_mean ? means_[at] : find_mean(index);
  }

 private:
  struct Recent {
    std::uint64_t key = 0;
    const Picture* picture = nullptr;
  };
  static constexpr Pixel unknown_mean = 0x00FFFFFF;  // No real pixel has more colour than alpha.
  static constexpr int recent_bits = 12;
  static std::size_t recent_slot(std::uint64_t key) { return key * 0x9E3779B97F4A7C15ULL >> (64 - recent_bits); }

  const Picture& find_picture(std::uint64_t key, Cell cell, Size size);
  Pixel find_mean(int index);
  bool interlocks() const { return geometry_.staggers() || geometry_.orientation == Orientation::isometric; }
  Image art(int index) const;

  Tileset tileset_;
  ImageStore& images_;
  MapGeometry geometry_;
  std::unordered_map<std::uint64_t, Picture> pictures_;
  std::size_t picture_bytes_ = 0;
  std::vector<Recent> recent_;
  std::vector<Pixel> means_;
};

}  // namespace tilewright
