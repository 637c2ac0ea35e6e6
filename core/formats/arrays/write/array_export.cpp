#include "core/formats/arrays/write/array_export.hpp"

#include "core/base/grid_algorithms.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/rle.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

constexpr std::int64_t most_cells_scanned = 1 << 20;
constexpr std::size_t runs_in_line = 8;

// What `bits` can hold, signed or not.
Range range_of_bits(int bits) { return {-(std::int64_t{1} << (bits - 1)), (std::int64_t{1} << bits) - 1}; }

// Calls `visit(cells)` for each column. Chunks are read whole, a strip of them at a time.
template <class Visit>
void for_each_column(const Grid<Cell>& grid, const CellRect& area, Visit visit) {
  const auto height = static_cast<std::size_t>(area.height());
  std::vector<Cell> strip;
  for (int left = chunk_origin(area.origin()).x; left < area.right; left += chunk_side) {
    const CellRect columns = intersection(area, {left, area.top, left + chunk_side, area.bottom});
    strip.assign(height * columns.width(), Cell{});
    for_each_chunk_origin(columns, [&](CellPoint origin) {
      const Chunk<Cell>* chunk = grid.chunk(origin);
      const CellRect part = intersection(columns, chunk_rect(origin));
      for (int x = part.left; chunk && x < part.right; ++x) {
        Cell* column = &strip[(x - columns.left) * height];
        for (int y = part.top; y < part.bottom; ++y) column[y - area.top] = (*chunk)[{x, y}];
      }
    });
    for (std::size_t start = 0; start < strip.size(); start += height) visit(std::span(&strip[start], height));
  }
}

}  // namespace

ArrayExport::ArrayExport(const WriteRequest& write_request, int bits)
    : request(write_request),
      map(chosen_map(request.project, request.options)),
      layers(chosen_layers(map, request.options)),
      numbering(chosen_numbering(request.project, request.options)),
      layout(static_cast<Layout>(request.options.choice(layout_option).value_or(0))),
      flip_mode(static_cast<FlipMode>(request.options.choice(flips_option).value_or(0))),
      bits_(bits) {
  check_map_size(map.bounds.width(), map.bounds.height());  // An infinite map can span more.
  if (bits > 0 && !range_of_bits(bits).contains({numbering.empty, numbering.empty})) {
    throw Error("the empty value {} does not fit in {} bits; choose more with --bits, or another with --empty",
                numbering.empty, bits);
  }
}

std::string ArrayExport::objection(std::int64_t number, Flips flips, int empty) const {
  if (flips != 0 && (number < 0 || number >= 1 << flip_shift || (bits_ > 0 && bits_ < 32))) {
    return fmt::format("is flipped, and its number has no room for that; use {}--flips array",
                       bits_ > 0 && bits_ < 32 ? "--bits 32 or " : "");
  }
  if (bits_ > 0 && !range_of_bits(bits_).contains({number, number})) {
    return fmt::format("does not fit in {} bits; choose more with --bits", bits_);
  }
  if (number == empty) {
    return fmt::format("is also the number of an empty cell; use --empty {} or --first {}", numbering.first - 1,
                       empty + 1);
  }
  if (bits_ > 0 && (number - empty) % (std::int64_t{1} << bits_) == 0) {
    return fmt::format("in {} bits is the same as the empty value {}; choose more with --bits, or another with --empty",
                       bits_, empty);
  }
  return {};
}

void ArrayExport::for_each_plain_line(CellArray array, const std::function<void(Line)>& visit) const {
  const TileLayer& tiles = *array.layer->tiles();
  const CellRect bounds = layer_grid(map, tiles).bounds;
  const TileNumbers numbers(request.project, tiles, numbering);
  const int empty = numbering_for(*array.layer).empty;
  const bool by_columns = layout == Layout::columns;
  const int line_count = by_columns ? bounds.width() : bounds.height();
  const auto layers_done = static_cast<double>(std::ranges::find(layers, array.layer) - layers.begin());
  const Flips folded = flip_mode == FlipMode::bits ? all_flips : 0;
  // No number in here can meet an objection, unless it is the empty value or is flipped.
  Range safe{-limits::tile_number, std::numeric_limits<int>::max()};
  if (bits_ > 0) safe = {0, range_of_bits(bits_).most + std::min(0, empty)};
  std::vector<std::int64_t> values(by_columns ? bounds.height() : bounds.width());
  int line = 0;

  const auto unusual_value = [&](Cell cell, int place) {
    const std::int64_t number = numbers.number(cell);
    if (const std::string cause = objection(number, cell.flips() & folded, empty); !cause.empty()) {
      throw Error("layer \"{}\", column {}, row {}: tile {} {}", array.layer->name, by_columns ? line : place,
                  by_columns ? place : line, number, cause);
    }
    return number | std::int64_t{reversed_flips(cell.flips() & folded)} << flip_shift;
  };
  const auto convert = [&](std::span<const Cell> cells) {
    if (array.flips) {
      std::ranges::transform(cells, values.begin(), &Cell::flips);
    } else {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i];
        const int number = numbers.number(cell);
        const bool unusual = number == empty || !safe.contains({number, number}) || (cell.flips() & folded) != 0;
        values[i] = !cell.empty() && unusual ? unusual_value(cell, static_cast<int>(i)) : number;
      }
    }
    visit(values);
    const double part = array.flips ? 1 : (line + 1.0) / line_count;
    request.context.progress.report((layers_done + part) / static_cast<double>(layers.size()));
    ++line;
  };

  if (by_columns) return for_each_column(tiles.cells, bounds, convert);
  std::vector<Cell> row(values.size());
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    tiles.cells.read_row({bounds.left, y}, row);
    convert(row);
  }
}

void ArrayExport::for_each_line(CellArray array, const std::function<void(Line)>& visit) const {
  if (layout != Layout::rle) return for_each_plain_line(array, visit);
  const std::int64_t longest = bits_ > 0 ? range_of_bits(bits_).most : limits::map_cells;
  const Numbering own = numbering_for(*array.layer);
  const bool folded = flip_mode == FlipMode::bits && own.first >= 0;
  std::vector<std::int64_t> pairs;
  RunEncoder encoder([&](std::int64_t count, int value) {
    for (; count > 0; count -= longest) {
      pairs.push_back(std::min(count, longest));
      // The encoder holds `int`, in which the top flip bit looks like a sign.
      pairs.push_back(folded && value != own.empty ? std::int64_t{static_cast<std::uint32_t>(value)} : value);
      if (pairs.size() < runs_in_line * 2) continue;
      visit(pairs);
      pairs.clear();
    }
  });
  std::vector<int> row;
  for_each_plain_line(array, [&](Line line) {
    row.assign(line.begin(), line.end());
    encoder.add(row);
  });
  encoder.finish();
  if (!pairs.empty()) visit(pairs);
}

void ArrayExport::for_each_array(const Layer& layer, const std::function<void(CellArray)>& visit) const {
  visit({&layer, false});
  if (flip_mode == FlipMode::array && any_value(layer.tiles()->cells, [](Cell cell) { return cell.flips() != 0; })) {
    visit({&layer, true});
  }
}

Range ArrayExport::range(CellArray array) const {
  Range found;
  const std::int64_t area = layer_grid(map, *array.layer->tiles()).bounds.size().area();
  if (area * std::ssize(layers) <= most_cells_scanned) {
    for_each_line(array, [&](Line line) {
      for (const std::int64_t value : line) found.include({value, value});
    });
    return found;
  }
  if (layout == Layout::rle) found.include({0, area});
  if (array.flips) {
    found.include({0, all_flips});
    return found;
  }
  const TileLayer& tiles = *array.layer->tiles();
  const int end = TileNumbers(request.project, tiles, numbering).start(static_cast<int>(tiles.tilesets.size()));
  const auto [first, empty] = numbering_for(*array.layer);
  found.include({std::min(first, empty), std::max(end - 1, empty)});
  if (flip_mode == FlipMode::bits) found.include({0, std::numeric_limits<std::uint32_t>::max()});
  return found;
}

}  // namespace tilewright
