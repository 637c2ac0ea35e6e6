#include "core/render/tile_art.hpp"

#include <cmath>
#include <numbers>

namespace tilewright {
namespace {

constexpr std::size_t most_picture_bytes = std::size_t{128} << 20;

// Steps round the colour wheel by the golden angle, so that neighbouring numbers look unlike.
Pixel number_color(int index) {
  const double hue = 2.2 + index * std::numbers::pi * (3 - std::sqrt(5.0));
  const double light = 150 - 22 * (index % 3);
  const auto channel = [&](int third) {
    return static_cast<std::uint8_t>(light + 62 * std::cos(hue - third * 2 * std::numbers::pi / 3));
  };
  return to_pixel({channel(0), channel(1), channel(2)});
}

// Stripes tell art that is missing from a tile that never had any.
Image placeholder(Size size, int index, bool striped) {
  const Pixel color = number_color(index);
  const Pixel stripe = over(0x70000000, color);
  const int band = std::max(1, std::min(size.width, size.height) / 4);
  Image image(size, color);
  for (int y = 0; y < size.height && striped; ++y) {
    for (int x = 0; x < size.width; ++x) image[{x, y}] = (x + y) / band % 2 == 0 ? stripe : color;
  }
  return image;
}

}  // namespace

Image tile_image(const Tileset& tileset, int index, ImageStore& images) {
  const TileSource source = tile_source(tileset, index);
  if (!source.image) return placeholder(source.area.size(), index, !tileset.image.empty());
  const std::shared_ptr<const Image> image = images.get(*source.image).image;
  if (image && tileset.image.empty() && !image->rect().contains(source.area))
    return resized(*image, source.area.size());
  if (image && image->rect().contains(source.area)) return cropped(*image, source.area);
  return placeholder(source.area.size(), index, true);
}

Image flipped(const Image& image, Flips flips) {
  const bool diagonal = flips & flip_diagonal;
  Image result(diagonal ? Size{image.height(), image.width()} : image.size());
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x) {
      const int across = flips & flip_horizontal ? result.width() - 1 - x : x;
      const int down = flips & flip_vertical ? result.height() - 1 - y : y;
      result[{x, y}] = diagonal ? image[{down, across}] : image[{across, down}];
    }
  }
  return result;
}

TileArt::TileArt(Tileset tileset, ImageStore& images)
    : tileset_(std::move(tileset)), images_(images), recent_(std::size_t{1} << recent_bits) {}

const TileArt::Picture& TileArt::find_picture(std::uint64_t key, Cell cell, Size size) {
  if (picture_bytes_ > most_picture_bytes) {
    pictures_.clear();
    std::ranges::fill(recent_, Recent{});
    picture_bytes_ = 0;
  }
  const auto [entry, added] = pictures_.try_emplace(key);
  Picture& picture = entry->second;
  if (added) {
    picture.image = resized(flipped(tile_image(tileset_, cell.index(), images_), cell.flips()), size);
    picture.opaque = std::ranges::all_of(picture.image.pixels(), [](Pixel pixel) { return alpha_of(pixel) == 255; });
    picture_bytes_ += sizeof(Picture) + picture.image.pixels().size() * sizeof(Pixel);
  }
  recent_[recent_slot(key)] = {key, &picture};
  return picture;
}

Pixel TileArt::find_mean(int index) {
  means_.resize(std::max(means_.size(), static_cast<std::size_t>(index) + 1), unknown_mean);
  const Image image = tile_image(tileset_, index, images_);
  return means_[index] = mean_color(image, image.rect());
}

}  // namespace tilewright
