#include "core/model/tileset.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace tilewright {

SheetFit fit_sheet(const SheetLayout& layout, Size image) {
  const auto count = [&](int length, int tile) {
    return std::max(0, (length - layout.margin + layout.spacing) / (tile + layout.spacing));
  };
  const auto left_over = [&](int length, int tile) {
    const int rest = length - layout.margin - count(length, tile) * (tile + layout.spacing) + layout.spacing;
    return rest <= std::max(layout.margin, layout.spacing) ? 0 : rest - layout.margin;
  };
  return {{count(image.width, layout.tile.width), count(image.height, layout.tile.height)},
          {left_over(image.width, layout.tile.width), left_over(image.height, layout.tile.height)}};
}

std::string describe_left_over(const SheetFit& fit) {
  const Size rest = fit.left_over;
  if (rest == Size{}) return "";
  return fmt::format(
      "Left over: {}{}{}. Is the tile size right?", rest.width ? counted(rest.width, "pixel") + " on the right" : "",
      rest.width && rest.height ? " and " : "", rest.height ? counted(rest.height, "pixel") + " at the bottom" : "");
}

PixelRect tile_area(const SheetLayout& layout, int column, int row) {
  // A file can claim a million columns of large tiles; those past any real image only need to stay outside it.
  const auto start = [&](int step, int tile) {
    return floor_to_int(layout.margin + 1.0 * step * (tile + layout.spacing));
  };
  return PixelRect::at({start(column, layout.tile.width), start(row, layout.tile.height)}, layout.tile);
}

const Tile* find_tile(const Tileset& tileset, int index) {
  const auto found = tileset.tiles.find(index);
  return found == tileset.tiles.end() ? nullptr : &found->second;
}

TileSource tile_source(const Tileset& tileset, int index) {
  if (const Tile* tile = find_tile(tileset, index); tile && tileset.image.empty() && !tile->image.empty()) {
    return {&tile->image, PixelRect::at(tile->corner, tile->size)};
  }
  if (tileset.image.empty() || index >= tileset.tile_count) return {nullptr, PixelRect::at({}, tileset.layout.tile)};
  return {&tileset.image, tile_area(tileset.layout, index % tileset.columns, index / tileset.columns)};
}

Size largest_tile(const Tileset& tileset) {
  Size largest = tileset.layout.tile;
  if (!tileset.image.empty()) return largest;
  for (const auto& [index, tile] : tileset.tiles) {
    largest = {std::max(largest.width, tile.size.width), std::max(largest.height, tile.size.height)};
  }
  return largest;
}

void check_layout(const SheetLayout& layout) {
  if (std::min(layout.tile.width, layout.tile.height) < 1 ||
      std::max(layout.tile.width, layout.tile.height) > limits::tile_side) {
    throw Error("a tile of {} x {} pixels is outside the limit of 1 to {} a side", layout.tile.width,
                layout.tile.height, limits::tile_side);
  }
  if (std::min(layout.margin, layout.spacing) < 0 || std::max(layout.margin, layout.spacing) > limits::tile_side) {
    throw Error("margin and spacing must be from 0 to {} pixels", limits::tile_side);
  }
}

void check_tile_count(std::int64_t count) {
  if (count > limits::tiles_in_tileset)
    throw Error("{} tiles is past the limit of {} in a tileset", count, limits::tiles_in_tileset);
}

Tileset tileset_for_sheet(const Path& image, Size image_size, const SheetLayout& layout) {
  check_layout(layout);
  const Size tiles = fit_sheet(layout, image_size).tiles;
  if (tiles.area() == 0) {
    throw Error("no tile of {} x {} fits an image of {} x {} pixels", layout.tile.width, layout.tile.height,
                image_size.width, image_size.height);
  }
  check_tile_count(tiles.area());
  return {.name = to_text(image.stem()),
          .image = image,
          .layout = layout,
          .columns = tiles.width,
          .tile_count = static_cast<int>(tiles.area())};
}

Tileset number_tileset(Size tile, int tile_count) {
  return {.name = "numbers", .layout = {.tile = tile}, .columns = 10, .tile_count = tile_count};
}

bool awaits_its_file(const Tileset& tileset) { return !tileset.file.empty() && !tileset.tiled.contains(".read as"); }

Size sheet_size(const Tileset& tileset) {
  const PixelRect last =
      tile_area(tileset.layout, tileset.columns - 1, ceil_div(tileset.tile_count, tileset.columns) - 1);
  return {last.right + tileset.layout.margin, last.bottom + tileset.layout.margin};
}

bool has_art(const Tileset& tileset) {
  return !tileset.image.empty() ||
         std::ranges::any_of(tileset.tiles, [](const auto& entry) { return !entry.second.image.empty(); });
}

}  // namespace tilewright
