#pragma once

#include <cstdint>
#include <string_view>

namespace tilewright {

// Well-mixed bits from two numbers, the same on every machine.
constexpr std::uint32_t scramble(std::uint32_t a, std::uint32_t b = 0) {
  std::uint64_t bits = ((std::uint64_t{a} << 32 | b) + 1) * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93ULL;
  return static_cast<std::uint32_t>(bits >> 32);
}

// FNV-1a: for telling texts apart, where nobody is trying to make two alike.
constexpr std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return hash;
}

}  // namespace tilewright
