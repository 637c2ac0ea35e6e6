#include "core/formats/web/html_format.hpp"

#include "core/base/image_file.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/collision/rectangles_format.hpp"
#include "core/formats/json/json_cells.hpp"
#include "core/query/collision.hpp"
#include "core/query/tiles.hpp"
#include "core/render/sprites.hpp"
#include "core/render/tile_art.hpp"

namespace tilewright {

namespace embedded {
std::string_view player_page();
std::string_view player_game();
std::string_view player_engine();
std::string_view player_viewer();
}  // namespace embedded

namespace {

using Flow = JsonWriter::Flow;

std::string data_url(const Image& image) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string png;
  Sink sink([&](std::string_view bytes) { png += bytes; });
  write_png(sink, image);
  sink.flush();
  std::string url = "data:image/png;base64,";
  for (std::size_t at = 0; at < png.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, png.size() - at);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < count; ++i) bits |= static_cast<std::uint8_t>(png[at + i]) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) url += i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return url;
}

class MapWriter {
 public:
  MapWriter(const WriteRequest& request, Sink& sink)
      : request_(request),
        project_(request.project),
        map_(chosen_map(project_, request.options)),
        layers_(chosen_layers(map_, request.options)),
        used_(tiles_in_use(layers_)),
        solidity_{chosen_field(project_, request.options)},
        numbering_(project_.numbering),
        json_(sink) {
    check_map_size(map_.bounds.width(), map_.bounds.height());
    if (solidity_.field.empty() && tile_fields(project_).contains("solid")) solidity_.field = "solid";
    if (hides_a_tile()) numbering_.empty = numbering_.first - 1;
  }

  void write() {
    json_.begin_object();
    json_.key("name").text(map_.name);
    json_.key("width").integer(map_.bounds.width());
    json_.key("height").integer(map_.bounds.height());
    write_tile_size(map_.tile);
    json_.key("empty").integer(numbering_.empty);
    json_.key("layers").begin_array();
    for (const Layer* layer : layers_) write_layer(*layer);
    json_.end();
    write_collision(layers_);
    json_.key("tilesets").begin_array();
    for (const auto& [id, indices] : used_) write_tileset(*find_tileset(project_, id), indices);
    json_.end();
    json_.key("images").begin_array();
    for (const std::string& url : images_) json_.text(url);
    json_.end();
    json_.end();
  }

 private:
  // Whether a tile that is used has the number that means empty.
  bool hides_a_tile() const {
    return std::ranges::any_of(layers_, [&](const Layer* layer) {
      const TileNumbers numbers(project_, *layer->tiles(), numbering_);
      return any_value(layer->tiles()->cells, [&](Cell cell) { return numbers.number(cell) == numbering_.empty; });
    });
  }

  void write_tile_size(Size size) {
    json_.key("tileWidth").integer(size.width);
    json_.key("tileHeight").integer(size.height);
  }

  void write_collision(const std::vector<const Layer*>& layers) {
    write_rectangles(json_.key("rectangles"),
                     collision_rectangles(project_, layers, solidity_, request_.context.progress),
                     map_.bounds.origin());
  }

  void write_layer(const Layer& layer) {
    const TileLayer& tiles = *layer.tiles();
    const TileNumbers numbers(project_, tiles, numbering_);
    const Size halves = anchor_offset(tiles.alignment, {2, 2}, {});
    json_.begin_object();
    json_.key("name").text(layer.name);
    json_.key("visible").boolean(layer.style.visible || request_.options.text(layer_option));
    json_.key("opacity").real(layer.style.opacity);
    json_.key("alignment").raw().print(R"({{"x": {}, "y": {}}})", halves.width / 2.0, halves.height / 2.0);
    json_.key("clip").boolean(tiles.clip);
    json_.key("overhang").integer(overhang(project_, map_, tiles));
    json_.key("tilesets").begin_array(Flow::one_line);
    for (int slot = 0; slot < std::ssize(tiles.tilesets); ++slot) {
      json_.raw().print(R"({{"tileset": {}, "first": {}}})",
                        std::distance(used_.begin(), used_.find(tiles.tilesets[slot].tileset)), numbers.start(slot));
    }
    json_.end();
    write_json_cells(json_, tiles.cells, map_.bounds, numbers, false, request_.context.progress);
    write_collision({&layer});
    json_.end();
  }

  void write_image(const Image& image) {
    json_.key("image").integer(std::ssize(images_));
    images_.push_back(data_url(image));
  }

  // The whole sheet goes in, so that a game can place tiles that the map does not use yet.
  void write_tileset(const Tileset& tileset, const std::vector<int>& used) {
    ImageStore& store = request_.context.images;
    const std::shared_ptr<const Image> sheet = tileset.image.empty() ? nullptr : store.get(tileset.image).image;
    json_.begin_object();
    json_.key("name").text(tileset.name);
    if (sheet) write_image(*sheet);
    write_tile_size(tileset.layout.tile);
    json_.key("margin").integer(tileset.layout.margin);
    json_.key("spacing").integer(tileset.layout.spacing);
    json_.key("columns").integer(tileset.columns);
    json_.key("tileCount").integer(tileset.tile_count);
    const auto is_on_sheet = [&](int index) {
      return sheet && index < tileset.tile_count && sheet->rect().contains(tile_source(tileset, index).area);
    };
    std::map<int, Tile> tiles = tileset.tiles;
    for (const int index : used) {
      if (!is_on_sheet(index)) tiles.try_emplace(index);
    }
    json_.key("tiles").begin_object();
    for (const auto& [index, tile] : tiles) {
      json_.key(std::to_string(index)).begin_object(Flow::one_line);
      if (!tile.name.empty()) json_.key("name").text(tile.name);
      if (!tile.properties.empty()) json_.key("properties").properties(tile.properties);
      if (!is_on_sheet(index)) write_image(tile_image(tileset, index, store));
      json_.end();
    }
    json_.end();
    json_.end();
  }

  const WriteRequest& request_;
  const Project& project_;
  const Map& map_;
  std::vector<const Layer*> layers_;
  TileUse used_;
  Solidity solidity_;
  Numbering numbering_;
  JsonWriter json_;
  std::vector<std::string> images_;
};

// JSON has `<` only inside strings, where its escape means the same and cannot end the script element.
void write_map_data(const WriteRequest& request, Sink& page) {
  Sink escaped([&](std::string_view text) {
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<')) {
      page.write(text.substr(0, at));
      page.write("\\u003c");
      text.remove_prefix(at + 1);
    }
    page.write(text);
  });
  MapWriter(request, escaped).write();
  escaped.flush();
}

void write(const WriteRequest& request) {
  Sink& sink = request.open(request.path);
  std::string_view page = embedded::player_page();
  const auto up_to = [&](std::string_view mark) -> Sink& {
    const std::size_t at = page.find(mark);
    sink.write(page.substr(0, at));
    page.remove_prefix(at + mark.size());
    return sink;
  };
  up_to("{{game}}").write(embedded::player_game());
  up_to("{{engine}}").write(embedded::player_engine());
  write_map_data(request, up_to("{{map}}"));
  up_to("{{viewer}}").write(embedded::player_viewer());
  sink.write(page);
}

}  // namespace

Format html_format() {
  return {
      .name = "html",
      .label = "Web page",
      .extension = ".html",
      .leaves_out = "One map, its art and a small engine to build a game on. The page cannot be opened as a project.",
      .write = write,
      .write_options = {&map_option, &layer_option, &field_option}};
}

}  // namespace tilewright
