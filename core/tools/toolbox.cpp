#include "core/tools/toolbox.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/space/projection.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"

namespace tilewright {
namespace {

// Zoomed far out, the pointer can be millions of cells away, and a line to it would have to visit them all.
CellPoint cell_under(const Map& map, WorldPoint position) {
  const CellPoint cell = Projection(map).cell_at(position);
  const CellRect reach = paintable_area(map).grown(limits::map_side);
  return {std::clamp(cell.x, reach.left, reach.right), std::clamp(cell.y, reach.top, reach.bottom)};
}

bool paints(const Tool& tool) { return tool.ink != &select_ink && tool.ink != &pick_ink; }

}  // namespace

void Toolbox::choose_tool(Document& document, std::string_view id) {
  if (gesture(document)) document.cancel();
  if (tool_->ink->uses_stamp) tool_before_pick_ = tool_;
  tool_ = &find_tool(id);
}

const Toolbox::Gesture* Toolbox::gesture(const Document& document) const {
  return gesture_ && document.drafting() && gesture_->drafts_ended == document.drafts_ended() ? &*gesture_ : nullptr;
}

Stroke Toolbox::stroke_of(const Tool& tool, const Map& map, CellPoint cell) const {
  Stroke stroke{.start = cell, .previous = cell, .current = cell, .stagger = Stagger(map.geometry)};
  if (tool.ink->uses_stamp && (tool.shape == &freehand_shape || tool.shape == &line_shape) && !stamp.empty()) {
    stroke.footprint = stamp.size;
    stroke.shifted = stamp.shifted;
  }
  return stroke;
}

void Toolbox::press(Document& document, const Pointer& pointer, Button button) {
  // The other button, in the middle of a drag, calls it off.
  const bool interrupts = gesture(document) != nullptr;
  document.cancel();
  if (interrupts) return;
  const Tool& tool = button == Button::primary ? *tool_ : find_tool(secondary_erases ? "eraser" : "pick");
  const CellPoint cell = cell_under(document.map(), pointer.position);
  const CellPoint start = pointer.modifiers.shift && tool.shape == &freehand_shape ? last_cell_.value_or(cell) : cell;
  Stroke stroke = stroke_of(tool, document.map(), start);
  stroke.current = cell;
  stroke.at_press = stroke.held = pointer.modifiers;
  apply(document, gesture_.emplace(Gesture{&tool, stroke, document.drafts_ended()}));
}

void Toolbox::move(Document& document, const Pointer& pointer) {
  if (!gesture_ || !gesture(document) || !gesture_->tool->shape->follows) return;
  Stroke& stroke = gesture_->stroke;
  const CellPoint cell = cell_under(document.map(), pointer.position);
  if (cell == stroke.current && pointer.modifiers == stroke.held) return;
  stroke.previous = std::exchange(stroke.current, cell);
  stroke.held = pointer.modifiers;
  apply(document, *gesture_);
}

void Toolbox::apply(Document& document, Gesture& gesture) {
  const Snapshot& committed = document.committed();
  const Mask region = gesture.tool->shape->region(committed, gesture.stroke);
  gesture.reached_selection =
      gesture.reached_selection || committed.selection.empty() || !masked(region, committed.selection).empty();
  const auto edit = [&](Snapshot& draft) { gesture.tool->ink->apply(draft, region, gesture.stroke, stamp); };
  if (gesture.tool->shape->accumulates) return document.extend(edit);
  document.preview(edit);
}

void Toolbox::release(Document& document) {
  if (!gesture_ || !gesture(document)) return;
  const Gesture done = *gesture_;
  gesture_.reset();
  document.commit(std::string(done.tool->label));
  if (done.tool->ink == &pick_ink && !tool_->ink->uses_stamp) tool_ = tool_before_pick_;
  if (!paints(*done.tool)) return;
  last_cell_ = done.stroke.current;
  if (!done.reached_selection) throw Error("That is outside the selection. Press Escape to select nothing.");
  if (done.stroke.start == done.stroke.current && done.stroke.previous == done.stroke.current &&
      freehand_shape.region(document.committed(), done.stroke).empty()) {
    if (document.map().geometry.infinite) {
      throw Error("That is past the limit of {} cells from the origin.", limits::infinite_reach);
    }
    throw Error("That is outside the map. Map > Resize makes it larger.");
  }
}

void Toolbox::keep_stamp_valid(const Project& project) {
  const auto exists = [&](TilesetId id) { return find_tileset(project, id) != nullptr; };
  if (!stamp.empty() && std::ranges::all_of(stamp.tilesets, exists)) return;
  const auto art =
      std::ranges::find(project.tilesets, false, [](const Shared<Tileset>& tileset) { return tileset->values; });
  stamp = art == project.tilesets.end() ? Stamp{} : stamp_from_sheet(**art, {0, 0, 1, 1});
}

}  // namespace tilewright
