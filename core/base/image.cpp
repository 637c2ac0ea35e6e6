#include "core/base/image.hpp"

#include <array>

namespace tilewright {
namespace {

// The source pixels that one target pixel covers along one axis.
struct Footprint {
  double start;
  double end;
  int first;
  int last;

  float weight(int pixel) const {
    return static_cast<float>((std::min(end, pixel + 1.0) - std::max(start, 1.0 * pixel)) / (end - start));
  }
};

Footprint footprint(double origin, double step, int index, int source_length) {
  double start = origin + step * index;
  double end = start + step;
  if (step < 1) {
    start = std::floor(start + step / 2);
    end = start + 1;
  }
  return {start, end, std::max(0, floor_to_int(start)), std::min(source_length, -floor_to_int(-end)) - 1};
}

}  // namespace

Image cropped(const Image& image, const PixelRect& area) {
  Image part(area.size());
  blend(image, part, -area.origin(), part.rect(), 255, true);
  return part;
}

void resample(const Image& source, const Rect<PixelSpace, double>& area, Image& target) {
  std::vector<Footprint> columns;
  columns.reserve(target.width());
  for (int x = 0; x < target.width(); ++x) {
    columns.push_back(footprint(area.left, area.width() / target.width(), x, source.width()));
  }
  for (int y = 0; y < target.height(); ++y) {
    const Footprint rows = footprint(area.top, area.height() / target.height(), y, source.height());
    for (int x = 0; x < target.width(); ++x) {
      std::array<float, 4> sum{};
      for (int row = rows.first; row <= rows.last; ++row) {
        const float row_weight = rows.weight(row);
        for (int column = columns[x].first; column <= columns[x].last; ++column) {
          const float weight = row_weight * columns[x].weight(column);
          const Pixel pixel = source[{column, row}];
          for (int i = 0; i < 4; ++i) sum[i] += weight * static_cast<float>(pixel >> (8 * i) & 255);
        }
      }
      Pixel result = 0;
      for (int i = 0; i < 4; ++i) result |= std::min(255U, static_cast<Pixel>(sum[i] * 2 + 1) / 2) << (8 * i);
      target[{x, y}] = result;
    }
  }
}

Image resized(const Image& image, Size size) {
  if (size == image.size()) return image;
  Image result(size);
  resample(image, {0, 0, 1.0 * image.width(), 1.0 * image.height()}, result);
  return result;
}

Pixel mean_color(const Image& image, const PixelRect& area) {
  if (area.empty()) return 0;
  const PixelRect part = intersection(area, image.rect());
  std::array<std::int64_t, 4> sum{};
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) {
      for (int i = 0; i < 4; ++i) sum[i] += image[{x, y}] >> (8 * i) & 255;
    }
  }
  const std::int64_t count = area.size().area();
  Pixel mean = 0;
  for (int i = 0; i < 4; ++i) mean |= static_cast<Pixel>((sum[i] + count / 2) / count) << (8 * i);
  return mean;
}

}  // namespace tilewright
