#pragma once

// The cells of a rectangle as JSON: a list of rows, or count,value pairs over the cells in row order.

#include <functional>
#include <span>

#include "core/base/grid_builder.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/json/number_reader.hpp"

namespace tilewright {

// `fill_row(y, numbers)` gives each row's numbers.
void write_json_grid(JsonWriter& json, const CellRect& area, bool rle,
                     const std::function<void(int y, std::span<int> numbers)>& fill_row);

// The same for a grid's values. `on_row(rows_done)` is for progress.
template <class T, class ToNumber>
void write_json_grid(JsonWriter& json, const Grid<T>& grid, const CellRect& area, bool rle, ToNumber to_number,
                     const std::function<void(int rows_done)>& on_row) {
  std::vector<T> row(area.width());
  write_json_grid(json, area, rle, [&](int y, std::span<int> numbers) {
    on_row(y - area.top);
    grid.read_row({area.left, y}, row);
    std::ranges::transform(row, numbers.begin(), to_number);
  });
}

// `to_value(number)` may call `reader.fail`. Plain data may also be one flat list. `on_row(rows_done)` is for progress.
template <class T, class ToValue>
Grid<T> read_json_grid(NumberReader& reader, const CellRect& area, bool rle, ToValue to_value,
                       const std::function<void(int rows_done)>& on_row) {
  GridBuilder<T> builder(area);
  const auto too_many = [&] {
    reader.fail(fmt::format("the data is past the limit of the map's {} x {} cells", area.width(), area.height()));
  };
  int rows = 0;
  std::int64_t items = 0;
  std::int64_t count = 0;
  const auto read_cell = [&] {
    const T value = to_value(reader.number());
    if (builder.remaining() == 0) too_many();
    builder.add(value);
  };
  const auto read_row = [&] {
    const std::int64_t before = builder.remaining();
    reader.list(read_cell);
    if (const std::int64_t length = before - builder.remaining(); length != area.width()) {
      reader.fail(fmt::format("row {} has {}, but the map is {} wide", rows, counted(length, "cell"), area.width()));
    }
    on_row(++rows);
  };
  const auto read_half_of_run = [&] {
    if (items++ % 2 == 0) {
      count = reader.number();
      if (count < 0) reader.fail("a run's count cannot be negative");
      if (count > builder.remaining()) too_many();
      return;
    }
    builder.add_run(count, to_value(reader.number()));
    const int done = area.height() - static_cast<int>(builder.remaining() / area.width());
    if (std::exchange(rows, done) != done) on_row(done);
  };
  if (rle) {
    reader.list(read_half_of_run);
    if (items % 2 != 0) reader.fail("the last run has a count but no value");
  } else {
    reader.list([&] { reader.at_list() ? read_row() : read_cell(); });
  }
  if (builder.remaining() > 0) {
    reader.fail(fmt::format("the data has {}, but the map is {} x {}",
                            counted(area.size().area() - builder.remaining(), "cell"), area.width(), area.height()));
  }
  return builder.finish();
}

}  // namespace tilewright
