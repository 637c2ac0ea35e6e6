#include "tests/support/random_edits.hpp"

#include "core/edit/clips.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/replace_tiles.hpp"
#include "core/edit/saved_stamps.hpp"
#include "core/edit/types.hpp"
#include "core/edit/world.hpp"
#include "core/tools/object_tool.hpp"
#include "core/tools/selected.hpp"
#include "tests/support/projections.hpp"

namespace tilewright {
namespace {

bool coin() { return any(0, 1) == 1; }
CellPoint any_cell() { return coin() ? CellPoint{any(0, 2), any(0, 1)} : CellPoint{any(-2, 40), any(-2, 8)}; }
Turn any_turn() { return static_cast<Turn>(any(0, 3)); }

template <class List>
auto one_of(const List& list) {
  return list[any(0, static_cast<int>(list.size()) - 1)];
}

void activate_one_of(Document& document, const std::vector<const Layer*>& layers) {
  if (!layers.empty()) document.activate({document.active().map, one_of(layers)->id});
}

void use_tile_tool(Painter& painter) {
  activate_one_of(painter.document, tile_layers(painter.document.map()));
  painter.tool(one_of(all_tools()).id);
  if (coin()) painter.tile(any(0, 3), {any(1, 2), any(1, 2)});
  if (coin()) painter.toolbox.stamp = turned(painter.toolbox.stamp, any_turn(), painter.document.map());
  painter.toolbox.options = {.size = any(1, 3),
                             .round = coin(),
                             .outlined = coin(),
                             .laying = static_cast<Laying>(any(0, 2)),
                             .mirror_x = coin(),
                             .all_layers = coin()};
  painter.modifiers = {.shift = any(0, 3) == 0, .control = any(0, 3) == 0, .alt = coin()};
  painter.drag({any_cell(), any_cell(), any_cell()});
}

void use_selection(Painter& painter) {
  Document& document = painter.document;
  painter.modifiers = {};
  painter.tool("select");
  painter.drag({any_cell(), any_cell()});
  const Stamp stamp = stamp_of_cells(document.shown(), document.shown().selection, coin());
  if (stamp.empty()) return;
  document.apply("Selection", [&](Snapshot& s) {
    switch (any(0, 5)) {
      case 0: turn_selected(s, any_turn(), coin()); break;
      case 1: erase_selected(s, coin()); break;
      case 2: invert_selection(s); break;
      case 3: crop_map(s.project, s.active.map, used_area(s.selection)); break;
      case 4: save_stamp(s.project, stamp, document.map(), any(0, stamp_keys)); break;
      default: painter.toolbox.stamp = adopt_stamp(s.project, clip_of_stamp(s.project, stamp, document.map()));
    }
  });
}

void use_object_tool(Painter& painter) {
  Document& document = painter.document;
  activate_one_of(document, object_layers(document.map()));
  ObjectTool tool;
  if (coin())
    tool.placing = object_of_figure(one_of(std::array{Figure::rectangle, Figure::point, Figure::text}), {16, 16});
  tool.press(document, painter.at(any_cell()));
  tool.move(document, painter.at(any_cell()));
  tool.release(document);
  if (document.shown().objects.empty() || coin()) return;
  document.apply("Objects", [&](Snapshot& s) {
    const Project clip = clip_of_objects(s.project, document.map(), s.objects);
    if (coin()) remove_objects(s.project, s.active.map, s.objects);
    s.objects = paste_objects(s.project, s.active, clip, any_cell());
  });
}

void change_layers(Snapshot& s) {
  switch (any(0, 7)) {
    case 0: s.active.layer = add_layer(s.project, s.active); break;
    case 1: s.active.layer = add_value_layer(s.project, s.active); break;
    case 2: s.active.layer = insert_layer(s.project, s.active, {.name = "things", .content = ObjectLayer{}}); break;
    case 3: s.active.layer = duplicate_layer(s.project, s.active); break;
    case 4: s.active.layer = group_layer(s.project, s.active); break;
    case 5: remove_layer(s.project, s.active); break;
    case 6: edit_layer(s.project, s.active).style.opacity = any(0, 10) / 10.0; break;
    default:
      if (can_merge_down(*find_map(s.project, s.active.map), s.active.layer)) merge_down(s.project, s.active);
  }
}

void change_project(Snapshot& s) {
  Project& project = s.project;
  const Map map = *find_map(project, s.active.map);
  Map layout;
  switch (any(0, 6)) {
    case 0:
      if (!map.geometry.infinite) resize_map(project, map.id, {any(1, 40), any(1, 8)}, Anchor::centre);
      break;
    case 1: shift_map(project, map.id, {any(-2, 2), any(-2, 2)}); break;
    case 2: s.active.map = add_map(project, map); break;
    case 3: remove_map(project, map.id); break;
    case 4: replace_tiles(project, {{TilesetId{1}, any(0, 5)}}, {TilesetId{1}, any(0, 9)}); break;
    case 5:
      project.object_types.push_back({.name = unused_type_name(project, "door")});
      rename_type(project, one_of(project.object_types).name, unused_type_name(project, "gate"));
      break;
    default:
      lay_out_anyhow(layout);
      layout.geometry.infinite = !map.geometry.infinite && coin();
      apply_settings(edit_map(project, map.id), {map.name, layout.tile, layout.geometry});
  }
}

}  // namespace

void edit_at_random(Painter& painter) {
  switch (any(0, 6)) {
    case 0: return painter.document.apply("Layers", change_layers);
    case 1: return painter.document.apply("Project", change_project);
    case 2: return use_selection(painter);
    case 3: return use_object_tool(painter);
    default: use_tile_tool(painter);
  }
}

}  // namespace tilewright
