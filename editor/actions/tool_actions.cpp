#include "core/edit/stamp_turns.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

Action tool(std::string_view id, const char* glyph, std::vector<std::string_view> keys, std::string_view hint) {
  return {.id = fmt::format("tool.{}", id),
          .label = find_tool(id).label,
          .icon = glyph,
          .keys = std::move(keys),
          .run = [=](Workspace& w) { w.toolbox.choose_tool(w.document, id); },
          .checked = [=](const Workspace& w) { return w.toolbox.tool().id == id; },
          .hint = hint};
}

Action turn(std::string_view id, std::string_view label, const char* glyph, std::string_view key, Turn change) {
  return {.id = fmt::format("brush.{}", id),
          .label = label,
          .icon = glyph,
          .keys = {key},
          .run = [=](Workspace& w) { w.toolbox.stamp = turned(w.toolbox.stamp, change, w.document.map()); },
          .enabled = [](const Workspace& w) { return !w.toolbox.stamp.empty() && !w.document.drafting(); }};
}

}  // namespace

std::vector<Action> tool_actions() {
  return {
      tool("brush", icon::brush, {"B"}, "Drag to paint. Shift+click draws a line from the last cell."),
      tool("eraser", icon::eraser, {"E"}, "Drag to empty cells."),
      tool("fill", icon::fill, {"F", "G"}, "Click to fill the joined cells that hold the same tile."),
      tool("line", icon::line, {"L"}, "Drag a line. Shift keeps it straight or diagonal."),
      tool("rectangle", icon::rectangle, {"U"}, "Drag a filled rectangle. Shift keeps it square."),
      tool("select", icon::select, {"R", "M"}, "Drag to select. Shift adds and Ctrl subtracts."),
      tool("pick", icon::pick, {"I"},
           "Click or drag to take tiles from the map. The right button does this with any tool."),
      turn("flip_horizontal", "Flip horizontally", icon::flip_horizontal, "X", Turn::mirror_x),
      turn("flip_vertical", "Flip vertically", icon::flip_vertical, "Y", Turn::mirror_y),
      turn("rotate_right", "Rotate right", icon::rotate_right, "Z", Turn::right),
      turn("rotate_left", "Rotate left", icon::rotate_left, "Shift+Z", Turn::left),
  };
}

}  // namespace tilewright
