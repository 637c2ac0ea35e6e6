#include "core/tools/toolbox.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/space/projection.hpp"
#include "core/space/regions.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/selected.hpp"
#include "core/tools/shapes.hpp"

namespace tilewright {
namespace {

// Zoomed far out, the pointer can be millions of cells away, and a line to it would have to visit them all.
CellPoint cell_under(const Map& map, WorldPoint position, bool nearest_corner = false) {
  const Projection projection(map);
  if (nearest_corner) position = position + projection.centre({}) - projection.outline({}).front();
  const CellPoint cell = projection.cell_at(position);
  const CellRect reach = paintable_area(map).grown(limits::map_side);
  return {std::clamp(cell.x, reach.left, reach.right), std::clamp(cell.y, reach.top, reach.bottom)};
}

// What a selecting tool becomes inside the selection.
const Tool move_tool{"move", "Move tiles", &selection_shape, &move_ink};

void drop(Document& document, const Stroke& stroke) {
  const bool copies = stroke.copies();
  const std::int64_t lost =
      copies ? 0 : tiles_lost_by_move(document.committed(), stroke.step(), stroke.options.all_layers);
  document.commit(copies ? "Copy tiles" : std::string(move_tool.label));
  if (lost > 0) throw Error("{} went over the edge of the map. You can undo it.", counted(lost, "tile"));
}

}  // namespace

void Toolbox::choose_tool(Document& document, std::string_view id) {
  if (gesture(document)) document.cancel();
  if (tool_->ink->uses_stamp) tool_before_pick_ = tool_;
  tool_ = &find_tool(id);
}

const Toolbox::Gesture* Toolbox::gesture(const Document& document) const {
  return gesture_ && document.drafting() && gesture_->drafts_ended == document.drafts_ended() ? &*gesture_ : nullptr;
}

Stroke Toolbox::stroke_of(const Tool& tool, const Snapshot& snapshot, CellPoint cell) const {
  const Map& map = snapshot.map();
  Stroke stroke{.start = cell, .previous = cell, .current = cell, .stagger = Stagger(map.geometry), .options = options};
  stroke.options.outlined = options.outlined && paints(tool);
  // The choice of layers is not on show while painting, so a quick pick does not follow it.
  stroke.options.all_layers = options.all_layers && !paints(*tool_);
  if (!paints(tool)) stroke.options.terrain.reset();
  if (stroke.options.terrain) {
    stroke.on_corners = paints_corners(snapshot.project, *stroke.options.terrain);
    return stroke;
  }
  if (tool.ink->uses_stamp && (tool.shape == &freehand_shape || tool.shape == &line_shape) && !stamp.empty() &&
      options.laying == Laying::block) {
    stroke.footprint = stamp.size;
    stroke.shifted = stamp.shifted;
  }
  return stroke;
}

CellPoint Toolbox::aim(const Snapshot& snapshot, WorldPoint position) const {
  return cell_under(snapshot.grid(), position, stroke_at(snapshot, {}).on_corners);
}

bool Toolbox::grabs(const Snapshot& snapshot, CellPoint cell, Modifiers held) const {
  return tool_->ink == &select_ink && selecting_with(options, held) == Selecting::replace &&
         snapshot.selection.at(cell);
}

void Toolbox::fill_selected(Snapshot& draft) const {
  Stroke stroke = stroke_of(find_tool("fill"), draft, used_area(draft.selection).origin());
  stroke.options.mirror_x = stroke.options.mirror_y = stroke.on_corners = false;
  Stamp own = stamp;
  stamp_ink.apply(draft, draft.selection, stroke, own);
}

void Toolbox::press(Document& document, const Pointer& pointer, Button button) {
  // The other button, in the middle of a drag, calls it off.
  const bool interrupts = gesture(document) != nullptr;
  document.cancel();
  if (interrupts) return;
  const Snapshot& now = document.committed();
  const Tool& primary =
      grabs(now, cell_under(document.grid(), pointer.position), pointer.modifiers) ? move_tool : *tool_;
  const Tool& tool = button == Button::primary ? primary : find_tool(secondary_erases ? "eraser" : "pick");
  const CellPoint cell = cell_under(document.grid(), pointer.position, stroke_of(tool, now, {}).on_corners);
  const CellPoint start = pointer.modifiers.shift && tool.shape == &freehand_shape ? last_cell_.value_or(cell) : cell;
  Stroke stroke = stroke_of(tool, now, start);
  stroke.current = cell;
  stroke.at_press = stroke.held = pointer.modifiers;
  apply(document, gesture_.emplace(Gesture{&tool, stroke, document.drafts_ended()}));
}

void Toolbox::move(Document& document, const Pointer& pointer) {
  if (!gesture_ || !gesture(document) || !gesture_->tool->shape->follows) return;
  Stroke& stroke = gesture_->stroke;
  const CellPoint cell = cell_under(document.grid(), pointer.position, stroke.on_corners);
  if (cell == stroke.current && pointer.modifiers == stroke.held) return;
  gesture_->moved = gesture_->moved || cell != stroke.start;
  stroke.previous = std::exchange(stroke.current, cell);
  stroke.held = pointer.modifiers;
  apply(document, *gesture_);
}

void Toolbox::apply(Document& document, Gesture& gesture) {
  const Snapshot& committed = document.committed();
  Mask region = gesture.tool->shape->region(committed, gesture.stroke);
  // A terrain does not join up across a diagonal step.
  if (gesture.stroke.options.terrain && gesture.tool->shape->follows && !gesture.stroke.stagger.hexagonal())
    region = joined_by_sides(region, gesture.stroke.stagger);
  gesture.reached_selection =
      gesture.reached_selection || committed.selection.empty() || !masked(region, committed.selection).empty();
  const auto edit = [&](Snapshot& draft) { gesture.tool->ink->apply(draft, region, gesture.stroke, stamp); };
  if (gesture.tool->shape->accumulates) return document.extend(edit);
  document.preview(edit);
}

// While a terrain is being painted, a click on a tile of one takes that terrain. Any other pick goes back to tiles.
void Toolbox::pick_terrain(const Document& document, const Stroke& stroke) {
  const TileLayer* tiles = document.layer() ? document.layer()->tiles() : nullptr;
  options.terrain = tiles && stroke.start == stroke.current
                        ? terrain_of(document.project(), *tiles, tiles->cells.at(stroke.start))
                        : std::nullopt;
}

void Toolbox::release(Document& document) {
  if (!gesture_ || !gesture(document)) return;
  Gesture done = *gesture_;
  gesture_.reset();
  if (done.tool == &move_tool && done.moved) return drop(document, done.stroke);
  if (done.tool == &move_tool) {
    done.tool = tool_;
    apply(document, done);
  }
  const std::uint64_t revision = document.revision();
  document.commit(std::string(done.tool->label));
  if (done.tool->ink == &pick_ink && options.terrain) pick_terrain(document, done.stroke);
  if (done.tool->ink == &pick_ink && !tool_->ink->uses_stamp) tool_ = tool_before_pick_;
  if (!paints(*done.tool)) return;
  last_cell_ = done.stroke.current;
  ++options.seed;
  if (!done.reached_selection) throw Error("That is outside the selection. Press Escape to select nothing.");
  if (done.stroke.start == done.stroke.current && done.stroke.previous == done.stroke.current &&
      freehand_shape.region(document.committed(), done.stroke).empty()) {
    if (document.map().geometry.infinite) {
      throw Error("That is past the limit of {} cells from the origin.", limits::infinite_reach);
    }
    throw Error("That is outside the map. Map > Resize makes it larger.");
  }
  const bool joins_cells = options.terrain && done.tool->ink == &stamp_ink && !done.stroke.on_corners;
  if (joins_cells && !done.moved && done.tool->shape->follows && document.revision() == revision) {
    const TileLayer& tiles = *document.layer()->tiles();
    if (terrain_of(document.project(), tiles, tiles.cells.at(done.stroke.start)) != options.terrain)
      throw Error("This terrain has no tile that stands alone. Drag across two cells or more.");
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
