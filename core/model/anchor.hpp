#pragma once

#include <array>
#include <string_view>

#include "core/base/geometry.hpp"

namespace tilewright {

// One of nine places in a rectangle, row by row.
enum class Anchor { top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right };
inline constexpr std::array<std::string_view, 9> anchor_names{
    "top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"};

// Where the corner of `inner` goes within `outer`.
constexpr Size anchor_offset(Anchor anchor, Size outer, Size inner) {
  const int place = static_cast<int>(anchor);
  return {(outer.width - inner.width) * (place % 3) / 2, (outer.height - inner.height) * (place / 3) / 2};
}

}  // namespace tilewright
