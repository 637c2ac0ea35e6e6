#include <benchmark/benchmark.h>

#include "tests/bench/large_map.hpp"
#include "tests/support/painter.hpp"

namespace tilewright {
namespace {

// One pointer event of a drag that takes 1024 x 1024 cells of four layers along.
void move_selection(benchmark::State& state, Orientation orientation) {
  ImageStore images;
  Project project = large_map(2048, images);
  project.maps[0].edit().geometry.orientation = orientation;
  Painter painter(project);
  painter.toolbox.options.all_layers = true;
  painter.tool("select");
  painter.drag({{101, 101}, {1124, 1124}});
  painter.press({500, 500});
  for (int step = 0; state.KeepRunning(); ++step) painter.move({503 + step % 100, 501 + 2 * (step % 50)});
}

benchmark::internal::Benchmark* add_move(const char* name, Orientation orientation) {
  return benchmark::RegisterBenchmark(name, move_selection, orientation)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const std::array runs{add_move("selection/move_1024", Orientation::orthogonal),
                                       add_move("selection/move_1024_staggered", Orientation::staggered)};

}  // namespace
}  // namespace tilewright
