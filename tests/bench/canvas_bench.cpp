#include <malloc.h>

#include "core/render/sprites.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/large_map.hpp"

namespace tilewright {
namespace {

constexpr int side = 4096;

// A zoom of 0 fits the whole map.
Workspace& show_large_map(std::int64_t percent) {
  Workspace& workspace = editor().workspace();
  static const Project project = large_map(side, workspace.images);
  workspace.show_project(project, {});
  editor().frame();
  if (percent > 0) workspace.camera.zoom = static_cast<double>(percent) / 100;
  while (editor().frame() == 0) {
  }
  return workspace;
}

// A loop on the screen, at about 30 pixels a frame.
ScreenPoint circling(int frame, double radius) {
  return {radius * std::cos(frame * 30 / radius), radius * std::sin(frame * 30 / radius)};
}

void pan(benchmark::State& state) {
  Camera& camera = show_large_map(state.range(0)).camera;
  time_frames(state, [&](int frame) { camera.pan(circling(frame + 1, 1500) - circling(frame, 1500)); });
}

void pan_projected(benchmark::State& state, Orientation orientation) {
  Workspace& workspace = show_large_map(0);
  workspace.edit("Map settings", [&](Snapshot& s) {
    Map& map = edit_map(s.project, s.active.map);
    apply_settings(map, with_orientation(settings_of(map), orientation, map.tile));
  });
  workspace.wants_fit = true;
  editor().frame();
  Camera& camera = workspace.camera;
  if (state.range(0) > 0) camera.zoom = static_cast<double>(state.range(0)) / 100;
  while (editor().frame() == 0) {
  }
  time_frames(state, [&](int frame) { camera.pan(circling(frame + 1, 1500) - circling(frame, 1500)); });
}

// One wheel step a frame, from the whole map to 800% and back, somewhere new each time.
void zoom(benchmark::State& state) {
  Camera& camera = show_large_map(0).camera;
  time_frames(state, [&](int frame) {
    camera.step_zoom(camera.viewport.centre() + circling(frame, 300), frame / 18 % 2 == 0 ? 1 : -1);
  });
}

void use_tool(benchmark::State& state, const char* tool) {
  Workspace& workspace = show_large_map(state.range(0));
  workspace.toolbox.choose_tool(workspace.document, tool);
  time_frames(state, [&](int frame) {
    const Pointer pointer{
        workspace.camera.to_world(workspace.camera.viewport.centre() + circling(frame, 400.0 - frame))};
    if (frame % 40 == 0) workspace.toolbox.press(workspace.document, pointer);
    workspace.toolbox.move(workspace.document, pointer);
    if (frame % 40 == 39) workspace.toolbox.release(workspace.document);
  });
}

void memory(benchmark::State& state) {
  ImageStore images;
  while (state.KeepRunning()) {
    const std::size_t before = mallinfo2().uordblks;
    const Project project = large_map(side, images);
    state.counters["bytes_a_cell"] = static_cast<double>(mallinfo2().uordblks - before) / (4.0 * side * side);
  }
}

void at_each_zoom(benchmark::internal::Benchmark* run) {
  for (const int percent : {400, 150, 100, 75, 51, 26, 13, 7, 4, 2, 0}) run->Arg(percent);
  run->ArgName("zoom")->Iterations(120)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(pan)->Apply(at_each_zoom);
BENCHMARK_CAPTURE(pan_projected, isometric, Orientation::isometric)->Apply(at_each_zoom);
BENCHMARK_CAPTURE(pan_projected, hexagonal, Orientation::hexagonal)->Apply(at_each_zoom);
BENCHMARK(zoom)->Iterations(360)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(use_tool, brush, "brush")->Apply(at_each_zoom);
BENCHMARK_CAPTURE(use_tool, rectangle, "rectangle")->Apply(at_each_zoom);
BENCHMARK(memory)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilewright
