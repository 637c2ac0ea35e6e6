#pragma once

#include <cstdint>

namespace tilewright {

// Well-mixed bits from two numbers, the same on every machine.
constexpr std::uint32_t scramble(std::uint32_t a, std::uint32_t b = 0) {
  std::uint64_t bits = ((std::uint64_t{a} << 32 | b) + 1) * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93ULL;
  return static_cast<std::uint32_t>(bits >> 32);
}

}  // namespace tilewright
