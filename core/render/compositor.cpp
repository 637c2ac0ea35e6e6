#include "core/render/compositor.hpp"

#include <cmath>

#include "core/base/hash.hpp"
#include "core/render/sprites.hpp"

namespace tilewright {
namespace {

std::uint32_t opacity_of(const Layer& layer) {
  return layer.style.visible ? static_cast<std::uint32_t>(std::lround(layer.style.opacity * 255)) : 0;
}

// Both edges round down, so boxes that meet in the world meet in the picture, with no seam and no overlap.
PixelRect pixels_of(const WorldBox& box, int level) {
  return {box.left >> level, box.top >> level, box.right >> level, box.bottom >> level};
}

// The cell that a pixel's sample falls in along one axis. The samples lie in different parts of the pixel; where a
// part spans several cells, a hash picks among them so that regular patterns do not alias.
int sampled_cell(int pixel, int part, int parts, int level, int cell_side) {
  const std::int64_t span = (std::int64_t{1} << level) / parts;
  const std::int64_t within = span > cell_side ? scramble(pixel, part) % span : span / 2;
  return floor_div(static_cast<int>((std::int64_t{pixel} << level) + part * span + within), cell_side);
}

}  // namespace

int level_for_zoom(double zoom) { return std::clamp(floor_to_int(1e-9 - std::log2(zoom)), 0, coarsest_level); }

PixelRect pixels_touching(const WorldBox& box, int level) {
  return {box.left >> level, box.top >> level, -(-box.right >> level), -(-box.bottom >> level)};
}

WorldBox world_covered(const PixelRect& pixels, int level) {
  const auto scaled = [&](int pixel) { return floor_to_int(std::ldexp(pixel, level)); };
  return {scaled(pixels.left), scaled(pixels.top), scaled(pixels.right), scaled(pixels.bottom)};
}

Image Compositor::draw(const Project& project, const Map& map, int level, const PixelRect& area) {
  drop_stale_art(project);
  if (std::exchange(geometry_, map.geometry) != map.geometry) art_.clear();
  Image picture(area.size());
  if (const Projection projection(map);
      !projection.orthogonal() && level > 0 && projection.cell_area() <= std::ldexp(1, 2 * level)) {
    draw_sampled_cells(project, map, level, area, picture);
    return picture;
  }
  if (map.geometry.orientation == Orientation::orthogonal && level > 0 &&
      std::max(map.tile.width, map.tile.height) <= 1 << level) {
    draw_mean_colors(project, map, level, area, picture);
    return picture;
  }
  for (const Layer* layer : tile_layers(map)) {
    if (opacity_of(*layer) > 0) draw_sprites(project, map, *layer, level, area, picture);
  }
  return picture;
}

void Compositor::drop_stale_art(const Project& project) {
  if (const int version = images_.version(); std::exchange(images_version_, version) != version) art_.clear();
  if (std::exchange(tilesets_, project.tilesets) == project.tilesets) return;
  std::erase_if(art_, [&](const auto& entry) {
    const Tileset* now = find_tileset(project, entry.first);
    return !now || *now != entry.second.tileset();
  });
}

std::vector<TileArt*> Compositor::art_for(const Project& project, const TileLayer& layer) {
  std::vector<TileArt*> art;
  for (const Tileset* tileset : tilesets_of(project, layer)) {
    art.push_back(&art_.try_emplace(tileset->id, *tileset, images_, geometry_).first->second);
  }
  return art;
}

void Compositor::draw_sprites(const Project& project, const Map& map, const Layer& layer, int level,
                              const PixelRect& area, Image& picture) {
  const TileLayer& tiles = *layer.tiles();
  const std::vector<TileArt*> art = art_for(project, tiles);
  const std::uint32_t opacity = opacity_of(layer);
  const Projection projection(map);
  // One pixel more, since an edge that rounds down can come from just outside.
  for_each_sprite(project, map, tiles, world_covered(area.grown(level > 0 ? 1 : 0), level), [&](const Sprite& sprite) {
    const PixelRect place = pixels_of(sprite.box, level).moved(-area.origin());
    if (place.empty()) return;
    PixelRect clip = picture.rect();
    if (tiles.clip) clip = intersection(clip, pixels_of(projection.box(sprite.position), level).moved(-area.origin()));
    const TileArt::Picture& tile = art[sprite.cell.slot()]->picture(sprite.cell, place.size());
    blend(tile.image, picture, place.origin(), clip, opacity, tile.opaque);
  });
}

// The same for grids that do not run along the picture's rows, with one cell to a pixel. Where a pixel spans many
// cells, a hash picks among them so that regular patterns do not alias.
void Compositor::draw_sampled_cells(const Project& project, const Map& map, int level, const PixelRect& area,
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
  for (const Layer* layer : tile_layers(map)) {
    const std::uint32_t opacity = opacity_of(*layer);
    if (opacity == 0) continue;
    const std::vector<TileArt*> art = art_for(project, *layer->tiles());
    GridCursor cursor(layer->tiles()->cells);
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

// With a pixel or less to a cell, each pixel averages at most four cells, one from each quarter of its rows and of its
// columns. The cost then follows the picture and not the map.
void Compositor::draw_mean_colors(const Project& project, const Map& map, int level, const PixelRect& area,
                                  Image& picture) {
  struct Source {
    const Grid<Cell>* cells;
    std::vector<TileArt*> art;
    std::uint32_t opacity;
  };
  std::vector<Source> sources;
  for (const Layer* layer : tile_layers(map)) {
    if (opacity_of(*layer) > 0) {
      sources.push_back({&layer->tiles()->cells, art_for(project, *layer->tiles()), opacity_of(*layer)});
    }
  }
  const PixelRect inside = intersection(area, pixels_touching(Projection(map).box(map.bounds), level));
  if (inside.empty()) return;
  const int width = inside.width();
  const int samples = level < 2 || map.tile == Size{1 << level, 1 << level} ? 1 : 4;
  constexpr std::array column_part{1, 3, 0, 2};
  std::vector<std::vector<int>> columns(samples);
  for (int sample = 0; sample < samples; ++sample) {
    for (int x = inside.left; x < inside.right; ++x) {
      columns[sample].push_back(sampled_cell(x, column_part[sample] % samples, samples, level, map.tile.width));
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
      for (const Source& source : sources) {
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
      const std::uint64_t mean = sums[x] >> (samples == 4 ? 2 : 0) & 0x00FF00FF00FF00FF;
      target[x] = static_cast<Pixel>(mean | mean >> 24);
    }
  }
}

}  // namespace tilewright
