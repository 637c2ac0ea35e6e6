#include "editor/views/canvas/tile_uses.hpp"

#include "core/query/usage.hpp"
#include "editor/views/world_lines.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void TileUses::draw(Workspace& workspace) {
  if (!workspace.highlights_uses) {
    key_ = {};
    return;
  }
  const Project& project = workspace.document.project();
  const Map& map = workspace.document.map();
  const Camera& camera = workspace.camera;
  // Whole chunks, with a border for layers that are offset, so that panning seldom changes it.
  const CellRect seen = intersection(Projection(map).cells_touching(box_around(camera.visible())), map.bounds);
  const CellRect area = cells_between(chunk_origin(seen.origin()), chunk_origin({seen.right, seen.bottom}));
  const Key key{*std::ranges::find(project.maps, &map, &Shared<Map>::get), workspace.chosen_tiles(),
                area.grown(chunk_side)};
  if (std::exchange(key_, key) != key) find(project);
  if (too_many_) {
    return draw_caption(camera.viewport.origin() + ScreenPoint{px(10), px(40)},
                        "Zoom in to see where the tiles are used");
  }
  for (const Marks& marks : layers_) {
    Camera shifted = camera;
    shifted.centre = camera.centre - marks.offset;
    draw_segments(marks.edges, shifted, IM_COL32(10, 12, 16, 255), px(4));
    draw_segments(marks.edges, shifted, IM_COL32(255, 96, 220, 255), px(2));
  }
}

void TileUses::find(const Project& project) {
  constexpr std::int64_t most_cells = std::int64_t{1200} * 1200;
  const TileChoice choice(key_.tiles);
  const Projection projection(*key_.map);
  // As many as a software driver draws in about 25 ms. A slanted one costs it more.
  const std::size_t most_edges = projection.orthogonal() ? 40'000 : 20'000;
  layers_.clear();
  too_many_ = key_.area.size().area() > most_cells;
  std::size_t edges = 0;
  for (const PlacedLayer& placed : placed_layers(*key_.map)) {
    if (too_many_ || !placed.style.visible) continue;
    Marks& marks = layers_.emplace_back(Marks{placed.style.offset, {}});
    if (const TileLayer* tiles = placed.layer->tiles()) {
      const Map grid = layer_grid(*key_.map, *tiles);
      const CellRect area = intersection(cells_covering(key_.area, key_.map->tile, grid.tile), grid.bounds);
      marks.edges = outline_of(choice.cells_of(*tiles, area), Projection(grid));
    } else if (const ObjectLayer* objects = placed.layer->objects()) {
      for (const Object& object : objects->objects) {
        if (!choice.shown_by(object)) continue;
        const std::vector<WorldPoint> corners = frame_of(project, projection, object).corners();
        for (std::size_t i = 0; i < corners.size(); ++i)
          marks.edges.push_back({corners[i], corners[(i + 1) % corners.size()]});
      }
    }
    too_many_ = (edges += marks.edges.size()) > most_edges;
  }
}

}  // namespace tilewright
