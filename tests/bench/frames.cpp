#include "tests/bench/frames.hpp"

#include "editor/widgets/frames.hpp"

namespace tilewright {

App& editor() {
  // Never destroyed, since the graphics driver may be gone by the time that statics are.
  static App& app = *new App({.window = {1920, 1080}});
  return app;
}

void time_frames(benchmark::State& state, const std::function<void(int frame)>& change) {
  std::vector<double> times;
  while (state.KeepRunning()) {
    const double start = now();
    change(static_cast<int>(times.size()));
    editor().frame();
    times.push_back((now() - start) * 1000);
  }
  std::ranges::sort(times);
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p99_ms"] = times[times.size() * 99 / 100];
  state.counters["worst_ms"] = times.back();
}

}  // namespace tilewright
