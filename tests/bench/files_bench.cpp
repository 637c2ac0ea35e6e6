#include <benchmark/benchmark.h>

#include "tests/bench/large_map.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

// To memory that is thrown away, so that the disk is not what is measured.
void write(benchmark::State& state, const char* format, const Options& options) {
  Io io;
  const Project project = large_map(static_cast<int>(state.range(0)), io.images);
  std::int64_t bytes = 0;
  while (state.KeepRunning()) {
    stream_project(
        project, find_format(format), [&](std::string_view part) { bytes += std::ssize(part); }, options, io.context());
  }
  state.SetBytesProcessed(bytes);
}

void read(benchmark::State& state, const char* format, const Options& options) {
  Io io;
  const std::string text = io.text(large_map(static_cast<int>(state.range(0)), io.images), format, options);
  while (state.KeepRunning()) benchmark::DoNotOptimize(io.parse(text));
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void small_and_large(benchmark::internal::Benchmark* run) {
  run->ArgName("side")->Arg(32)->Arg(1024)->Unit(benchmark::kMillisecond)->MinTime(0.2);
}

BENCHMARK_CAPTURE(write, project, "project", {})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, project_rle, "project", {{"rle", "true"}})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, js, "js", {})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, c, "c", {})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, arrays, "arrays", {})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, csv, "csv", {{"layer", "ground"}})->Apply(small_and_large);
BENCHMARK_CAPTURE(write, png, "png", {})->ArgName("side")->Arg(32)->Arg(256)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read, project, "project", {})->Apply(small_and_large);
BENCHMARK_CAPTURE(read, project_rle, "project", {{"rle", "true"}})->Apply(small_and_large);

}  // namespace
}  // namespace tilewright
