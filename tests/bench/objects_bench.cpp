#include "core/base/hash.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/objects.hpp"
#include "core/tools/object_tool.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/large_map.hpp"

namespace tilewright {
namespace {

constexpr int side = 512;

// A zoom of 0 fits the whole map.
Workspace& show(const Project& project, std::int64_t percent) {
  Workspace& workspace = editor().workspace();
  workspace.show_project(project, {});
  editor().frame();
  if (percent > 0) workspace.camera.zoom = static_cast<double>(percent) / 100;
  for (int frame = 0; frame < 200 && editor().frame() == 0; ++frame) {
  }
  return workspace;
}

// Half are tiles, some of them turned, and half are shapes. Their order has nothing to do with their places.
Project crowded_map() {
  Project project = large_map(side, editor().workspace().images);
  const Map& map = *project.maps[0];
  const LayerRef top{map.id, map.layers.back().id};
  const TilesetId sheet = map.layers[0].tiles()->tilesets[0].tileset;
  std::vector<Object> objects;
  for (int i = 0; i < 50'000; ++i) {
    Object object{.figure = i % 2 == 0 ? Figure::tile : static_cast<Figure>(i / 2 % 6),
                  .x = 1.0 * (scramble(i, 1) % (side * 16)),
                  .y = 1.0 * (scramble(i, 2) % (side * 16)),
                  .width = 16.0 + i % 3 * 8,
                  .height = 16,
                  .rotation = i % 10 == 0 ? 30.0 : 0.0};
    if (object.figure == Figure::tile) object.tile = TileRef{sheet, i % 251};
    if (object.figure == Figure::polygon || object.figure == Figure::polyline)
      object.points = {{0, 0}, {24, 4}, {8, 20}};
    objects.push_back(std::move(object));
  }
  add_objects(project, {top.map, insert_layer(project, top, {.name = "crowd", .content = ObjectLayer{}})},
              std::move(objects));
  return project;
}

Workspace& show_crowd(std::int64_t percent) {
  static const Project project = crowded_map();
  Workspace& workspace = show(project, percent);
  workspace.edit("Choose", [](Snapshot& s) { s.active.layer = s.project.maps[0]->layers.back().id; });
  return workspace;
}

void pan(benchmark::State& state) {
  Camera& camera = show_crowd(state.range(0)).camera;
  time_frames(state, [&](int frame) { camera.pan({30 * std::cos(frame / 40.0), 30 * std::sin(frame / 40.0)}); });
}

// Each gesture picks an object near the middle of the view, drags it for a few frames and drops it.
void pick_and_drag(benchmark::State& state) {
  Workspace& workspace = show_crowd(state.range(0));
  Document& document = workspace.document;
  const Map map = document.map();
  ObjectIndex index;
  const std::vector<const Object*> near =
      index.find(document.project(), map, map.layers.back(), WorldRect::at(workspace.camera.centre, {}).grown(150));
  ObjectTool tool;
  tool.pixel = 1 / workspace.camera.zoom;
  WorldPoint position;
  time_frames(state, [&](int frame) {
    if (frame % 10 == 0) {
      const Object& object = *near.at(frame / 10);
      position = {object.x, object.y};
      tool.press(document, {position});
    }
    position.x += 6 * tool.pixel;
    tool.move(document, {position});
    if (frame % 10 == 9) tool.release(document);
  });
  if (document.map().layers.back() == map.layers.back()) state.SkipWithError("no object moved");
}

// One in so many of the sheet's tiles changes in every frame.
void animate(benchmark::State& state, int one_in) {
  Project project = large_map(side, editor().workspace().images);
  Tileset& sheet = edit_tileset(project, project.maps[0]->layers[0].tiles()->tilesets[0].tileset);
  for (int index = 0; index < sheet.tile_count; index += one_in)
    sheet.tiles[index].animation = {{index, 1}, {index ^ 1, 1}};
  show(project, state.range(0));
  time_frames(state, [](int) {});
}

benchmark::internal::Benchmark* at_each_zoom(benchmark::internal::Benchmark* run) {
  for (const int percent : {400, 100, 51, 26, 13, 0, 2}) run->Arg(percent);
  return run->ArgName("zoom")->Iterations(80)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const std::array runs{
    at_each_zoom(benchmark::RegisterBenchmark("objects/pan", pan)),
    at_each_zoom(benchmark::RegisterBenchmark("objects/pick_and_drag", pick_and_drag)),
    at_each_zoom(benchmark::RegisterBenchmark("animation/few_tiles", animate, 128)),
    at_each_zoom(benchmark::RegisterBenchmark("animation/every_tile", animate, 1))};

}  // namespace
}  // namespace tilewright
