#include "tests/bench/wide.hpp"

#include <fmt/format.h>

#include "editor/widgets/frames.hpp"

namespace tilewright {

double milliseconds_of(const std::function<void()>& work) {
  const double start = now();
  work();
  return (now() - start) * 1000;
}

void report(benchmark::State& state, const Times& times, const char* counter) {
  std::vector<std::pair<std::string, double>> sorted(times.begin(), times.end());
  std::ranges::sort(sorted, std::greater{}, &std::pair<std::string, double>::second);
  if (sorted.size() > 8 && !std::getenv("ALL")) sorted.resize(8);  // NOLINT(concurrency-mt-unsafe)
  std::string label;
  for (const auto& [work, time] : sorted) label += fmt::format("{} {:.0f}; ", work, time);
  state.counters["timed"] = static_cast<double>(times.size());
  state.counters[counter] = sorted.front().second;
  state.SetLabel(label);
}

void report_growth(benchmark::State& state, const LargeProject& kind, Times (*times_of)(const Project&, Io&)) {
  Io io;
  const auto best_of_two = [&](int scale) {
    const Project project = kind.make(scale, io.images);
    Times best = times_of(project, io);
    for (const auto& [work, time] : times_of(project, io)) best[work] = std::min(best[work], time);
    return best;
  };
  Times times;
  double most_growth = 0;
  while (state.KeepRunning()) {
    Times usual = best_of_two(1);
    for (const auto& [work, time] : best_of_two(10)) {
      const double growth = usual.contains(work) ? time / usual[work] : 0;
      times[fmt::format("{} (x{:.0f})", work, growth)] = time;
      if (time > 20) most_growth = std::max(most_growth, growth);
    }
  }
  report(state, times, "slowest_ms");
  state.counters["most_growth"] = most_growth;
}

bool register_wide(const char* interface, void (*run)(benchmark::State&, const LargeProject&)) {
  for (const LargeProject& kind : large_projects()) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry keeps it.
    benchmark::RegisterBenchmark(fmt::format("wide_{}/{}", interface, kind.name).c_str(), run, kind)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
  }
  return true;
}

}  // namespace tilewright
