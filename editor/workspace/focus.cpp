// What the workspace is turned to: its map, its kind of layer and its tiles.

#include "core/base/grid_algorithms.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/tiles.hpp"
#include "core/generate/terrain/terrain_paint.hpp"
#include "core/query/tiles.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {
namespace {

// The first sheet of art that the active layer uses, or else that the map's lowest layer with art does.
const Tileset* tileset_in_use(const Document& document) {
  std::vector<const Layer*> layers = tile_layers(document.map());
  if (document.layer() && document.layer()->tiles()) layers.insert(layers.begin(), document.layer());
  for (const Layer* layer : layers) {
    for (const Shared<Tileset>& tileset : document.project().tilesets) {
      const auto is_it = [&](const auto& used) { return used.tileset == tileset->id; };
      if (!tileset->values && std::ranges::any_of(layer->tiles()->tilesets, is_it)) return &*tileset;
    }
  }
  return nullptr;
}

// The top layer that can be painted and shows tiles of the terrain's set near `near`. The active layer comes first,
// and suits too while it is blank.
const Layer* layer_for(const Document& document, TerrainRef terrain, WorldPoint near) {
  constexpr int reach = 256;  // Cells each way.
  const TerrainSet* set = find_terrain_set(document.project(), terrain);
  const Layer* found = nullptr;
  for (const PlacedLayer& placed : placed_layers(document.map())) {
    const TileLayer* tiles = placed.layer->tiles();
    if (!set || !tiles || tiles->values) continue;
    const CellPoint middle = Projection(layer_grid(document.map(), *tiles)).cell_at(near);
    const Layer part{.content = TileLayer{.tilesets = tiles->tilesets,
                                          .cells = cropped(tiles->cells, CellRect::at(middle, {1, 1}).grown(reach))}};
    const std::vector<int> used = tiles_in_use({&part})[terrain.tileset];
    const bool holds = std::ranges::any_of(
        set->tiles, [&](const TerrainTile& tile) { return std::ranges::binary_search(used, tile.index); });
    if (placed.layer == document.layer() && (holds || tiles->cells.empty())) return placed.layer;
    if (holds && placed.style.visible && !placed.locked && !tiles->rules) found = placed.layer;
  }
  return found;
}

}  // namespace

void Workspace::settle() {
  toolbox.secondary_erases = settings.right_click_erases;
  follow_map();
  follow_columns();
  if (focus_.tile_stamp && !palette_tileset()) leave_values();
  if (const Tileset* used = palette_tileset() ? nullptr : tileset_in_use(document)) {
    palette = used->id;
    if (toolbox.stamp.empty()) toolbox.stamp = stamp_from_sheet(*used, {0, 0, 1, 1});
  }
  follow_layer();
  const Project& project = document.project();
  toolbox.keep_stamp_valid(project);
  follow_terrain();
  if (!palette_tileset() && !project.tilesets.empty()) palette = project.tilesets.front()->id;
  std::optional<Object>& placing = object_tool.placing;
  if (placing && placing->tile && !find_tileset(project, placing->tile->tileset)) placing.reset();
  const ObjectIds& objects = document.committed().objects;
  if (std::exchange(focus_.objects, objects) == objects) return;
  if (!objects.empty()) inspected = Inspected::objects;
  if (objects.empty() && inspected == Inspected::objects) inspected = Inspected::layer;
}

// Each map keeps its own camera, however it comes to be shown: undo too can change the map.
void Workspace::follow_map() {
  const MapId map = document.active().map;
  if (world_view || focus_.map == map) return;
  if (const std::optional<MapId> left = std::exchange(focus_.map, map)) focus_.cameras[*left] = camera;
  const auto kept = focus_.cameras.find(map);
  wants_fit = kept == focus_.cameras.end();
  if (!wants_fit) camera = kept->second;
}

// The brush keeps its artwork when a sheet gains or loses columns, by undo too.
void Workspace::follow_columns() {
  const Project& project = document.committed().project;
  if (std::ranges::equal(focus_.tilesets, project.tilesets, &Shared<Tileset>::shares)) return;
  const Project before{.tilesets = std::exchange(focus_.tilesets, project.tilesets)};
  const auto follow = [&](Stamp& stamp) {
    stamp.cells = with_values_changed(stamp.cells, [&](Cell cell) {
      const Tileset* was = find_tileset(before, stamp.tilesets[cell.slot()]);
      const Tileset* now = find_tileset(project, stamp.tilesets[cell.slot()]);
      if (!was || !now || now->image.empty() || was->image != now->image || was->layout != now->layout) return cell;
      const int column = std::min(cell.index() % was->columns, now->columns - 1);
      const std::int64_t index = std::int64_t{cell.index() / was->columns} * now->columns + column;
      return cell.with_index(static_cast<int>(std::min<std::int64_t>(Cell::highest_index, index)));
    });
  };
  follow(toolbox.stamp);
  for (StampLayer& part : toolbox.stamp.layers) follow(part.stamp);
}

// A value layer brings its values to the palette, and the tiles come back afterwards.
void Workspace::follow_layer() {
  const Layer* layer = document.layer();
  const TileLayer* tiles = layer ? layer->tiles() : nullptr;
  if (tiles) focus_.tile_layer = layer->id;
  if (layer && layer->objects()) focus_.object_layer = layer->id;
  const Tileset* shown = palette_tileset();
  const bool shows_values = shown && shown->values;
  if (tiles && tiles->values) {
    const TilesetId values = tiles->tilesets.front().tileset;
    if (palette == values) return;
    if (!shows_values) focus_.tile_stamp = toolbox.stamp;
    palette = values;
    toolbox.stamp = stamp_from_sheet(*palette_tileset(), {0, 0, 1, 1});
  } else if (shows_values) {
    leave_values();
  }
}

void Workspace::leave_values() {
  toolbox.stamp = std::exchange(focus_.tile_stamp, {}).value_or(Stamp{});
  toolbox.keep_stamp_valid(document.project());
  if (!toolbox.stamp.empty()) palette = toolbox.stamp.tilesets.front();
}

// Tiles that come onto the brush, by a pick, a paste or a saved stamp, take the place of a terrain.
void Workspace::follow_terrain() {
  std::optional<TerrainRef>& terrain = toolbox.options.terrain;
  const bool picked_terrain = terrain && terrain != focus_.terrain;
  const bool new_tiles = std::exchange(focus_.stamp_beside_terrain, toolbox.stamp) != toolbox.stamp;
  const Layer* layer = document.layer();
  const bool suits = !layer || (!layer->objects() && !(layer->tiles() && layer->tiles()->values));
  if (!suits || (focus_.painted_terrain && (!terrain || (new_tiles && !picked_terrain)))) shows_terrains = false;
  if (terrain) focus_.terrain = terrain;
  if (shows_terrains && !(focus_.terrain && find_terrain_set(document.project(), *focus_.terrain))) {
    const std::vector<TerrainRef> all = all_terrains(document.project());
    focus_.terrain = all.empty() ? std::nullopt : std::optional(all.front());
  }
  terrain = shows_terrains ? focus_.terrain : std::nullopt;
  focus_.painted_terrain = terrain.has_value();
}

void Workspace::choose_terrain(TerrainRef terrain) {
  toolbox.options.terrain = terrain;
  shows_terrains = true;
  use_tiles();
  if (const Layer* layer = layer_for(document, terrain, camera.centre); layer && layer != document.layer()) {
    tell(fmt::format("Painting on the layer \"{}\".", layer->name));
    document.activate({document.active().map, layer->id});
  }
  if (!toolbox.tool().ink->uses_stamp) toolbox.choose_tool(document, "brush");
}

void Workspace::show_map(MapId map) {
  world_view = false;
  if (map == document.active().map) return;
  // The layer of the same name is likely to be the one that is wanted.
  const std::vector<const Layer*> layers = all_layers(*find_map(document.project(), map));
  const auto same = std::ranges::find(layers, document.layer() ? document.layer()->name : "", &Layer::name);
  document.activate({map, same == layers.end() ? LayerId{} : (*same)->id});
}

void Workspace::step_into(MapId map) {
  Camera same = camera;
  same.centre = camera.centre + document.map().position - find_map(document.project(), map)->position;
  focus_.cameras[map] = same;
  show_map(map);
}

void Workspace::show_world() {
  document.cancel();
  if (const std::optional<MapId> left = std::exchange(focus_.map, std::nullopt)) focus_.cameras[*left] = camera;
  world_view = wants_fit = true;
}

void Workspace::use_layer_among(const std::vector<const Layer*>& layers, LayerId last) {
  world_view = false;
  if (layers.empty() || std::ranges::count(layers, document.layer()) > 0) return;
  document.activate(
      {document.active().map, std::ranges::count(layers, last, &Layer::id) > 0 ? last : layers.back()->id});
}

void Workspace::use_tiles() { use_layer_among(tile_layers(document.map()), focus_.tile_layer); }

void Workspace::use_objects() {
  document.cancel();
  if (object_layers(document.map()).empty())
    edit("Add layer", [](Snapshot& s) { add_object_layer(s.project, {s.active.map, {}}); });
  use_layer_among(object_layers(document.map()), focus_.object_layer);
}

void Workspace::choose_tiles(const Mask& places) {
  toolbox.stamp = stamp_from_sheet(*palette_tileset(), places);
  shows_terrains = false;
  inspected = Inspected::tiles;
  if (const Layer* layer = document.layer(); layer && layer->objects() && !chosen_tiles().empty()) {
    object_tool.placing = object_of_tile(document.project(), chosen_tiles().front());
    return;
  }
  use_tiles();
  if (!toolbox.tool().ink->uses_stamp) toolbox.choose_tool(document, "brush");
}

void Workspace::choose_tile(TileRef tile) {
  const Tileset* tileset = find_tileset(document.project(), tile.tileset);
  if (!tileset) return;
  palette = tile.tileset;
  choose_tiles(mask_of(CellRect::at({tile.index % tileset->columns, tile.index / tileset->columns}, {1, 1})));
}

const std::vector<TileRef>& Workspace::chosen_tiles() {
  if (std::exchange(focus_.stamp, toolbox.stamp) != toolbox.stamp) focus_.tiles = tiles_of(toolbox.stamp);
  return focus_.tiles;
}

}  // namespace tilewright
