#include "core/formats/web/page_data.hpp"

#include "core/base/base64.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/formats/arrays/write/object_records.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/collision/rectangles_format.hpp"
#include "core/formats/json/json_cells.hpp"
#include "core/query/collision.hpp"
#include "core/query/tiles.hpp"
#include "core/render/compositor.hpp"
#include "core/render/text_art.hpp"

namespace tilewright {
namespace {

using Flow = JsonWriter::Flow;

std::string data_url(const Image& image) {
  return "data:image/png;base64," + to_base64(text_from([&](Sink& sink) { write_png(sink, image); }));
}

std::string_view canvas_operation(Blend blend) {
  if (blend == Blend::normal) return "source-over";
  return blend == Blend::add ? "lighter" : blend_names[static_cast<int>(blend)];
}

class MapWriter {
 public:
  MapWriter(const WriteRequest& request, Sink& sink)
      : request_(request),
        project_(request.project),
        map_(chosen_map(project_, request.options)),
        leaves_(chosen_leaves(map_, request.options)),
        layers_(chosen_layers(map_, request.options)),
        used_(tiles_in_use(layers_)),
        solidity_{chosen_field(project_, request.options)},
        numbering_(project_.numbering),
        json_(sink) {
    check_map_size(map_.bounds.width(), map_.bounds.height());
    if (solidity_.field.empty() && tile_fields(project_).contains("solid")) solidity_.field = "solid";
    if (hides_a_tile()) numbering_.empty = numbering_.first - 1;
    for (const Layer* layer : leaves_) {
      if (!layer->objects()) continue;
      for (const Object& object : layer->objects()->objects) {
        if (object.tile) used_[object.tile->tileset].push_back(object.tile->index);
      }
    }
  }

  void write() {
    json_.begin_object();
    json_.key("name").text(map_.name);
    json_.key("width").integer(map_.bounds.width());
    json_.key("height").integer(map_.bounds.height());
    write_tile_size(map_.tile);
    json_.key("empty").integer(numbering_.empty);
    json_.key("firstColumn").integer(map_.bounds.left);
    json_.key("firstRow").integer(map_.bounds.top);
    write_grid();
    write_box("bounds", export_extent(map_));
    write_box("reach", reach());
    if (map_.background) json_.key("background").text(color_text(*map_.background));
    write_point("parallaxOrigin", map_.parallax_origin);
    write_properties(map_.properties);
    json_.key("layers").begin_array();
    for (const PlacedLayer& placed : placed_layers(map_)) {
      if (std::ranges::count(leaves_, placed.layer) > 0) write_layer(placed);
    }
    json_.end();
    write_collision(layers_);
    json_.key("tilesets").begin_array();
    for (const auto& [id, indices] : used_) {
      const Tileset* tileset = find_tileset(project_, id);
      write_tileset(tileset ? *tileset : Tileset{}, indices);
    }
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
      return !layer->tiles()->values &&
             any_value(layer->tiles()->cells, [&](Cell cell) { return numbers.number(cell) == numbering_.empty; });
    });
  }

  // Hidden layers count, since a game may show them.
  WorldBox reach() const {
    Map shown = map_;
    for (Layer* layer : all_layers(shown)) {
      layer->style = {.offset = layer->style.offset};
      if (ImageLayer* image = layer->image()) image->repeat_x = image->repeat_y = false;
    }
    return enclosing(export_extent(map_), Compositor(request_.context.images).reach(project_, shown, {}));
  }

  void write_point(std::string_view key, auto point) {
    (key.empty() ? json_ : json_.key(key)).raw().print(R"({{"x": {}, "y": {}}})", point.x, point.y);
  }

  void write_box(std::string_view key, const auto& box) {
    json_.key(key).raw().print(R"({{"x": {}, "y": {}, "width": {}, "height": {}}})", box.left, box.top, box.width(),
                               box.height());
  }

  void write_properties(const Properties& properties) {
    json_.key("properties").properties(plain_properties(request_, properties));
  }

  void write_grid() {
    const Projection projection(map_);
    const CellPoint origin = map_.bounds.origin();
    const std::vector<WorldPoint> outline = projection.outline(origin);
    const auto step = [&](int x, int y) { return projection.outline(origin + CellPoint{x, y})[0] - outline[0]; };
    // Two steps bring a staggered grid back into line.
    const WorldPoint across{step(2, 0).x / 2, step(2, 0).y / 2};
    const WorldPoint down{step(0, 2).x / 2, step(0, 2).y / 2};
    const WorldPoint corner =
        projection.stagger().active() ? to_rect(projection.box(origin)).origin() - outline[0] : WorldPoint{down.x, 0};
    const RenderOrder order = map_.geometry.render_order;
    json_.key("grid").begin_object();
    json_.key("orientation").text(orientation_names[static_cast<int>(map_.geometry.orientation)]);
    write_point("first", outline[0]);
    write_point("across", across);
    write_point("down", down);
    write_point("stagger", step(1, 1) - across - down);
    json_.key("outline").begin_array(Flow::one_line);
    for (const WorldPoint point : outline) write_point({}, point - outline[0]);
    json_.end();
    write_box("box", WorldRect::at(corner, projection.cell_size()));
    write_point("order", CellPoint{order == RenderOrder::left_down || order == RenderOrder::left_up ? -1 : 1,
                                   order == RenderOrder::right_up || order == RenderOrder::left_up ? -1 : 1});
    json_.end();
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

  void write_layer(const PlacedLayer& placed) {
    const auto& [layer, style, locked] = placed;
    const Color tint = style.tint.value_or(Color{255, 255, 255});
    json_.begin_object();
    json_.key("name").text(layer->name);
    json_.key("visible").boolean(style.visible || request_.options.text(layer_option));
    json_.key("opacity").real(style.opacity * (tint.alpha / 255.0));
    write_point("offset", layer_shift(map_, style, {}));
    write_point("parallax", style.parallax);
    json_.key("blend").text(canvas_operation(style.blend));
    if (tint != Color{255, 255, 255}) json_.key("tint").text(color_text({tint.red, tint.green, tint.blue}));
    write_properties(layer->properties);
    if (layer->tiles()) write_cells(*layer);
    if (layer->objects()) write_objects(*layer->objects());
    if (layer->image()) write_backdrop(*layer->image());
    json_.end();
  }

  void write_backdrop(const ImageLayer& layer) {
    json_.key("kind").text("image");
    if (const auto image = layer.image.empty() ? nullptr : request_.context.images.get(layer.image).image) {
      const Size size = layer.shown_size(image->size());
      if (size.area() > limits::image_pixels)
        throw Error("an image layer is scaled past the limit of {} pixels", limits::image_pixels);
      const PixelRect source = intersection(layer.source(image->size()), image->rect());
      if (!source.empty()) write_image(resized(recolored(cropped(*image, source), layer.color_key, {}), size));
    }
    json_.key("repeatX").boolean(layer.repeat_x);
    json_.key("repeatY").boolean(layer.repeat_y);
  }

  void write_objects(const ObjectLayer& layer) {
    const Projection projection(map_);
    json_.key("kind").text("objects");
    json_.key("depthSorted").boolean(layer.depth_sorted);
    json_.key("objects").begin_array();
    for (const Object& object : layer.objects) {
      const ObjectFrame frame = frame_of(project_, projection, object);
      json_.begin_object(Flow::one_line);
      json_.key("id").integer(static_cast<int>(object.id));
      json_.key("name").text(object.name);
      json_.key("type").text(type_name_of(project_, object));
      for (const auto& [name, value] : shape_record(object)) json_.key(name).property(value);
      json_.key("visible").boolean(object.visible);
      json_.key("opacity").real(object.opacity);
      write_properties(resolved_properties(project_, object));
      write_point("position", frame.origin);
      write_point("across", frame.across);
      write_point("down", frame.down);
      write_box("box", frame.box);
      if (const std::optional<TileRef> tile = object.tile) {
        json_.key("tile").raw().print(R"({{"tileset": {}, "index": {}, "flips": {}}})", place_of(tile->tileset),
                                      tile->index, object.flips);
      } else if (object.text) {
        json_.key("text").text(object.text->words);
        write_image(text_image(*object.text, frame.box, picture_size(frame.box, 0)));
      }
      json_.end();
    }
    json_.end();
  }

  std::ptrdiff_t place_of(TilesetId tileset) const { return std::distance(used_.begin(), used_.find(tileset)); }

  void write_cells(const Layer& layer) {
    const TileLayer& tiles = *layer.tiles();
    const Numbering numbering = numbering_of(tiles, numbering_);
    const TileNumbers numbers(project_, tiles, numbering);
    const Size halves = anchor_offset(tiles.alignment, {2, 2}, {});
    json_.key("kind").text(tiles.values ? "values" : "tiles");
    json_.key("empty").integer(numbering.empty);
    write_point("alignment", WorldPoint{halves.width / 2.0, halves.height / 2.0});
    json_.key("clip").boolean(tiles.clip);
    json_.key("overhang").integer(overhang(project_, map_, tiles));
    json_.key("tilesets").begin_array(Flow::one_line);
    for (int slot = 0; slot < std::ssize(tiles.tilesets); ++slot) {
      json_.raw().print(R"({{"tileset": {}, "first": {}}})", place_of(tiles.tilesets[slot].tileset),
                        numbers.start(slot));
    }
    json_.end();
    write_json_cells(json_, tiles.cells, map_.bounds, numbers, false, request_.context.progress);
    write_collision({&layer});
  }

  void write_image(const Image& image) {
    json_.key("image").integer(std::ssize(images_));
    images_.push_back(data_url(image));
  }

  void write_animation(const std::vector<Frame>& animation) {
    json_.key("animation").begin_array();
    for (const Frame& frame : animation)
      json_.raw().print(R"({{"index": {}, "milliseconds": {}}})", frame.index, frame.milliseconds);
    json_.end();
  }

  // The whole sheet goes in, so that a game can place tiles that the map does not use yet.
  void write_tileset(const Tileset& tileset, const std::vector<int>& used) {
    ImageStore& store = request_.context.images;
    const std::shared_ptr<const Image> sheet = tileset.image.empty() ? nullptr : store.get(tileset.image).image;
    json_.begin_object();
    json_.key("name").text(tileset.name);
    if (sheet) write_image(recolored(*sheet, tileset.color_key, {}));
    write_tile_size(tileset.layout.tile);
    json_.key("margin").integer(tileset.layout.margin);
    json_.key("spacing").integer(tileset.layout.spacing);
    json_.key("columns").integer(tileset.columns);
    json_.key("tileCount").integer(tileset.tile_count);
    write_point("offset", tileset.offset);
    json_.key("fitsCell").boolean(tileset.fits_cell);
    json_.key("keepsAspect").boolean(tileset.keeps_aspect);
    const auto is_on_sheet = [&](int index) {
      return sheet && index < tileset.tile_count && sheet->rect().contains(tile_source(tileset, index).area);
    };
    std::map<int, Tile> tiles = tileset.tiles;
    for (const int index : used) {
      if (!is_on_sheet(index)) tiles.try_emplace(index);
    }
    for (const auto& [index, tile] : tileset.tiles) {
      for (const Frame& frame : tile.animation) {
        if (!is_on_sheet(frame.index)) tiles.try_emplace(frame.index);
      }
    }
    json_.key("tiles").begin_object();
    for (const auto& [index, tile] : tiles) {
      json_.key(std::to_string(index)).begin_object(Flow::one_line);
      if (!tile.name.empty()) json_.key("name").text(tile.name);
      if (!tile.properties.empty()) write_properties(tile.properties);
      if (!is_on_sheet(index) && !tileset.values) write_image(cell_image(tileset, index, store, map_.geometry));
      if (!tile.animation.empty()) write_animation(tile.animation);
      json_.end();
    }
    json_.end();
    json_.end();
  }

  const WriteRequest& request_;
  const Project& project_;
  const Map& map_;
  std::vector<const Layer*> leaves_;
  std::vector<const Layer*> layers_;  // Those with cells.
  TileUse used_;
  Solidity solidity_;
  Numbering numbering_;
  JsonWriter json_;
  std::vector<std::string> images_;
};

}  // namespace

void write_page_data(const WriteRequest& request, Sink& sink) { MapWriter(request, sink).write(); }

}  // namespace tilewright
