#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/geometry.hpp"

namespace tilewright {

// Well-mixed bits from two numbers, the same on every machine.
constexpr std::uint32_t scramble(std::uint32_t a, std::uint32_t b = 0) {
  std::uint64_t bits = ((std::uint64_t{a} << 32 | b) + 1) * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93ULL;
  return static_cast<std::uint32_t>(bits >> 32);
}

// Chance that depends on nothing but a seed and a place, so that a part of a map comes out as it does in the whole.
constexpr std::uint32_t luck_at(CellPoint cell, std::uint32_t seed) { return scramble(scramble(cell.x, cell.y), seed); }

// From 0 to `count` - 1.
constexpr int lot_below(std::uint32_t luck, int count) {
  return static_cast<int>(std::uint64_t{luck} * static_cast<std::uint32_t>(count) >> 32);
}

// A position, taken by weight. `totals` are the sums of the weights so far, and the last is above 0.
inline std::size_t lot_by_weight(std::uint32_t luck, std::span<const double> totals) {
  return std::upper_bound(totals.begin(), totals.end() - 1, luck * 0x1p-32 * totals.back()) - totals.begin();
}

// FNV-1a: for telling texts apart, where nobody is trying to make two alike.
constexpr std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return hash;
}

}  // namespace tilewright
