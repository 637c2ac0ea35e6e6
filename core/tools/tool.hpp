#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/document/document.hpp"
#include "core/edit/stamp.hpp"
#include "core/space/tiling.hpp"

namespace tilewright {

struct Modifiers {
  bool shift = false;
  bool control = false;
  bool operator==(const Modifiers&) const = default;
};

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

  // Blocks are laid edge to edge from here, so that dragging one makes a tidy pattern and not a smear.
  CellPoint origin() const {
    const CellPoint middle{(footprint.width - 1) / 2, (footprint.height - 1) / 2};
    return stagger.stepped(start, -Tiling{stagger, footprint, shifted}.step_to(middle));
  }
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
};

std::span<const Tool> all_tools();
// The id must be in the table.
const Tool& find_tool(std::string_view id);

}  // namespace tilewright
