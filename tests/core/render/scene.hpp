#pragma once

#include "core/base/hash.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/render/page_cache.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {

inline constexpr Pixel green = 0xFF00C000;

inline Image noise(Size size) {
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) image[{x, y}] = faded(scramble(x, y) | 0xFF000000, scramble(y, x) % 3 * 127);
  }
  return image;
}

struct Scene {
  Io io;
  Project project;
  DrawOptions options;

  Scene(const Image& sheet, Size art, Size cells, Size cell) : project(new_project(cells)) {
    io.images.put("/sheet.png", sheet);
    edit_tiles(project, ground).tilesets = {
        {add_tileset(project, tileset_for_sheet("/sheet.png", sheet.size(), {art}))}};
    edit_map(project, ground.map).tile = cell;
  }
  const Map& map() const { return *project.maps[0]; }
  Grid<Cell>& cells() { return edit_tiles(project, ground).cells; }
  PixelRect extent(int level) const { return pixels_touching(picture_extent(map()), level); }
  Image draw(int level, const PixelRect& area) {
    return Compositor(io.images).draw(project, map(), level, area, options);
  }
  Image draw(int level = 0) { return draw(level, extent(level)); }
};

// A page cache whose slots are plain images.
struct Screen {
  explicit Screen(Scene& shown, int capacity = 600)
      : scene(shown),
        cache(
            shown.io.images,
            [this](int slot, PixelPoint at, const Image& pixels) {
              Image& page = slots.try_emplace(slot, Size{page_texture_side, page_texture_side}).first->second;
              blend(pixels, page, at, page.rect(), 255, true);
              drawn += pixels.size().area();
            },
            capacity) {}

  PageView update(double zoom, bool has_time = true, std::optional<WorldRect> area = {}) {
    return cache.update(
        scene.project, ground.map, area.value_or(to_rect(picture_extent(scene.map()))), zoom, [=] { return has_time; },
        scene.options);
  }
  Image picture(int level) {
    Image result(scene.extent(level).size());
    for (const PlacedPage& page : update(std::ldexp(1, -level)).pages) {
      const PixelRect inner = PixelRect::at({page_gutter, page_gutter}, {page_side, page_side});
      blend(cropped(slots.at(page.slot), inner), result, pixels_touching(box_around(page.world), level).origin(),
            result.rect());
    }
    return result;
  }

  Scene& scene;
  std::map<int, Image> slots;
  std::int64_t drawn = 0;
  PageCache cache;
};

}  // namespace tilewright
