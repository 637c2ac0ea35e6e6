#include "core/base/grid_algorithms.hpp"
#include "core/edit/maps.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/formats/project/field_writer.hpp"
#include "core/formats/project/geometry_fields.hpp"
#include "core/formats/project/project_format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

using Flow = JsonWriter::Flow;

// Without those that meant nothing where they were read, but would beside the cells that are written.
UnknownFields unknown_fields_of(const Layer& layer) {
  UnknownFields fields = layer.unknown;
  const TileLayer* tiles = layer.tiles();
  std::erase_if(fields, [&](const auto& field) {
    constexpr std::array<std::string_view, 5> of_grid{"left", "top", "width", "height", "tileHeight"};
    return tiles && (field.first == "flips" || (tiles->grid && std::ranges::count(of_grid, field.first) > 0));
  });
  return fields;
}

// Fields that hold their default are left out, except those that a game needs in order to read the arrays.
class ProjectWriter {
 public:
  ProjectWriter(const Project& project, const WriteRequest& request)
      : project_(project),
        progress_(request.context.progress),
        folder_(folder_of(request.path)),
        json_(request.open(request.path)),
        fields_(json_, project, folder_) {
    for (const Shared<Map>& map : project.maps) rows_ += 1.0 * map->bounds.height() * std::ssize(tile_layers(*map));
  }

  void write() {
    json_.begin_object();
    json_.key("format").text("tilewright");
    json_.key("version").integer(project_version);
    if (project_.numbering.first != Numbering{}.first) json_.key("firstNumber").integer(project_.numbering.first);
    if (project_.numbering.empty != Numbering{}.empty) json_.key("emptyNumber").integer(project_.numbering.empty);
    json_.unknown_fields(project_.unknown);
    json_.key("tilesets").begin_array();
    for (const Shared<Tileset>& tileset : project_.tilesets) write_tileset(*tileset);
    json_.end();
    fields_.fields(project_);
    json_.key("maps").begin_array();
    for (const Shared<Map>& map : project_.maps) write_map(*map);
    json_.end();
    if (!project_.stamps.empty()) {
      json_.key("stamps").begin_array();
      for (const Shared<Map>& stamp : project_.stamps) write_map(*stamp);
      json_.end();
    }
    json_.end();
  }

 private:
  void write_tileset(const Tileset& tileset) {
    json_.begin_object(tileset.tiles.empty() && tileset.terrain_sets.empty() ? Flow::one_line : Flow::lines);
    json_.key("name").text(tileset.name);
    if (!tileset.image.empty()) json_.key("image").text(make_reference(folder_, tileset.image));
    json_.key("tileWidth").integer(tileset.layout.tile.width);
    json_.key("tileHeight").integer(tileset.layout.tile.height);
    if (tileset.layout.margin != 0) json_.key("margin").integer(tileset.layout.margin);
    if (tileset.layout.spacing != 0) json_.key("spacing").integer(tileset.layout.spacing);
    json_.key("columns").integer(tileset.columns);
    json_.key("tileCount").integer(tileset.tile_count);
    fields_.fields(tileset);
    json_.unknown_fields(tileset.unknown);
    if (!tileset.tiles.empty()) {
      json_.key("tiles").begin_array();
      for (const auto& [index, tile] : tileset.tiles) write_tile(index, tile);
      json_.end();
    }
    json_.end();
  }

  void write_tile(int index, const Tile& tile) {
    json_.begin_object(Flow::one_line);
    json_.key("index").integer(index);
    fields_.fields(tile);
    json_.unknown_fields(tile.unknown);
    json_.end();
  }

  void write_map(const Map& map) {
    json_.begin_object();
    json_.key("name").text(map.name);
    write_geometry(json_, map);
    fields_.fields(map);
    json_.unknown_fields(map.unknown);
    write_layers(map, map.layers);
    json_.end();
  }

  void write_layers(const Map& map, const std::vector<Layer>& layers) {
    json_.key("layers").begin_array();
    for (const Layer& layer : layers) write_layer(map, layer);
    json_.end();
  }

  void write_layer(const Map& map, const Layer& layer) {
    json_.begin_object();
    json_.key("id").integer(static_cast<int>(layer.id));
    json_.key("name").text(layer.name);
    const std::size_t kind = layer.tiles() && layer.tiles()->values ? layer_kinds.size() - 1 : layer.content.index();
    if (kind != 0) json_.key("kind").text(layer_kinds[kind]);
    fields_.fields(layer.style);
    fields_.fields(layer);
    json_.unknown_fields(unknown_fields_of(layer));
    std::visit(Overloaded{[&](const TileLayer& tiles) { write_tiles(map, tiles); },
                          [&](const GroupLayer& group) { write_layers(map, group.layers); },
                          [&](const auto& plain) { fields_.fields(plain); }},
               layer.content);
    json_.end();
  }

  void write_tiles(const Map& map, const TileLayer& tiles) {
    if (tiles.grid) {
      write_area(json_, tiles.grid->bounds);
      json_.key("tileWidth").integer(tiles.grid->tile.width);
      json_.key("tileHeight").integer(tiles.grid->tile.height);
    }
    fields_.fields(tiles);
    const TileNumbers numbers(project_, tiles, Numbering{});
    write_slots(tiles);
    if (tiles.rle) json_.key("encoding").text("rle");
    const bool flips = any_value(tiles.cells, [](Cell cell) { return cell.flips() != 0; });
    write_areas(json_, layer_grid(map, tiles), tiles.cells, [&](const CellRect& area) {
      write_cells("data", area, tiles, [&](Cell cell) { return numbers.number(cell); });
      if (flips) write_cells("flips", area, tiles, [](Cell cell) { return static_cast<int>(cell.flips()); });
    });
    if (tiles.rules && !tiles.by_hand.empty()) write_by_hand(layer_grid(map, tiles), tiles.by_hand);
    rows_done_ += map.bounds.height();
  }

  void write_by_hand(const Map& map, const Mask& cells) {
    json_.key("byHand").begin_object();
    write_areas(json_, map, cells, [&](const CellRect& area) {
      write_json_grid(json_.key("data"), cells, area, true, std::identity(), [](int) {});
    });
    json_.end();
  }

  void write_slots(const TileLayer& tiles) {
    bool reserves = false;
    json_.key("tilesets").begin_array(Flow::one_line);
    for (const TilesetSlot& slot : tiles.tilesets) {
      const Tileset& tileset = *find_tileset(project_, slot.tileset);
      json_.text(tileset.name);
      reserves = reserves || (slot.reserved > tileset.tile_count && &slot != &tiles.tilesets.back());
    }
    json_.end();
    if (!reserves) return;
    const TileNumbers numbers(project_, tiles, Numbering{});
    json_.key("tilesetStarts").begin_array(Flow::one_line);
    for (int slot = 0; slot < std::ssize(tiles.tilesets); ++slot) json_.integer(numbers.start(slot));
    json_.end();
  }

  template <class ToNumber>
  void write_cells(std::string_view key, const CellRect& area, const TileLayer& tiles, ToNumber to_number) {
    write_json_grid(json_.key(key), tiles.cells, area, tiles.rle, to_number,
                    [&](int rows) { progress_.report((rows_done_ + rows) / rows_); });
  }

  const Project& project_;
  Progress& progress_;
  Path folder_;
  JsonWriter json_;
  FieldWriter fields_;
  double rows_ = 0;
  double rows_done_ = 0;
};

}  // namespace

void write_project_file(const WriteRequest& request) {
  const Options& options = request.options;
  Project project = request.project;
  project.numbering = chosen_numbering(project, options);
  if (options.text(map_option) || options.text(layer_option)) {
    const Map& map = chosen_map(request.project, options);
    Map kept = map;
    if (options.text(layer_option)) {
      kept.layers.clear();
      for (const Layer* layer : chosen_leaves(map, options)) kept.layers.push_back(*layer);
    }
    project.maps = {Shared(std::move(kept))};
  }
  if (const std::optional<bool> rle = options.toggle(rle_option)) set_rle(project, *rle);
  // What could not be opened again is not written.
  check_project_cells(cells_beyond(project));
  ProjectWriter(project, request).write();
}

}  // namespace tilewright
