#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <utility>

namespace tilewright {

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

// The link between long work and whoever waits for it, who may be on another thread.
class Progress {
 public:
  // Throws `Cancelled` once the work is no longer wanted.
  void report(double fraction) {
    fraction_.store(fraction, std::memory_order_relaxed);
    if (cancelled()) throw Cancelled();
  }
  double fraction() const { return fraction_.load(std::memory_order_relaxed); }
  void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
  bool cancelled() const { return cancelled_.load(std::memory_order_relaxed); }

 private:
  std::atomic<double> fraction_{0};
  std::atomic<bool> cancelled_{false};
};

// While one lives, each chunk that its thread writes is a step of `progress`, so that any edit shows that it is under
// way and can be cancelled without taking a `Progress` itself. An edit may write each of its `chunks` several times, so
// the fraction only tends to 1.
class ChunkMeter {
 public:
  ChunkMeter(Progress& progress, std::int64_t chunks)
      : progress_(progress), half_way_(static_cast<double>(chunks + 1)), outer_(std::exchange(current, this)) {}
  ChunkMeter(const ChunkMeter&) = delete;
  ChunkMeter& operator=(const ChunkMeter&) = delete;
  ~ChunkMeter() { current = outer_; }

  // Throws `Cancelled` once the work is no longer wanted.
  static void step() {
    if (!current) return;
    const double done = ++current->written_;
    current->progress_.report(done / (done + current->half_way_));
  }

 private:
  static inline thread_local ChunkMeter* current = nullptr;

  Progress& progress_;
  double half_way_;
  double written_ = 0;
  ChunkMeter* outer_;
};

}  // namespace tilewright
