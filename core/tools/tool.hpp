#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/document/document.hpp"
#include "core/edit/stamp.hpp"
#include "core/generate/terrain/terrain_paint.hpp"
#include "core/space/tiling.hpp"

namespace tilewright {

struct Modifiers {
  bool shift = false;
  bool control = false;
  bool alt = false;
  bool operator==(const Modifiers&) const = default;
};

// How the stamp is laid down: whole, a tile of it at random for each cell, or as a pattern that is fixed to the map.
enum class Laying { block, random, pattern };
enum class Selecting { replace, add, subtract };

struct ToolOptions {
  static constexpr int largest_size = 64;

  int size = 1;  // Cells across the brush, the eraser, a line or an outline. A block keeps its own size.
  bool round = false;
  bool outlined = false;  // Rectangles and ellipses.
  Laying laying = Laying::block;
  std::optional<TerrainRef> terrain;  // Painted, or erased, in place of the stamp.
  std::uint32_t seed = 1;             // Moves on after each stroke, so that painting again gives other tiles.
  bool mirror_x = false;              // About the middle of the selection, or else of the map.
  bool mirror_y = false;
  bool mirrors_art = true;
  Selecting selecting = Selecting::replace;  // While neither Shift nor Control is held.
  bool all_layers = false;                   // Selected tiles are those of every visible layer that is not locked.
  bool drag_copies = false;                  // Alt reverses this.
  bool operator==(const ToolOptions&) const = default;
};

inline Selecting selecting_with(const ToolOptions& options, Modifiers held) {
  if (held.control) return Selecting::subtract;
  return held.shift ? Selecting::add : options.selecting;
}

// What a gesture has done so far, in cells.
struct Stroke {
  CellPoint start;
  CellPoint previous;
  CellPoint current;
  Modifiers at_press;
  Modifiers held;
  Size footprint{1, 1};  // Of what the pointer carries.
  bool shifted = false;  // The footprint's first row or column is a shifted one.
  Stagger stagger;
  ToolOptions options;
  bool on_corners = false;  // Each of its cells stands for its top left corner, as a terrain needs.

  // Blocks are laid edge to edge from here, so that dragging one makes a tidy pattern and not a smear.
  CellPoint origin() const {
    const CellPoint middle{(footprint.width - 1) / 2, (footprint.height - 1) / 2};
    return stagger.stepped(start, -Tiling{stagger, footprint, shifted}.step_to(middle));
  }
  bool copies() const { return options.drag_copies != held.alt; }
  HalfPoint step() const { return stagger.to_half(current) - stagger.to_half(start); }
  Tiling tiling() const { return {stagger, footprint, shifted, origin()}; }
};

// A tool is a shape, which says where, and an ink, which says what.
struct Shape {
  Mask (*region)(const Snapshot& committed, const Stroke& stroke);
  bool accumulates;  // The region is only the newest part of the gesture.
  bool follows;      // The region changes as the pointer moves.
};

struct Ink {
  // `region` lies inside the map. May change the stamp. Throws an `Error` that says why, if it can do nothing.
  void (*apply)(Snapshot& draft, const Mask& region, const Stroke& stroke, Stamp& stamp);
  bool uses_stamp;
};

struct Tool {
  std::string_view id;
  std::string_view label;  // Also names its steps in the history.
  const Shape* shape;
  const Ink* ink;
  const char* icon = "";  // A glyph of the Material Design Icons font.
  std::string_view keys;  // The defaults, between spaces.
  std::string_view hint;
};

// The menu, the toolbar and the keys are made from these.
std::span<const Tool> all_tools();
// The id must be in the table.
const Tool& find_tool(std::string_view id);
// Whether it changes cells, and does not select or pick them.
bool paints(const Tool& tool);

}  // namespace tilewright
