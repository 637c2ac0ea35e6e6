#pragma once

// The numbers that every array format writes, whatever their spelling.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/arrays/array_options.hpp"
#include "core/formats/format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;

  bool contains(const Range& other) const { return other.least >= least && other.most <= most; }
  void include(const Range& other) { *this = {std::min(least, other.least), std::max(most, other.most)}; }
};

// One array: a layer's tile numbers, or its flips.
struct CellArray {
  const Layer* layer = nullptr;
  bool flips = false;
};

class ArrayExport {
 public:
  using Line = std::span<const std::int64_t>;

  // `bits` is the size of a stored number, where the format fixes it.
  explicit ArrayExport(const WriteRequest& write_request, int bits = 0);

  // Gives a row or a column at a time, or for RLE a few whole pairs. A number that cannot be written throws an `Error`
  // that names the cell and the way out.
  void for_each_line(CellArray array, const std::function<void(Line)>& visit) const;

  // The layer's numbers, and then its flips if they need an array. Nothing is scanned before the first visit.
  void for_each_array(const Layer& layer, const std::function<void(CellArray)>& visit) const;

  // Holds 0 and all of the array's values. On a huge map it comes from the tilesets, so that output starts at once.
  Range range(CellArray array) const;

  Numbering numbering_for(const Layer& layer) const { return numbering_of(*layer.tiles(), numbering); }

  // Whether the map is small enough for people to read its arrays.
  bool is_small() const { return map.bounds.width() <= 128 && map.bounds.height() <= 128; }

  const WriteRequest& request;
  const Map& map;
  const std::vector<const Layer*> layers;
  const Numbering numbering;
  const Layout layout;
  const FlipMode flip_mode;

 private:
  void for_each_plain_line(CellArray array, const std::function<void(Line)>& visit) const;
  // Why a tile's number cannot be written, and what to do about it. Empty if it can.
  std::string objection(std::int64_t number, Flips flips, int empty) const;

  int bits_;
};

}  // namespace tilewright
