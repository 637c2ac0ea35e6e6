#pragma once

// Which of a text's lists are layers, and how their values lie on the map.

#include <memory>
#include <span>

#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {

// What the user or the text has said. Absent where the lists must show it.
struct ShapeHints {
  std::optional<Layout> layout;
  std::optional<int> width;
};

struct ShapedArray {
  std::string name;
  const FoundArray* source = nullptr;
  NumberList* list = nullptr;
  Layout layout = Layout::rows;  // A list of plain values by `columns` has one column after another.
  std::int64_t count = 0;        // Of the cells that it gives.
  std::int64_t width = 0;        // 0 while unknown.
  std::int64_t height = 0;
  std::unique_ptr<ShapedArray> flips;
};

// At least one, in the order of the text, pointing into `findings`. Throws `AmbiguousShape` where a width is needed.
std::vector<ShapedArray> shape_layers(Findings& findings, std::string_view text, ShapeHints hints, Warnings& warnings);

// Gives an array's rows from the top, padded with `no_value`, and frees what it has passed.
class RowReader {
 public:
  explicit RowReader(ShapedArray& array) : array_(array) {}

  // `row` is at least as wide as the array.
  void read(std::span<Value> row);

 private:
  void read_runs(std::span<Value> row);

  ShapedArray& array_;
  std::size_t y_ = 0;
  std::size_t run_ = 0;
};

}  // namespace tilewright
