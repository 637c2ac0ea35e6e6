#include <set>

#include "core/base/image_file.hpp"
#include "core/base/text.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/json/json_cells.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/sheet/packing.hpp"
#include "core/formats/tile_map/tile_map_format.hpp"
#include "core/query/tiles.hpp"
#include "core/render/sprites.hpp"

namespace tilewright {
namespace {

using Flow = JsonWriter::Flow;

// Each number below the first takes a blank definition.
constexpr int highest_first_number = 1'000;

UnknownFields extras_in(const UnknownFields& unknown) {
  const auto found = std::ranges::find(unknown, tile_map_extras, &UnknownFields::value_type::first);
  if (found == unknown.end() || !found->second.starts_with('{')) return {};
  return JsonFile(found->second, {}).root().unknown_fields();
}

bool has_key(const UnknownFields& fields, std::string_view key) {
  return std::ranges::count(fields, key, &UnknownFields::value_type::first) > 0;
}

class TileMapWriter {
 public:
  explicit TileMapWriter(const WriteRequest& request)
      : request_(request),
        map_(chosen_map(request.project, request.options)),
        layers_(chosen_layers(map_, request.options)),
        used_(tiles_in_use(layers_)),
        folder_(folder_of(request.path)),
        first_(request.project.numbering.first),
        json_(request.open(request.path)) {
    check_map_size(map_.bounds.width(), map_.bounds.height());
    std::set<std::string> taken;
    for (const Shared<Tileset>& tileset : request.project.tilesets) {
      const auto is_taken = [&](const std::string& name) { return taken.contains(name); };
      taken.insert(file_names_[tileset->id] = unused_name(lower_case(file_name_part(tileset->name)), is_taken, "-"));
    }
  }

  void write() {
    if (map_.tile.width != map_.tile.height) {
      throw Error("the tile-map component has square cells, and this map's are {} x {}", map_.tile.width,
                  map_.tile.height);
    }
    warn_of_layers_left_out(map_, request_.options, false, request_.context.warnings);
    if (map_.geometry.orientation != Orientation::orthogonal)
      warn("the component draws every map as orthogonal, so this one will look different");
    if (first_ < 0 || first_ > highest_first_number) {
      warn(fmt::format("tiles count from 0 here, not from {}, since a number is a place in a list", first_));
      first_ = 0;
    }
    json_.begin_object();
    json_.key("tileSize").integer(map_.tile.width);
    UnknownFields extras = extras_in(map_.unknown);
    const bool unbounded = std::erase(extras, UnknownFields::value_type{"bounds", "null"}) > 0;
    if (!unbounded || map_.bounds.origin() != CellPoint{}) {
      json_.key("bounds").raw().print(R"({{"topLeft": {{"x": {}, "y": {}}}, "bottomRight": {{"x": {}, "y": {}}}}})",
                                      map_.bounds.left, map_.bounds.top, map_.bounds.right, map_.bounds.bottom);
    }
    json_.unknown_fields(extras);
    json_.key("layers").begin_array();
    for (const Layer* layer : layers_) write_layer(*layer);
    json_.end();
    json_.end();
    if (!request_.path.empty()) {
      for (const auto& [path, image] : images_) write_png(request_.open(path), image);
    } else if (!images_.empty()) {
      warn("the tiles' images are written only when the output is a file");
    }
  }

 private:
  void warn(std::string_view message) {
    Warnings& warnings = request_.context.warnings;
    if (std::ranges::count(warnings, message) == 0) warnings.emplace_back(message);
  }

  void write_layer(const Layer& layer) {
    const TileLayer& tiles = *layer.tiles();
    // The component has no value layers: there, a value is a tile like any other, and the layer is hidden.
    TileLayer as_tiles = tiles;
    as_tiles.values = false;
    const int first = tiles.values ? 1 : first_;
    const TileNumbers numbers(request_.project, as_tiles, {first, -1});
    const LayerStyle style = placed_layer(map_, layer.id).style;
    if (style != LayerStyle{.visible = style.visible, .opacity = style.opacity}) {
      warn(fmt::format("the offset, tint, blend mode and parallax of \"{}\" are left out", layer.name));
    }
    json_.begin_object();
    json_.key("name").text(layer.name);
    if (const double opacity = style.visible && !tiles.values ? style.opacity : 0; opacity != 1)
      json_.key("opacity").real(opacity);
    if (tiles.clip) json_.key("clip").boolean(true);
    if (tiles.alignment != Anchor::centre) json_.key("alignment").integer(static_cast<int>(tiles.alignment));
    json_.unknown_fields(extras_in(layer.unknown));
    write_definitions(tiles, numbers);
    const bool rle = request_.options.toggle(rle_option).value_or(tiles.rle);
    if (rle) json_.key("width").integer(map_.bounds.width());
    if (write_json_cells(json_, tiles.cells, map_.bounds, numbers, rle, request_.context.progress)) {
      warn(fmt::format("the component does not flip tiles; those of \"{}\" are listed in its \"flips\"", layer.name));
    }
    json_.end();
  }

  // A definition's place in the list is its tile's number, so tiles that are not used still hold theirs.
  void write_definitions(const TileLayer& tiles, const TileNumbers& numbers) {
    const std::vector<const Tileset*> tilesets = tilesets_of(request_.project, tiles);
    const bool with_art = std::ranges::any_of(tilesets, [](const Tileset* tileset) { return has_art(*tileset); });
    if (!with_art && std::ranges::all_of(tilesets, [](const Tileset* tileset) { return tileset->tiles.empty(); }))
      return;
    json_.key("tiles").begin_array();
    for (int number = 0; number < numbers.start(0); ++number)
      write_definition({.name = "none"}, with_art ? blank_image() : Path{});
    for (int slot = 0; slot < std::ssize(tilesets); ++slot) {
      const Tileset& tileset = *tilesets[slot];
      const std::vector<int>& used = used_[tileset.id];
      int count = numbers.start(slot + 1) - numbers.start(slot);
      if (slot + 1 == std::ssize(tilesets) && !tileset.image.empty()) count = used.empty() ? 0 : used.back() + 1;
      for (int index = 0; index < count; ++index) {
        Tile tile = find_tile(tileset, index) ? tileset.tiles.at(index) : Tile{};
        if (tile.name.empty()) tile.name = fmt::format("{}_{}", tileset.name, index);
        write_definition(tile, with_art ? image_for(tileset, index) : Path{});
      }
    }
    json_.end();
  }

  void write_definition(const Tile& tile, const Path& image) {
    if (!tile.animation.empty()) warn("the component does not animate tiles, so animations are left out");
    const UnknownFields extras = extras_in(tile.unknown);
    json_.begin_object(Flow::one_line);
    json_.key("name").text(tile.name);
    if (!image.empty() && !has_key(extras, "imageName")) json_.key("imageName").text(make_reference(folder_, image));
    for (const auto& [name, value] : tile.properties) {
      if (name == "name" || name == "imageName") {
        warn(fmt::format("the property \"{}\" is left out, since the component uses that field", name));
      } else if (!has_key(extras, name)) {
        json_.key(name).property(value);
      }
    }
    json_.unknown_fields(extras);
    json_.end();
  }

  Path image_for(const Tileset& tileset, int index) {
    if (const Path* own = tile_source(tileset, index).image; own && tileset.image.empty()) return *own;
    if (!std::ranges::binary_search(used_[tileset.id], index)) return blank_image();
    const auto [entry, added] =
        images_.try_emplace(image_beside(request_.path, fmt::format("{}_{}", file_names_[tileset.id], index)));
    if (added && !request_.path.empty()) entry->second = required_tile_image(tileset, index, request_.context.images);
    return entry->first;
  }

  // The content processor refuses a definition that has no image.
  const Path& blank_image() {
    if (blank_.empty()) blank_ = images_.try_emplace(image_beside(request_.path, "blank"), map_.tile).first->first;
    return blank_;
  }

  const WriteRequest& request_;
  const Map& map_;
  std::vector<const Layer*> layers_;
  TileUse used_;
  Path folder_;
  int first_;
  JsonWriter json_;
  std::map<TilesetId, std::string> file_names_;
  std::map<Path, Image> images_;
  Path blank_;
};

}  // namespace

void write_tile_map(const WriteRequest& request) { TileMapWriter(request).write(); }

}  // namespace tilewright
