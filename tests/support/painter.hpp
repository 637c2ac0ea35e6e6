#pragma once

#include <vector>

#include "core/space/projection.hpp"
#include "core/tools/toolbox.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {

// Uses the tools as a person would, by pointer events in the middle of cells.
struct Painter {
  explicit Painter(Project project) : document(std::move(project)) { toolbox.keep_stamp_valid(document.project()); }
  explicit Painter(const Picture& rows) : Painter(project_from(rows)) {}

  Document document;
  Toolbox toolbox;
  Modifiers modifiers;

  void tool(std::string_view id) { toolbox.choose_tool(document, id); }
  void tile(int index, Size block = {1, 1}) {
    const Tileset& sheet = *document.project().tilesets.front();
    toolbox.stamp = stamp_from_sheet(sheet, CellRect::at({index % sheet.columns, index / sheet.columns}, block));
  }

  Pointer at(CellPoint cell) const { return {Projection(document.map()).centre(cell), modifiers}; }
  void press(CellPoint cell, Button button = Button::primary) { toolbox.press(document, at(cell), button); }
  void move(CellPoint cell) { toolbox.move(document, at(cell)); }
  void release() { toolbox.release(document); }
  void drag(const std::vector<CellPoint>& path, Button button = Button::primary) {
    press(path.front(), button);
    for (const CellPoint cell : path) move(cell);
    release();
  }
  void click(CellPoint cell) { drag({cell}); }

  const Grid<Cell>& cells() const { return document.layer()->tiles()->cells; }
  Picture picture() const { return picture_of(document.project(), document.active()); }
};

}  // namespace tilewright
