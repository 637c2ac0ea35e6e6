#pragma once

#include "core/formats/options.hpp"

namespace tilewright {

// In the order of their options' choices.
enum class Layout { rows, columns, flat, rle };
enum class FlipMode { array, bits, none };

constexpr bool is_nested(Layout layout) { return layout == Layout::rows || layout == Layout::columns; }

inline constexpr int flip_shift = 28;

// Source files say how they were written, in comments that start with these. The reader looks for them.
inline constexpr std::string_view settings_comment = "Written by Tilewright with ";
inline constexpr std::string_view map_comment = "Map ";
inline constexpr std::string_view layer_comment = "Layer ";
inline constexpr std::string_view flips_comment = "Flips of the layer above";
inline constexpr std::string_view values_comment = "Values: 0 is empty";
inline constexpr std::string_view maps_comment = "Every map";
inline constexpr std::string_view objects_comment = "The map's objects";
inline constexpr std::string_view properties_comment = "Properties by tile number";

// Where the flips of a one-layer file go: `level.csv` has `level.flips.csv`.
Path flips_file(const Path& file);

extern const Option layout_option;
extern const Option flips_option;
extern const Option names_option;
extern const Option bare_option;
extern const Option unit_option;
extern const Option prefix_option;
extern const Option bits_option;
extern const Option byte_order_option;

extern const Option in_layout_option;
extern const Option in_first_option;
extern const Option in_empty_option;
extern const Option in_width_option;
extern const Option tileset_option;
extern const Option tile_size_option;

}  // namespace tilewright
