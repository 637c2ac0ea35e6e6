#include "core/formats/json/json_grid.hpp"

#include "core/formats/rle.hpp"

namespace tilewright {

void write_json_grid(JsonWriter& json, const CellRect& area, bool rle,
                     const std::function<void(int y, std::span<int> numbers)>& fill_row) {
  std::vector<int> row(area.width());
  if (rle) {
    Sink& sink = json.raw();
    char before = '[';
    RunEncoder runs([&](std::int64_t count, int value) {
      sink.write(std::exchange(before, ','));
      sink.write_number(count);
      sink.write(',');
      sink.write_number(value);
    });
    for (int y = area.top; y < area.bottom; ++y) {
      fill_row(y, row);
      runs.add(row);
    }
    runs.finish();
    return sink.write(']');
  }
  json.begin_array();
  for (int y = area.top; y < area.bottom; ++y) {
    fill_row(y, row);
    Sink& sink = json.raw();
    sink.write('[');
    sink.write_numbers<int>(row);
    sink.write(']');
  }
  json.end();
}

}  // namespace tilewright
