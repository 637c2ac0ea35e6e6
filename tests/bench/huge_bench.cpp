// The largest map that there can be, with four layers. It takes about 5 GB of memory.
#include <malloc.h>

#include "editor/widgets/frames.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/large_map.hpp"

namespace tilewright {
namespace {

constexpr int side = 16384;

std::size_t bytes_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

// Each 120 frames: panning, zooming, painting, and undoing and redoing. They start again at each of three zooms.
void huge_map(benchmark::State& state) {
  Workspace& workspace = editor().workspace();
  const std::size_t before = bytes_in_use();
  const Project project = large_map(side, workspace.images);
  state.counters["bytes_a_cell"] = static_cast<double>(bytes_in_use() - before) / (4.0 * side * side);
  workspace.show_project(project, {});
  while (editor().frame() == 0) {
  }
  Camera& camera = workspace.camera;
  const std::array zooms{camera.zoom, 0.07, 1.0};
  time_frames(state, [&](int frame) {
    const int step = frame % 120;
    const ScreenPoint out{300 * std::cos(frame * 0.1), 300 * std::sin(frame * 0.1)};
    const Pointer pointer{camera.to_world(camera.viewport.centre() + out)};
    if (step == 0) camera.zoom = zooms[frame / 480 % zooms.size()];
    switch (frame / 120 % 4) {
      case 0: return camera.pan({out.y / 10, -out.x / 10});
      case 1: return camera.step_zoom(camera.viewport.centre() + out, step / 10 % 2 == 0 ? 1 : -1);
      case 2:
        if (step % 4 == 0) workspace.toolbox.press(workspace.document, pointer);
        workspace.toolbox.move(workspace.document, pointer);
        if (step % 4 == 3) workspace.toolbox.release(workspace.document);
        return;
      default: return step / 30 % 2 == 0 ? workspace.document.undo() : workspace.document.redo();
    }
  });
  workspace.show_project(large_map(32, workspace.images), {});
}

// Without the redraw.
void undo_fill(benchmark::State& state) {
  ImageStore images;
  Document document(large_map(1024, images));
  document.apply("Fill", [](Snapshot& s) {
    edit_tiles(s.project, s.active).cells.fill({0, 0, 1024, 1024}, Cell(0, 1));
  });
  while (state.KeepRunning()) document.undo_label() ? document.undo() : document.redo();
}

// With all of the map in view.
void redraw_after_hiding(benchmark::State& state) {
  Workspace& workspace = editor().workspace();
  workspace.show_project(large_map(1024, workspace.images), {});
  while (editor().frame() == 0) {
  }
  time_frames(state, [&](int frame) {
    workspace.edit("Hide", [&](Snapshot& s) { edit_layer(s.project, s.active).style.visible = frame % 2 == 1; });
  });
}

BENCHMARK(redraw_after_hiding)->Iterations(400)->Unit(benchmark::kMillisecond);
BENCHMARK(huge_map)->Iterations(1440)->Unit(benchmark::kMillisecond);
BENCHMARK(undo_fill)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace tilewright
