#include "editor/widgets/frames.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

namespace tilewright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
double shortest_wait = never;

}  // namespace

void request_frame(double after_seconds) { shortest_wait = std::min(shortest_wait, after_seconds); }

double take_frame_request() { return std::exchange(shortest_wait, never); }

double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

}  // namespace tilewright
