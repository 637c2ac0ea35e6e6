#pragma once

#include <benchmark/benchmark.h>

#include <functional>

#include "editor/app/app.hpp"

namespace tilewright {

// The real editor at 1920 x 1080, shared by the benchmarks.
App& editor();

// Times `change(frame)` with the whole frame that shows it, and reports the median, 99th percentile and worst.
void time_frames(benchmark::State& state, const std::function<void(int frame)>& change);

}  // namespace tilewright
