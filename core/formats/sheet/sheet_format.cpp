#include "core/formats/sheet/sheet_format.hpp"

#include "core/base/image_file.hpp"
#include "core/formats/choices.hpp"
#include "core/model/slots.hpp"
#include "core/model/tile_numbers.hpp"
#include "core/render/tile_art.hpp"

namespace tilewright {
namespace {

// The digits and the minus sign, a row of five dots to a number.
constexpr std::array<std::array<std::uint8_t, 7>, 11> glyphs{{{14, 17, 17, 17, 17, 17, 14},
                                                              {4, 12, 20, 4, 4, 4, 31},
                                                              {14, 17, 1, 6, 8, 16, 31},
                                                              {30, 1, 1, 14, 1, 1, 30},
                                                              {17, 17, 17, 31, 1, 1, 1},
                                                              {31, 16, 16, 30, 1, 1, 30},
                                                              {14, 16, 16, 30, 17, 17, 14},
                                                              {31, 1, 2, 2, 4, 4, 4},
                                                              {14, 17, 17, 14, 17, 17, 14},
                                                              {14, 17, 17, 15, 1, 1, 14},
                                                              {0, 0, 0, 14, 0, 0, 0}}};
// In pixels.
constexpr int dot = 2;
constexpr int glyph_step = 6 * dot;
constexpr int label_height = 13 * dot;
constexpr int gap = 6;
constexpr int smallest_art = 48;
constexpr int largest_art = 128;

constexpr Pixel paper = 0xFF1E2128;
constexpr Pixel ink = 0xFFF2F4F8;
constexpr std::array<Pixel, 2> checks{0xFF4A4F5A, 0xFF565C68};

// One tileset's part of the picture.
struct Section {
  const Tileset* tileset;
  int first;
  int columns;
  double zoom;
  Size art;
  Size step;

  int rows() const { return ceil_div(tileset->tile_count, columns); }
  int height() const { return rows() * step.height + 2 * gap; }
};

Size zoomed(Size size, double zoom) {
  return {std::max(1, floor_to_int(size.width * zoom)), std::max(1, floor_to_int(size.height * zoom))};
}

Section section_for(const Tileset& tileset, int first) {
  const Size tile = largest_tile(tileset);
  const int side = std::max(tile.width, tile.height);
  const double zoom = side > largest_art ? 1.0 * largest_art / side : ceil_div(smallest_art, side);
  const Size art = zoomed(tile, zoom);
  const auto digits = std::max(std::to_string(first).size(), std::to_string(first + tileset.tile_count - 1).size());
  return {
      &tileset, first, std::clamp(tileset.image.empty() ? 10 : tileset.columns, 1, tileset.tile_count),
      zoom,     art,   {std::max(art.width, static_cast<int>(digits) * glyph_step) + gap, art.height + label_height}};
}

// A tileset's numbers depend on the layer, so each takes those of the lowest chosen layer that uses it.
std::vector<Section> sections_for(const WriteRequest& request) {
  const Numbering numbering = chosen_numbering(request.project, request.options);
  const std::vector<const Layer*> layers = chosen_layers(chosen_map(request.project, request.options), request.options);
  std::vector<Section> sections;
  for (const Shared<Tileset>& tileset : request.project.tilesets) {
    std::vector<int> firsts;
    for (const Layer* layer : layers) {
      if (const int slot = slot_of(*layer->tiles(), tileset->id); slot >= 0)
        firsts.push_back(TileNumbers(request.project, *layer->tiles(), numbering).start(slot));
    }
    if (tileset->tile_count == 0 || (firsts.empty() && request.options.text(layer_option))) continue;
    if (std::ranges::adjacent_find(firsts, std::not_equal_to{}) != firsts.end()) {
      request.context.warnings.push_back(
          fmt::format("the numbers of \"{}\" differ between layers; choose a layer to see its own", tileset->name));
    }
    sections.push_back(section_for(*tileset, firsts.empty() ? numbering.first : firsts.front()));
  }
  if (sections.empty()) throw Error("there is no tileset to draw");
  return sections;
}

void draw_number(Image& picture, int number, PixelPoint top_centre) {
  const std::string text = std::to_string(number);
  int left = top_centre.x - (static_cast<int>(text.size()) * glyph_step - dot) / 2;
  for (const char character : text) {
    const auto& glyph = glyphs[character == '-' ? 10 : character - '0'];
    for (int y = 0; y < 7 * dot; ++y) {
      for (int x = 0; x < 5 * dot; ++x) {
        if (glyph[y / dot] >> (4 - x / dot) & 1) picture[{left + x, top_centre.y + y}] = ink;
      }
    }
    left += glyph_step;
  }
}

Image draw_row(const Section& section, int row, int width, ImageStore& images) {
  Image band({width, section.step.height}, paper);
  const int start = row * section.columns;
  for (int index = start; index < std::min(start + section.columns, section.tileset->tile_count); ++index) {
    const int centre = gap + (index - start) * section.step.width + (section.step.width - gap) / 2;
    const Image tile = tile_image(*section.tileset, index, images);
    const Image art = resized(tile, zoomed(tile.size(), section.zoom));
    const PixelPoint corner{centre - art.width() / 2, section.art.height - art.height()};
    for (int y = 0; y < art.height(); ++y) {
      for (int x = 0; x < art.width(); ++x)
        band[corner + PixelPoint{x, y}] = over(art[{x, y}], checks[(x / 6 + y / 6) % 2]);
    }
    draw_number(band, section.first + index, {centre, section.art.height + dot});
  }
  return band;
}

void write(const WriteRequest& request) {
  const std::vector<Section> sections = sections_for(request);
  double width = 0;
  double height = 0;
  for (const Section& section : sections) {
    width = std::max(width, 1.0 * section.columns * section.step.width + gap);
    height += section.height();
  }
  const Size size{floor_to_int(width), floor_to_int(height)};
  auto section = sections.begin();
  int top = 0;
  write_png(request.open(request.path), size, [&](int y) {
    request.context.progress.report(y / height);
    if (y == top + section->height()) top += (section++)->height();
    if (y == top || y == top + section->height() - gap) return Image({size.width, gap}, paper);
    return draw_row(*section, (y - top - gap) / section->step.height, size.width, request.context.images);
  });
}

}  // namespace

Format sheet_format() {
  return {.name = "sheet",
          .label = "Numbered sheet (PNG)",
          .extension = ".png",
          .by_extension = false,
          .binary = true,
          .leaves_out = "A picture of the tiles and their numbers, for reference; it holds no map.",
          .write = write,
          .write_options = {&map_option, &layer_option, &first_option}};
}

}  // namespace tilewright
