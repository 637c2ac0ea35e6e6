#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tilewright {

// 0xAARRGGBB with the colours already multiplied by alpha, so that pixels can be averaged and blended directly.
using Pixel = std::uint32_t;

// A colour as files hold it: not multiplied by alpha.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
  bool operator==(const Color&) const = default;
};

// "#rrggbb", or "#rrggbbaa" where it is not opaque.
std::string color_text(Color color);
std::optional<Color> parse_color(std::string_view text);

constexpr std::uint32_t alpha_of(Pixel pixel) { return pixel >> 24; }

// Every channel times `amount` / 255, rounded.
constexpr Pixel faded(Pixel pixel, std::uint32_t amount) {
  constexpr std::uint32_t lanes = 0x00FF00FF;
  const std::uint32_t low = (pixel & lanes) * amount + 0x00800080;
  const std::uint32_t high = (pixel >> 8 & lanes) * amount + 0x00800080;
  return ((low + (low >> 8 & lanes)) >> 8 & lanes) | ((high + (high >> 8 & lanes)) & ~lanes);
}

constexpr Pixel over(Pixel top, Pixel bottom) { return top + faded(bottom, 255 - alpha_of(top)); }

constexpr Pixel to_pixel(Color color) {
  return faded(0xFF000000U | Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue, color.alpha);
}

constexpr Color to_color(Pixel pixel) {
  const std::uint32_t alpha = alpha_of(pixel);
  const auto channel = [&](int shift) {
    const std::uint32_t value = pixel >> shift & 255;
    return static_cast<std::uint8_t>(alpha == 255 || alpha == 0 ? value
                                                                : std::min(255U, (value * 255 + alpha / 2) / alpha));
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace tilewright
