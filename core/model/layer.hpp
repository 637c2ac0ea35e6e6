#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/grid.hpp"
#include "core/base/paged_list.hpp"
#include "core/model/anchor.hpp"
#include "core/model/cell.hpp"
#include "core/model/object.hpp"
#include "core/model/tileset.hpp"

namespace tilewright {

enum class LayerId : int {};  // Unique in a map.

// A tileset as one layer uses it.
struct TilesetSlot {
  TilesetId tileset{};
  // Numbers kept for this slot where cells hold indices past the tileset's end, so that the next slot's numbers
  // do not swallow them. Otherwise 0.
  int reserved = 0;
  bool operator==(const TilesetSlot&) const = default;
};

// Makes a tile layer a rule layer, whose tiles follow another layer of its map.
struct RuleLink {
  std::string set;   // Names one of the project's rule sets.
  LayerId source{};  // While it or the set is missing, the tiles stay as they are.
  int seed = 1;
  CellPoint origin;  // Chance is counted from here. It moves with the map's contents, so that they keep their look.
  UnknownFields unknown;
  bool operator==(const RuleLink&) const = default;
};

// A grid that is not the map's. Only finite orthogonal maps have such layers; `layer_grid` hides the difference.
struct OwnGrid {
  Size tile;        // Of a cell, in pixels.
  CellRect bounds;  // Never empty.
  bool operator==(const OwnGrid&) const = default;
};

struct TileLayer {
  std::vector<TilesetSlot> tilesets;       // Every cell's slot is in this list.
  Grid<Cell> cells;                        // All inside the bounds of its grid.
  Anchor alignment = Anchor::bottom_left;  // For art that is not the cell's size.
  bool clip = false;                       // Cuts such art at the cell's edge.
  bool rle = false;                        // How the project file holds the cells.
  // A value layer: its one tileset is a set of values, so every tool and export that knows tiles knows it too.
  bool values = false;
  std::optional<OwnGrid> grid;
  std::optional<RuleLink> rules;
  Grid<std::uint8_t>
      by_hand;  // Of a rule layer: 1 in the cells that were edited directly, which its rules leave alone.
  bool operator==(const TileLayer&) const = default;
};

struct ObjectLayer {
  PagedList<Object> objects;   // Back to front, unless they are sorted by depth.
  bool depth_sorted = true;    // Objects lower on the screen are drawn later.
  std::optional<Color> color;  // Of the objects whose type gives none.
  bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
  Path image;
  Size size;  // Of the image, when it was last seen.
  std::optional<Color> color_key;
  bool repeat_x = false;
  bool repeat_y = false;
  PixelPoint corner;           // Where `part` starts.
  std::optional<Size> part;    // Of the image, where not all of it is shown.
  std::optional<Size> scaled;  // The size at which it is shown, where that is not its own.

  // Both for an image of the size `whole`.
  PixelRect source(Size whole) const { return PixelRect::at(corner, part.value_or(whole)); }
  Size shown_size(Size whole) const { return scaled.value_or(part.value_or(whole)); }
  bool operator==(const ImageLayer&) const = default;
};

struct Layer;
struct GroupLayer {
  std::vector<Layer> layers;  // Bottom to top.
  bool operator==(const GroupLayer& other) const;
};

enum class Blend {
  normal,
  add,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion
};
inline constexpr std::array<std::string_view, 13> blend_names{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

// What a new value layer starts with, so that the art shows through.
inline constexpr double value_layer_opacity = 0.6;

// The settings that change a layer's picture whatever its kind. A group's apply to everything in it.
struct LayerStyle {
  bool visible = true;
  double opacity = 1;
  WorldPoint offset;
  std::optional<Color> tint;  // Multiplies the art.
  Blend blend = Blend::normal;
  WorldPoint parallax{1, 1};  // How fast it scrolls, as a share of the camera's speed.
  bool operator==(const LayerStyle&) const = default;
};

struct Layer {
  LayerId id{};
  std::string name;
  bool locked = false;
  LayerStyle style;
  std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;
  std::string type;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;

  // Each is null for other kinds of layer.
  const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
  TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
  const ObjectLayer* objects() const { return std::get_if<ObjectLayer>(&content); }
  ObjectLayer* objects() { return std::get_if<ObjectLayer>(&content); }
  const ImageLayer* image() const { return std::get_if<ImageLayer>(&content); }
  ImageLayer* image() { return std::get_if<ImageLayer>(&content); }
  const GroupLayer* group() const { return std::get_if<GroupLayer>(&content); }
  GroupLayer* group() { return std::get_if<GroupLayer>(&content); }

  bool operator==(const Layer&) const = default;
};

inline bool GroupLayer::operator==(const GroupLayer& other) const { return layers == other.layers; }

}  // namespace tilewright
