#include <benchmark/benchmark.h>

#include "core/base/grid_builder.hpp"
#include "core/base/hash.hpp"
#include "core/query/rectangle_cover.hpp"

namespace tilewright {
namespace {

constexpr int side = 1024;

template <class IsSolid>
Mask mask_where(IsSolid is_solid) {
  GridBuilder<std::uint8_t> builder({0, 0, side, side});
  for (int i = 0; i < side * side; ++i) builder.add(is_solid(i % side, i / side));
  return builder.finish();
}

Mask noise(std::uint32_t percent) {
  return mask_where([=](int x, int y) { return scramble(x, y) % 100 < percent; });
}

// Noise smoothed by majority.
Mask cave() {
  Mask mask = noise(50);
  for (int round = 0; round < 4; ++round) {
    mask = mask_where([&](int x, int y) {
      int solid = 0;
      for (int i = 0; i < 9; ++i) solid += mask.at({x + i % 3 - 1, y + i / 3 - 1});
      return solid >= 5;
    });
  }
  return mask;
}

Mask dense_noise() { return noise(88); }

Mask checkerboard() {
  return mask_where([](int x, int y) { return (x + y) % 2 == 0; });
}

// Long chords that all cross.
Mask stamp_edges() {
  return mask_where([](int x, int y) { return (x + y) % 2 == 0 || (x % (side - 1) != 0 && y % (side - 1) != 0); });
}

void collision_rectangles(benchmark::State& state, Mask (*make)()) {
  const Mask mask = make();
  Progress progress;
  while (state.KeepRunning())
    state.counters["rectangles"] = static_cast<double>(fewest_rectangles(mask, progress).size());
}

// NOLINTBEGIN(clang-diagnostic-c2y-extensions): the macro counts with __COUNTER__.
BENCHMARK_CAPTURE(collision_rectangles, cave_1024, cave)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(collision_rectangles, noise_1024, dense_noise)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(collision_rectangles, checkerboard_1024, checkerboard)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(collision_rectangles, stamp_edges_1024, stamp_edges)->Unit(benchmark::kMillisecond);
// NOLINTEND(clang-diagnostic-c2y-extensions)

}  // namespace
}  // namespace tilewright
