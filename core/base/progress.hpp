#pragma once

#include <atomic>
#include <exception>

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

}  // namespace tilewright
