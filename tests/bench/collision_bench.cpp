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

benchmark::internal::Benchmark* add(const char* name, Mask (*make)()) {
  return benchmark::RegisterBenchmark(name, collision_rectangles, make)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const std::array runs{add("rectangles/cave_1024", cave), add("rectangles/noise_1024", dense_noise),
                                       add("rectangles/checkerboard_1024", checkerboard),
                                       add("rectangles/stamp_edges_1024", stamp_edges)};

}  // namespace
}  // namespace tilewright
