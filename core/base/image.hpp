#pragma once

#include <cstddef>
#include <vector>

#include "core/base/color.hpp"
#include "core/base/geometry.hpp"

namespace tilewright {

class Image {
 public:
  Image() = default;
  explicit Image(Size size, Pixel fill = 0) : size_(size), pixels_(static_cast<std::size_t>(size.area()), fill) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  PixelRect rect() const { return PixelRect::at({}, size_); }
  const std::vector<Pixel>& pixels() const { return pixels_; }

  Pixel* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * size_.width; }
  const Pixel* row(int y) const { return pixels_.data() + std::ptrdiff_t{y} * size_.width; }
  Pixel& operator[](PixelPoint at) { return row(at.y)[at.x]; }
  Pixel operator[](PixelPoint at) const { return row(at.y)[at.x]; }

  bool operator==(const Image&) const = default;

 private:
  Size size_;
  std::vector<Pixel> pixels_;
};

// What lies outside the image comes out transparent.
Image cropped(const Image& image, const PixelRect& area);

// Fills `target` with `area` of `source`, given as a fraction of pixels. Shrinking averages what each pixel covers;
// growing repeats pixels.
void resample(const Image& source, const Rect<PixelSpace, double>& area, Image& target);
Image resized(const Image& image, Size size);

Pixel mean_color(const Image& image, const PixelRect& area);

// Blends `source` over `target` with its corner at `at`, inside `clip`, which must lie within the target.
// `opacity` runs to 255. `opaque` promises that the source has no transparency, which allows a plain copy.
inline void blend(const Image& source, Image& target, PixelPoint at, const PixelRect& clip, std::uint32_t opacity = 255,
                  bool opaque = false) {
  const PixelRect part = intersection(source.rect().moved(at), clip);
  const int width = part.width();
  for (int y = part.top; y < part.bottom && width > 0; ++y) {
    const Pixel* from = source.row(y - at.y) + (part.left - at.x);
    Pixel* to = target.row(y) + part.left;
    if (opacity != 255) {
      for (int x = 0; x < width; ++x) to[x] = over(faded(from[x], opacity), to[x]);
    } else if (opaque) {
      for (int x = 0; x < width; ++x) to[x] = from[x];
    } else {
      for (int x = 0; x < width; ++x) to[x] = over(from[x], to[x]);
    }
  }
}

}  // namespace tilewright
