#include "editor/workspace/views.hpp"

#include "core/space/projection.hpp"
#include "core/tools/object_handles.hpp"

namespace tilewright {

void remember_view(Workspace& workspace) {
  constexpr std::size_t most_views = 100;
  const Document& document = workspace.document;
  if (document.path().empty() || workspace.wants_fit || workspace.world_view) return;
  const Path file = real_path(document.path());
  std::vector<RememberedView>& views = workspace.settings.views;
  std::erase_if(views, [&](const RememberedView& view) { return view.file == file; });
  views.insert(views.begin(), {file, document.map().name, document.layer() ? document.layer()->name : "",
                               workspace.camera.centre, workspace.camera.zoom});
  views.resize(std::min(views.size(), most_views));
}

bool activate_named(Document& document, const std::string& map_name, const std::string& layer_name, LayerId otherwise) {
  const std::vector<Shared<Map>>& maps = document.project().maps;
  const auto map = std::ranges::find_if(maps, [&](const Shared<Map>& each) { return each->name == map_name; });
  if (map == maps.end()) return false;
  const std::vector<const Layer*> layers = all_layers(**map);
  const auto layer = std::ranges::find(layers, layer_name, &Layer::name);
  document.activate({(*map)->id, layer == layers.end() ? otherwise : (*layer)->id});
  return true;
}

void restore_view(Workspace& workspace) {
  Document& document = workspace.document;
  const auto view = std::ranges::find(workspace.settings.views, document.path(), &RememberedView::file);
  if (view == workspace.settings.views.end()) return;
  if (!activate_named(document, view->map, view->layer, {})) return;
  workspace.camera.centre = view->centre;
  workspace.camera.zoom = std::clamp(view->zoom, Camera::least_zoom, Camera::most_zoom);
  workspace.wants_fit = false;
}

void go_to_cell(Workspace& workspace, CellPoint cell) {
  workspace.camera.centre = Projection(workspace.document.grid()).centre(cell);
  workspace.camera.zoom = std::max(workspace.camera.zoom, 1.0);
  workspace.marked_cell = cell;
}

void go_to(Workspace& workspace, const Location& where) {
  Document& document = workspace.document;
  if (find_tileset(document.project(), where.tileset)) {
    workspace.palette = where.tileset;
    workspace.inspected = Inspected::tileset;
  }
  if (!find_map(document.project(), where.map)) return;
  workspace.show_map(where.map);
  const bool has_layer = find_layer(document.map(), where.layer) != nullptr;
  if (has_layer) document.activate({where.map, where.layer});
  workspace.settle();
  workspace.inspected = has_layer ? Inspected::layer : Inspected::map;
  if (!has_layer) return;
  if (!where.cells.empty()) {
    go_to_cell(workspace, where.cells.centre());
    workspace.camera.centre = workspace.camera.centre + placed_layer(document.map(), where.layer).style.offset;
  } else if (const FoundObject found = find_object(document.map(), where.object); found.object) {
    workspace.object_tool.placing.reset();
    workspace.edit("Select objects", [layer = found.layer->id, &where](Snapshot& s) {
      s.active.layer = layer;
      s.objects = {where.object};
    });
    workspace.camera.centre = selection_bounds(document.shown()).centre();
    workspace.inspected = Inspected::objects;
  } else {
    return;
  }
  workspace.wants_fit = false;
}

void reset_layout(Workspace& workspace) {
  const Settings first;
  Settings& settings = workspace.settings;
  settings.palette_width = first.palette_width;
  settings.side_width = first.side_width;
  settings.lists_percent = first.lists_percent;
  settings.minimap = first.minimap;
  settings.debug_overlay = first.debug_overlay;
  workspace.panels_hidden = false;
}

ScreenPoint edge_push(const ScreenRect& viewport, ScreenPoint pointer, double margin) {
  const auto depth = [&](double distance) { return std::clamp(1 - distance / margin, 0.0, 1.0); };
  return {depth(viewport.right - pointer.x) - depth(pointer.x - viewport.left),
          depth(viewport.bottom - pointer.y) - depth(pointer.y - viewport.top)};
}

}  // namespace tilewright
