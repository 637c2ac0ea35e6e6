#pragma once

// What the benchmarks share that try everything on projects that are large in each way.

#include <benchmark/benchmark.h>

#include <functional>
#include <map>
#include <string>

#include "tests/bench/large_projects.hpp"
#include "tests/support/files.hpp"

namespace tilewright {

using Times = std::map<std::string, double>;  // In milliseconds, by the name of the work.

double milliseconds_of(const std::function<void()>& work);
// The label names the slowest. With `ALL=1` in the environment, it names them all.
void report(benchmark::State& state, const Times& times, const char* counter);
// Takes the better of two runs at each size. `most_growth` is the most that a time of over 20 ms grew, for ten times
// the job.
void report_growth(benchmark::State& state, const LargeProject& kind, Times (*times_of)(const Project&, Io&));
// As wide_INTERFACE/PROJECT, for each of the large projects.
bool register_wide(const char* interface, void (*run)(benchmark::State&, const LargeProject&));

}  // namespace tilewright
