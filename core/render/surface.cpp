#include "core/render/surface.hpp"

#include <pixman.h>

#include <memory>

namespace tilewright {
namespace {

// In the order of `Blend`.
constexpr std::array<pixman_op_t, blend_names.size()> operators{
    PIXMAN_OP_OVER,       PIXMAN_OP_ADD,        PIXMAN_OP_MULTIPLY,    PIXMAN_OP_SCREEN,     PIXMAN_OP_OVERLAY,
    PIXMAN_OP_DARKEN,     PIXMAN_OP_LIGHTEN,    PIXMAN_OP_COLOR_DODGE, PIXMAN_OP_COLOR_BURN, PIXMAN_OP_HARD_LIGHT,
    PIXMAN_OP_SOFT_LIGHT, PIXMAN_OP_DIFFERENCE, PIXMAN_OP_EXCLUSION};

constexpr std::uint32_t fill_opacity = 56;

auto pixman_view(Image& image, const PixelRect& part) {
  return std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>(
      pixman_image_create_bits(PIXMAN_a8r8g8b8, part.width(), part.height(), &image[part.origin()], image.width() * 4),
      pixman_image_unref);
}

// The first pixel whose middle is at or past `position`.
int pixel_from(double position) { return -floor_to_int(0.5 - position); }

}  // namespace

int level_for_zoom(double zoom) { return std::clamp(floor_to_int(1e-9 - std::log2(zoom)), 0, coarsest_level); }

PixelRect pixels_touching(const WorldBox& box, int level) {
  return {box.left >> level, box.top >> level, -(-box.right >> level), -(-box.bottom >> level)};
}

WorldBox world_covered(const PixelRect& pixels, int level) {
  const auto scaled = [&](int pixel) { return floor_to_int(std::ldexp(pixel, level)); };
  return {scaled(pixels.left), scaled(pixels.top), scaled(pixels.right), scaled(pixels.bottom)};
}

Coat coat_of(const LayerStyle& style, double own_opacity) {
  return {static_cast<std::uint32_t>(std::lround(std::clamp(style.opacity * own_opacity, 0.0, 1.0) * 255)),
          style.blend};
}

void Surface::mix(const Image& art, PixelPoint at, const PixelRect& clip, Coat coat) {
  constexpr int widest = 16'384;  // pixman's coordinates have 16 bits.
  const PixelRect all = intersection(art.rect().moved(at), clip);
  for (int top = all.top; top < all.bottom; top += widest) {
    for (int left = all.left; left < all.right; left += widest) {
      const PixelRect part = intersection(all, PixelRect::at({left, top}, {widest, widest}));
      Image source(part.size());
      blend(art, source, at - part.origin(), source.rect(), coat.opacity, true);
      pixman_image_composite32(operators[static_cast<int>(coat.blend)], pixman_view(source, source.rect()).get(),
                               nullptr, pixman_view(picture, part.moved(-area.origin())).get(), 0, 0, 0, 0, 0, 0,
                               part.width(), part.height());
    }
  }
}

void Surface::paint(const Image& art, const ObjectFrame& frame, Coat coat) {
  const PixelRect part = intersection(area, pixels_touching(box_around(bounds_of(frame.corners())), level));
  if (part.empty() || frame.box.width() == 0 || frame.box.height() == 0) return;
  const double side = std::ldexp(1, level);
  const auto in_art = [&](double x, double y) {
    const ObjectPoint local = frame.to_local({x * side, y * side}) - frame.box.origin();
    return ObjectPoint{local.x * art.width() / frame.box.width(), local.y * art.height() / frame.box.height()};
  };
  const ObjectPoint first = in_art(0.5, 0.5);
  const ObjectPoint across = in_art(1.5, 0.5) - first;
  const ObjectPoint down = in_art(0.5, 1.5) - first;
  Image placed(part.size());
  for (int y = part.top; y < part.bottom; ++y) {
    Pixel* target = placed.row(y - part.top);
    for (int x = part.left; x < part.right; ++x, ++target) {
      const double column = first.x + y * down.x + x * across.x;
      const double row = first.y + y * down.y + x * across.y;
      if (column >= 0 && row >= 0 && column < art.width() && row < art.height())
        *target = art[{static_cast<int>(column), static_cast<int>(row)}];
    }
  }
  paint(placed, part.origin(), part, coat);
}

void Surface::outline(std::span<const WorldPoint> points, bool closed, Pixel color) {
  const double unit = std::ldexp(1, -level);
  std::vector<WorldPoint> scaled(points.begin(), points.end());
  for (WorldPoint& point : scaled) point = {point.x * unit, point.y * unit};
  const WorldRect bounds = bounds_of(scaled);
  if (bounds.width() < 2 && bounds.height() < 2) {
    const PixelRect dot = PixelRect::at({floor_to_int(bounds.centre().x), floor_to_int(bounds.centre().y)}, {1, 1});
    return fill(dot.grown(points.size() == 1 ? std::max(0, 2 - level / 2) : 0), color);
  }
  if (closed) fill(scaled, faded(color, fill_opacity));
  for (std::size_t i = closed ? 0 : 1; i < scaled.size(); ++i)
    line(scaled[(i == 0 ? scaled.size() : i) - 1], scaled[i], color);
}

void Surface::fill(const PixelRect& pixels, Pixel color) {
  const PixelRect part = intersection(pixels, area).moved(-area.origin());
  for (int y = part.top; y < part.bottom; ++y) {
    Pixel* row = picture.row(y);
    for (int x = part.left; x < part.right; ++x) row[x] = over(color, row[x]);
  }
}

void Surface::fill(std::span<const WorldPoint> corners, Pixel color) {
  std::vector<std::pair<int, int>> crossings;  // Row and column.
  WorldPoint from = corners.back();
  for (const WorldPoint to : corners) {
    const int end = std::min(area.bottom, pixel_from(std::max(from.y, to.y)));
    for (int y = std::max(area.top, pixel_from(std::min(from.y, to.y))); y < end; ++y)
      crossings.emplace_back(y, pixel_from(from.x + (to.x - from.x) * (y + 0.5 - from.y) / (to.y - from.y)));
    from = to;
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 1; i < crossings.size(); i += 2)
    fill(PixelRect{crossings[i - 1].second, crossings[i].first, crossings[i].second, crossings[i].first + 1}, color);
}

void Surface::line(WorldPoint from, WorldPoint to, Pixel color) {
  // Worked out for a shallow line, with the axes swapped for a steep one.
  const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  if (steep) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  const int end = std::min(steep ? area.bottom : area.right, pixel_from(std::max(from.x, to.x)));
  for (int x = std::max(steep ? area.top : area.left, pixel_from(std::min(from.x, to.x))); x < end; ++x) {
    const int y = floor_to_int(from.y + (to.y - from.y) * (x + 0.5 - from.x) / (to.x - from.x));
    const PixelPoint at = steep ? PixelPoint{y, x} : PixelPoint{x, y};
    if (area.contains(at)) picture[at - area.origin()] = over(color, picture[at - area.origin()]);
  }
}

Image recolored(Image image, std::optional<Color> key, std::optional<Color> tint) {
  const std::span<Pixel> pixels(image.row(0), image.pixels().size());
  if (key) std::ranges::replace(pixels, to_pixel({key->red, key->green, key->blue}), Pixel{0});
  if (!tint || tint == Color{255, 255, 255}) return image;
  for (Pixel& pixel : pixels) {
    // As in Tiled, it is the art over white that is multiplied, so faint pixels take more of the tint's colour.
    const Color art = to_color(over(pixel, 0xFFFFFFFF));
    const auto times = [](std::uint32_t a, std::uint32_t b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    pixel = to_pixel({times(art.red, tint->red), times(art.green, tint->green), times(art.blue, tint->blue),
                      times(alpha_of(pixel), tint->alpha)});
  }
  return image;
}

}  // namespace tilewright
