#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/grid.hpp"
#include "core/model/cell.hpp"
#include "core/model/properties.hpp"
#include "core/model/tileset.hpp"

namespace tilewright {

enum class LayerId : int {};  // Unique in a map.

// One of nine places in a rectangle, row by row.
enum class Anchor { top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right };
inline constexpr std::array<std::string_view, 9> anchor_names{
    "top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"};

// Where the corner of `inner` goes within `outer`.
constexpr Size anchor_offset(Anchor anchor, Size outer, Size inner) {
  const int place = static_cast<int>(anchor);
  return {(outer.width - inner.width) * (place % 3) / 2, (outer.height - inner.height) * (place / 3) / 2};
}

// A tileset as one layer uses it.
struct TilesetSlot {
  TilesetId tileset{};
  // Numbers kept for this slot where cells hold indices past the tileset's end, so that the next slot's numbers
  // do not swallow them. Otherwise 0.
  int reserved = 0;
  bool operator==(const TilesetSlot&) const = default;
};

struct TileLayer {
  std::vector<TilesetSlot> tilesets;       // Every cell's slot is in this list.
  Grid<Cell> cells;                        // All inside the map's bounds.
  Anchor alignment = Anchor::bottom_left;  // For art that is not the cell's size.
  bool clip = false;                       // Cuts such art at the cell's edge.
  bool rle = false;                        // How the project file holds the cells.
  bool operator==(const TileLayer&) const = default;
};

// The settings that change a layer's picture whatever its kind.
struct LayerStyle {
  bool visible = true;
  double opacity = 1;
  bool operator==(const LayerStyle&) const = default;
};

struct Layer {
  LayerId id{};
  std::string name;
  bool locked = false;
  LayerStyle style;
  std::variant<TileLayer> content;
  UnknownFields unknown;

  // Null for other kinds of layer.
  const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
  TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
  bool operator==(const Layer&) const = default;
};

}  // namespace tilewright
