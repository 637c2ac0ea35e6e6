#include "core/render/far_cells.hpp"

#include <bit>

#include "core/base/hash.hpp"
#include "core/render/surface.hpp"

namespace tilewright {
namespace {

// The cell that a pixel's sample falls in along one axis. The samples lie in different parts of the pixel; where a
// part spans several cells, a hash picks among them so that regular patterns do not alias.
int sampled_cell(int pixel, int part, int parts, int level, int cell_side) {
  const std::int64_t span = (std::int64_t{1} << level) / parts;
  const std::int64_t within = span > cell_side ? scramble(pixel, part) % span : span / 2;
  return floor_div(static_cast<int>((std::int64_t{pixel} << level) + part * span + within), cell_side);
}

// A bit for each cell of a chunk's row that is not empty. With the table, the loop takes vector instructions.
std::uint32_t used_cells(const Cell* row) {
  static constexpr auto bits = [] {
    std::array<std::uint32_t, chunk_side> table{};
    for (int x = 0; x < chunk_side; ++x) table[x] = 1U << x;
    return table;
  }();
  std::uint32_t used = 0;
  for (int x = 0; x < chunk_side; ++x) used |= bits[x] & -std::uint32_t{!row[x].empty()};
  return used;
}

// With exactly one cell to a pixel.
void draw_cell_colors(std::span<const FarLayer> layers, const PixelRect& inside, const PixelRect& area,
                      Image& picture) {
  for (const FarLayer& source : layers) {
    const bool lowest = &source == layers.data();
    const auto color_of = [art = source.art.data(), opacity = source.opacity](Cell cell) {
      const Pixel mean = art[cell.slot()]->mean(cell.index());
      return opacity == 255 ? mean : faded(mean, opacity);
    };
    for_each_chunk_origin({inside.left, inside.top, inside.right, inside.bottom}, [&](CellPoint origin) {
      const Chunk<Cell>* chunk = source.cells->chunk(origin);
      const PixelRect part = intersection(inside, PixelRect::at({origin.x, origin.y}, {chunk_side, chunk_side}));
      for (int y = part.top; y < part.bottom && chunk; ++y) {
        const Cell* cells = &(*chunk)[{part.left, y}];
        Pixel* target = &picture[PixelPoint{part.left, y} - area.origin()];
        if (lowest) {
          std::transform(cells, cells + part.width(), target,
                         [&](Cell cell) { return cell.empty() ? 0 : color_of(cell); });
          continue;
        }
        // Going by the bits spares the processor a guess at each cell of a sparse layer.
        std::uint32_t used = used_cells(&(*chunk)[{0, y}]);
        used = (used << (origin.x + chunk_side - part.right)) >> (chunk_side - part.width());
        for (; used != 0; used &= used - 1) {
          const int x = std::countr_zero(used);
          target[x] = over(color_of(cells[x]), target[x]);
        }
      }
    });
  }
}

// With a pixel or less to a cell, each pixel averages at most four cells, one from each quarter of its rows and of its
// columns. The cost then follows the picture and not the map.
void draw_mean_colors(const Map& map, std::span<const FarLayer> layers, int level, const PixelRect& area,
                      Image& picture) {
  const PixelRect inside = intersection(area, pixels_touching(Projection(map).box(map.bounds), level));
  if (inside.empty()) return;
  if (map.tile == Size{1 << level, 1 << level}) return draw_cell_colors(layers, inside, area, picture);
  const int width = inside.width();
  // Where a pixel spans many cells, each sample misses the processor's cache, so there are fewer.
  const int samples = level < 2 ? 1 : ((1 << level) / map.tile.width < 8 ? 4 : 2);
  constexpr std::array column_part{1, 3, 0, 2};
  std::vector<std::vector<int>> columns(samples);
  for (int sample = 0; sample < samples; ++sample) {
    for (int x = inside.left; x < inside.right; ++x) {
      columns[sample].push_back(
          sampled_cell(x, samples == 4 ? column_part[sample] : samples - 1 - sample, samples, level, map.tile.width));
    }
    columns[sample].push_back(std::numeric_limits<int>::max());  // Ends the walks below.
  }

  std::vector<Pixel> row(width);
  std::vector<std::uint64_t> sums(width);  // Four channels of 16 bits.
  for (int y = inside.top; y < inside.bottom; ++y) {
    std::ranges::fill(sums, 0);
    for (int sample = 0; sample < samples; ++sample) {
      std::ranges::fill(row, 0);
      const int* column = columns[sample].data();
      const int cell_row = sampled_cell(y, sample, samples, level, map.tile.height);
      for (const FarLayer& source : layers) {
        int x = 0;
        source.cells->for_each_run(
            cell_row, column[0], column[width - 1] + 1, [&](int left, std::span<const Cell> run) {
              while (column[x] < left) ++x;
              for (const int right = left + static_cast<int>(run.size()); column[x] < right; ++x) {
                const Cell cell = run[column[x] - left];
                if (cell.empty()) continue;
                const Pixel mean = source.art[cell.slot()]->mean(cell.index());
                row[x] = over(source.opacity == 255 ? mean : faded(mean, source.opacity), row[x]);
              }
            });
      }
      for (int x = 0; x < width; ++x) sums[x] += (row[x] & 0x00FF00FF) | std::uint64_t{row[x] & 0xFF00FF00} << 24;
    }
    Pixel* target = &picture[PixelPoint{inside.left, y} - area.origin()];
    for (int x = 0; x < width; ++x) {
      const std::uint64_t mean = sums[x] >> samples / 2 & 0x00FF00FF00FF00FF;
      target[x] = static_cast<Pixel>(mean | mean >> 24);
    }
  }
}

// The same for grids that do not run along the picture's rows, with one cell to a pixel. Where a pixel spans many
// cells, a hash picks among them so that regular patterns do not alias.
void draw_sampled_cells(const Map& map, std::span<const FarLayer> layers, int level, const PixelRect& area,
                        Image& picture) {
  const Projection projection(map);
  const PixelRect inside = intersection(area, pixels_touching(projection.box(map.bounds), level));
  if (inside.empty()) return;
  const double side = std::ldexp(1, level);
  const bool scatters = projection.cell_area() * 4 < side * side;
  std::vector<CellPoint> cells;
  cells.reserve(inside.size().area());
  for (int y = inside.top; y < inside.bottom; ++y) {
    for (int x = inside.left; x < inside.right; ++x) {
      const auto hash = scatters ? scramble(x, y) : 0x7080;
      cells.push_back(projection.cell_at({(x + (hash & 255) / 256.0) * side, (y + (hash >> 8 & 255) / 256.0) * side}));
    }
  }
  for (const auto& [grid, art, opacity] : layers) {
    GridCursor cursor(*grid);
    const CellPoint* position = cells.data();
    for (int y = inside.top; y < inside.bottom; ++y) {
      Pixel* target = &picture[PixelPoint{inside.left, y} - area.origin()];
      for (int x = 0; x < inside.width(); ++x) {
        const Cell cell = cursor.at(*position++);
        if (!cell.empty()) target[x] = over(faded(art[cell.slot()]->mean(cell.index()), opacity), target[x]);
      }
    }
  }
}

}  // namespace

bool is_far(const Map& map, int level) {
  const Projection projection(map);
  return level > 0 && (projection.orthogonal() ? std::max(map.tile.width, map.tile.height) <= 1 << level
                                               : projection.cell_area() <= std::ldexp(1, 2 * level));
}

Image draw_far(const Map& map, std::span<const FarLayer> layers, int level, const PixelRect& area) {
  Image picture(area.size());
  (Projection(map).orthogonal() ? draw_mean_colors : draw_sampled_cells)(map, layers, level, area, picture);
  return picture;
}

}  // namespace tilewright
