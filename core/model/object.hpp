#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/shared.hpp"
#include "core/model/cell.hpp"
#include "core/model/properties.hpp"

namespace tilewright {

enum class TilesetId : int {};

struct TileRef {
  TilesetId tileset{};
  int index = 0;
  bool operator==(const TileRef&) const = default;
};

enum class Figure { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };
inline constexpr std::array<std::string_view, 8> figure_names{"rectangle", "ellipse",  "capsule", "point",
                                                              "polygon",   "polyline", "tile",    "text"};

enum class AlignAcross { left, centre, right, justify };
enum class AlignDown { top, centre, bottom };
inline constexpr std::array<std::string_view, 4> align_across_names{"left", "center", "right", "justify"};
inline constexpr std::array<std::string_view, 3> align_down_names{"top", "center", "bottom"};

struct Text {
  std::string words;
  std::string font = "sans-serif";
  int size = 16;  // In pixels.
  Color color;
  bool wrap = false;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strikeout = false;
  bool kerning = true;
  AlignAcross across = AlignAcross::left;
  AlignDown down = AlignDown::top;
  UnknownFields unknown;
  bool operator==(const Text&) const = default;
};

// Something that stands anywhere on a map, or a collision shape on a tile. Its measures are in object coordinates.
struct Object {
  ObjectId id{};
  std::string name;
  std::string type;  // Names an object type, whose defaults it has besides its own properties.
  Figure figure = Figure::rectangle;
  // The top left corner; for a tile, the point that its tileset's object alignment names. Rotation is about this.
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double rotation = 0;  // In degrees, clockwise.
  bool visible = true;
  double opacity = 1;
  std::vector<ObjectPoint> points;  // Of a polygon or polyline, from (x, y).
  std::optional<TileRef> tile;      // Of a tile object, and only there.
  Flips flips = 0;
  Shared<Text> text;   // Of a text object, and only there.
  Path template_file;  // The Tiled template that it was made from. Its values are already in the fields here.
  Properties properties;
  UnknownFields unknown;
  Notes tiled;

  ObjectPoint position() const { return {x, y}; }
  bool operator==(const Object&) const = default;
};

// A kind of object, with the properties that each one starts with. It is also a class for property values.
struct ObjectType {
  std::string name;
  Color color{92, 170, 255};
  Figure figure = Figure::rectangle;  // Of the objects placed from it.
  double width = 16;
  double height = 16;
  std::optional<TileRef> icon;
  Properties defaults;
  UnknownFields unknown;
  bool operator==(const ObjectType&) const = default;
};

struct EnumType {
  std::string name;
  std::vector<std::string> values;
  bool flags = false;      // Several can be chosen: names joined by commas, or one bit for each.
  bool as_number = false;  // Stored by position and not by name.
  UnknownFields unknown;
  bool operator==(const EnumType&) const = default;
};

}  // namespace tilewright
