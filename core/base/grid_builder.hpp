#pragma once

#include <cstdint>
#include <vector>

#include "core/base/grid.hpp"

namespace tilewright {

// Makes a grid from the values of a rectangle in row order, as files hold them. Equal neighbouring chunks are shared.
template <class T>
class GridBuilder {
 public:
  explicit GridBuilder(const CellRect& area)
      : area_(area), top_(area.top), remaining_(area.size().area()), band_(band_size()) {}

  // How many more values fit. Adding more than this is not allowed.
  std::int64_t remaining() const { return remaining_; }

  void add(T value) {
    band_[filled_++] = value;
    --remaining_;
    if (filled_ == band_.size()) flush();
  }

  // One whole row, at the start of a row.
  void add(std::span<const T> row) {
    std::copy(row.begin(), row.end(), band_.data() + filled_);
    filled_ += row.size();
    remaining_ -= std::ssize(row);
    if (filled_ == band_.size()) flush();
  }

  void add_run(std::int64_t count, T value) {
    remaining_ -= count;
    while (count > 0) {
      const std::size_t taken = std::min(static_cast<std::size_t>(count), band_.size() - filled_);
      std::fill_n(band_.data() + filled_, taken, value);
      filled_ += taken;
      count -= static_cast<std::int64_t>(taken);
      if (filled_ == band_.size()) flush();
    }
  }

  // Cells that were not added are empty.
  Grid<T> finish() {
    if (filled_ > 0) add_run(static_cast<std::int64_t>(band_.size() - filled_), T{});
    return std::move(grid_);
  }

 private:
  // A band is the part of the area that lies in one row of chunks.
  CellRect band() const {
    return {area_.left, top_, area_.right, std::min(area_.bottom, chunk_origin({0, top_}).y + chunk_side)};
  }
  std::size_t band_size() const { return static_cast<std::size_t>(band().size().area()); }

  void flush() {
    const CellRect rows = band();
    for_each_chunk_origin(rows, [&](CellPoint origin) {
      const CellRect part = intersection(rows, chunk_rect(origin));
      Chunk<T> chunk;
      for (int y = part.top; y < part.bottom; ++y) {
        const std::int64_t start = std::int64_t{y - rows.top} * rows.width() + (part.left - rows.left);
        std::copy_n(band_.data() + start, part.width(), &chunk[{part.left, y}]);
      }
      if (chunk.holds_only(T{})) return;
      if (!last_ || *last_ != chunk) last_ = Shared(chunk);
      grid_.put_chunk(origin, last_);
    });
    top_ = rows.bottom;
    filled_ = 0;
    band_.resize(band_size());
  }

  CellRect area_;
  int top_;
  std::int64_t remaining_;
  std::vector<T> band_;
  std::size_t filled_ = 0;
  Shared<Chunk<T>> last_;
  Grid<T> grid_;
};

}  // namespace tilewright
