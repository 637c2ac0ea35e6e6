#include "core/base/grid_builder.hpp"
#include "core/formats/tiled/rule_files.hpp"
#include "core/generate/rules/automap.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/large_map.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

constexpr LayerRef ground{MapId{1}, LayerId{1}};

void terrain_stroke_with_rules(benchmark::State& state) {
  Workspace& workspace = editor().workspace();
  static const Project project = [&] {
    Project made = with_rules(large_map(4096, workspace.images));
    run_rules(made);
    return made;
  }();
  workspace.show_project(project, {});
  workspace.document.activate(ground);
  editor().frame();
  if (state.range(0) > 0) workspace.camera.zoom = static_cast<double>(state.range(0)) / 100;
  while (editor().frame() == 0) {
  }
  workspace.toolbox.options.size = 5;
  workspace.toolbox.options.terrain = TerrainRef{.tileset = project.tilesets.front()->id, .terrain = 2};
  workspace.choose_terrain({project.tilesets.front()->id, 0, 2});
  time_frames(state, [&](int frame) {
    const double turn = frame * 0.08;
    const ScreenPoint out{(400 - frame) * std::cos(turn), (400 - frame) * std::sin(turn)};
    const Pointer pointer{workspace.camera.to_world(workspace.camera.viewport.centre() + out)};
    if (frame % 40 == 0) workspace.toolbox.press(workspace.document, pointer);
    workspace.toolbox.move(workspace.document, pointer);
    if (frame % 40 == 39) workspace.toolbox.release(workspace.document);
  });
  const auto ruled = [](const Project& of) { return tile_layers(*of.maps.front())[1]->tiles()->cells; };
  if (ruled(workspace.document.project()) == ruled(project)) state.SkipWithError("the rules did not follow");
}

void whole_rule_layer(benchmark::State& state) {
  ImageStore images;
  const Project project = with_rules(large_map(static_cast<int>(state.range(0)), images));
  while (state.KeepRunning()) {
    Project copy = project;
    run_rules(copy);
  }
}

// Reading the rule maps is part of it.
void sewer_rules(benchmark::State& state) {
  const Path folder = shared_file("corpus/tiled/examples/sewer_automap");
  if (!exists(folder)) return state.SkipWithError("the shared folder is absent");
  Io io;
  Project project = io.read(folder / "sewers.tmx");
  Map& map = project.maps.front().edit();
  Grid<Cell>& cells = map.layers.front().tiles()->cells;
  const Size one = std::exchange(map.bounds, {0, 0, 1024, 1024}).size();
  GridBuilder<Cell> repeated(map.bounds);
  for (int i = 0; i < 1024 * 1024; ++i) repeated.add(cells.at({i % 1024 % one.width, i / 1024 % one.height}));
  cells = repeated.finish();
  while (state.KeepRunning()) {
    Project copy = project;
    state.counters["matches"] = static_cast<double>(
        automap(copy, read_rule_maps(folder / "rules.txt", io.context()), {map.id}, io.progress, io.warnings));
  }
}

BENCHMARK(terrain_stroke_with_rules)
    ->ArgName("zoom")
    ->ArgsProduct({{400, 100, 26, 7, 0}})
    ->Iterations(120)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(whole_rule_layer)->ArgName("side")->Arg(64)->Arg(1024)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK(sewer_rules)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilewright
