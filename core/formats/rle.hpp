#pragma once

#include <cstdint>
#include <span>

namespace tilewright {

// Turns values into runs that are as long as possible, across calls to `add`. Each goes to `emit(count, value)`.
template <class Emit>
class RunEncoder {
 public:
  explicit RunEncoder(Emit emit) : emit_(emit) {}

  void add(std::span<const int> values) {
    for (const int value : values) {
      if (value != value_) finish();
      value_ = value;
      ++count_;
    }
  }

  void finish() {
    if (count_ > 0) emit_(count_, value_);
    count_ = 0;
  }

 private:
  Emit emit_;
  std::int64_t count_ = 0;
  int value_ = 0;
};

}  // namespace tilewright
