#pragma once

#include <array>
#include <string_view>

#include "core/base/geometry.hpp"

namespace tilewright {

// Each list of names is in the order of its values. Tiled's files and ours use the same words.
enum class Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
inline constexpr std::array<std::string_view, 5> orientation_names{"orthogonal", "isometric", "staggered", "hexagonal",
                                                                   "oblique"};

// The direction along each row, then from row to row.
enum class RenderOrder { right_down, right_up, left_down, left_up };
inline constexpr std::array<std::string_view, 4> render_order_names{"right-down", "right-up", "left-down", "left-up"};

// With `y` every other row is shifted right by half a cell, and with `x` every other column is shifted down.
enum class StaggerAxis { y, x };
inline constexpr std::array<std::string_view, 2> stagger_axis_names{"y", "x"};

// Which rows or columns are the shifted ones.
enum class StaggerIndex { odd, even };
inline constexpr std::array<std::string_view, 2> stagger_index_names{"odd", "even"};

// How a map's cells are laid out. A setting that the orientation does not use is kept, and changes nothing.
struct MapGeometry {
  Orientation orientation = Orientation::orthogonal;
  RenderOrder render_order = RenderOrder::right_down;  // Orthogonal and oblique.
  StaggerAxis stagger_axis = StaggerAxis::y;           // Staggered and hexagonal.
  StaggerIndex stagger_index = StaggerIndex::odd;      // Staggered and hexagonal.
  int hex_side = 0;                                    // Pixels of the two sides that run along the stagger axis.
  int skew_x = 0;                                      // Oblique: pixels that each row lies right of the last.
  int skew_y = 0;                                      // Oblique: pixels that each column lies below the last.
  bool infinite = false;
  // Infinite maps only: the columns and rows that stand for the map's size where it must not follow the contents,
  // which is while it is empty and in placing an isometric map's origin.
  Size nominal_size;

  bool staggers() const { return orientation == Orientation::staggered || orientation == Orientation::hexagonal; }
  bool operator==(const MapGeometry&) const = default;
};

}  // namespace tilewright
