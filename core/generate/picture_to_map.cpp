#include "core/generate/picture_to_map.hpp"

#include <unordered_map>

#include "core/base/error.hpp"
#include "core/base/grid_builder.hpp"
#include "core/base/limits.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/flipped_art.hpp"

namespace tilewright {
namespace {

struct ByPixels {
  std::size_t operator()(const Image& image) const {
    const std::vector<Pixel>& pixels = image.pixels();
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Pixel)});
  }
};

Image sheet_of(const std::vector<const Image*>& tiles, Size tile, int columns) {
  Image sheet({columns * tile.width, std::max(1, ceil_div(static_cast<int>(tiles.size()), columns)) * tile.height});
  for (int i = 0; i < std::ssize(tiles); ++i)
    blend(*tiles[i], sheet, {i % columns * tile.width, i / columns * tile.height}, sheet.rect(), 255, true);
  return sheet;
}

}  // namespace

CutPicture cut_picture(const Image& picture, const PictureGrid& grid, Progress& progress) {
  const Size tile = grid.tile;
  check_layout({tile});
  const PixelPoint before{floor_mod(-grid.start.x, tile.width), floor_mod(-grid.start.y, tile.height)};
  const Size cells{ceil_div(picture.width() + before.x, tile.width),
                   ceil_div(picture.height() + before.y, tile.height)};
  Map map = *new_project(cells, tile).maps.front();
  const Flips most_flips = flip_horizontal | flip_vertical | (tile.width == tile.height ? flip_diagonal : 0);
  std::unordered_map<Image, Cell, ByPixels> known{{Image(tile), Cell{}}};
  std::vector<const Image*> tiles;
  GridBuilder<Cell> builder(map.bounds);
  for (int y = 0; y < cells.height; ++y) {
    progress.report(1.0 * y / cells.height);
    for (int x = 0; x < cells.width; ++x) {
      const int index = static_cast<int>(tiles.size());
      const PixelRect area = PixelRect::at(PixelPoint{x * tile.width, y * tile.height} - before, tile);
      const auto [entry, is_new] = known.try_emplace(cropped(picture, area), 0, index);
      const Image& art = entry->first;
      Cell& cell = entry->second;
      // The new art, flipped back, may be a tile. Undoing a diagonal flip swaps the other two.
      for (Flips back = 1; is_new && grid.flips && back <= most_flips && cell.index() == index; ++back) {
        const auto same = known.find(flipped(art, back));
        if (same == known.end() || same->second.flips() != 0) continue;
        const bool swaps = (back & flip_diagonal) && std::popcount(back) == 2;
        if (same != entry) cell = same->second.with_flips(swaps ? back ^ flip_horizontal ^ flip_vertical : back);
      }
      if (is_new && cell.index() == index) tiles.push_back(&art);
      if (tiles.size() > limits::tiles_in_tileset)
        throw Error("it has more than {} different tiles, which is the limit", limits::tiles_in_tileset);
      builder.add(cell);
    }
  }
  const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(tiles.size()))));
  Image sheet = sheet_of(tiles, tile, columns);
  const Tileset tileset = tileset_for_sheet({}, sheet.size(), {tile});
  Layer& layer = map.layers.front();
  layer.tiles()->cells = builder.finish();
  layer.style.offset = {1.0 * -before.x, 1.0 * -before.y};
  if (const Size past{cells.width * tile.width - picture.width(), cells.height * tile.height - picture.height()};
      past != Size{})
    map.trim = past;
  return {std::move(sheet), tileset, std::move(map), static_cast<int>(tiles.size())};
}

Project project_of(CutPicture cut, const std::string& name, const Path& sheet, ImageStore& images) {
  Project project;
  cut.tileset.name = cut.map.name = name;
  cut.tileset.image = sheet;
  cut.map.layers.front().tiles()->tilesets = {{add_tileset(project, cut.tileset)}};
  project.maps = {Shared(std::move(cut.map))};
  images.make(sheet, std::move(cut.sheet));
  return project;
}

Path sheet_beside(const Path& file) { return image_beside(file, "tiles"); }

}  // namespace tilewright
