#include "core/base/color.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tilewright {

std::string color_text(Color color) {
  const std::string text = fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
  return color.alpha == 255 ? text : fmt::format("{}{:02x}", text, color.alpha);
}

std::optional<Color> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::string digits = std::string(text) + (text.size() == 6 ? "ff" : "");
  std::uint32_t bits = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return Color{byte(24), byte(16), byte(8), byte(0)};
}

}  // namespace tilewright
