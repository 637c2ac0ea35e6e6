#include "core/query/problems.hpp"

#include <unordered_set>

#include "core/base/error.hpp"
#include "core/base/image_file.hpp"
#include "core/base/text.hpp"
#include "core/query/usage.hpp"

namespace tilewright {
namespace {

std::string shown(const Path& file) { return make_reference(folder_of({}), file); }

bool is_missing(const Path& file) {
  std::error_code ignored;
  return file.is_absolute() && !exists(file, ignored);
}

class Checker {
 public:
  Checker(const Project& project, Progress& progress) : project_(project), progress_(progress) {}

  std::vector<Finding> run() {
    for (const Shared<Tileset>& tileset : project_.tilesets) check(*tileset, Location{}.at(*tileset));
    for (const ObjectType& type : project_.object_types) {
      const Location where{fmt::format("object type {:?}", type.name)};
      if (type.icon) check(*type.icon, where);
      check(type.defaults, where);
    }
    check(project_.properties, {});
    for (const ExportTarget& target : project_.exports) check(target);
    for (double done = 0; const Shared<Map>& map : project_.maps) {
      progress_.report(done++ / static_cast<double>(project_.maps.size()));
      check(*map, Location{}.at(*map));
    }
    return std::move(found_);
  }

 private:
  void say(const Location& where, std::string text) { found_.push_back({where, std::move(text)}); }

  std::optional<Size> check_image(const Path& image, const Location& where) {
    if (is_missing(image)) say(where, fmt::format("missing image: {}", shown(image)));
    if (image.empty() || is_missing(image)) return std::nullopt;
    try {
      if (!sizes_.contains(image)) sizes_[image] = read_image_size(image);
      return sizes_[image];
    } catch (const Error& error) {
      say(where, error.what());
      return std::nullopt;
    }
  }

  // A tileset with no art shows any number, and one whose file is away cannot tell.
  static bool knows(const Tileset& tileset, int index) {
    if (tileset.values || !tileset.image.empty()) return index < tileset.tile_count;
    const Tile* tile = find_tile(tileset, index);
    return (tile && !tile->image.empty()) || !has_art(tileset);
  }

  std::string unknown(TileRef tile) const {
    const Tileset& tileset = *find_tileset(project_, tile.tileset);
    return fmt::format("{:?} has no {} {}", tileset.name, tileset.values ? "value" : "tile",
                       tile.index + (tileset.values ? 1 : project_.numbering.first));
  }

  void check(TileRef tile, const Location& where) {
    const Tileset* tileset = find_tileset(project_, tile.tileset);
    if (tileset && !knows(*tileset, tile.index)) say(where, unknown(tile));
  }

  void check(const Tileset& tileset, const Location& where) {
    if (is_missing(tileset.file) || awaits_its_file(tileset))
      say(where, fmt::format("{} file: {}", is_missing(tileset.file) ? "missing" : "unreadable", shown(tileset.file)));
    if (const std::optional<Size> size = check_image(tileset.image, where)) {
      const Size fit = fit_sheet(tileset.layout, *size).tiles;
      if (const int rows = ceil_div(tileset.tile_count, tileset.columns);
          fit.width < tileset.columns || fit.height < rows)
        say(where,
            fmt::format("its image has {} x {} tiles, and had {} x {}", fit.width, fit.height, tileset.columns, rows));
    }
    check(tileset.properties, where);
    for (const auto& [index, tile] : tileset.tiles) {
      const Location own = where.at(fmt::format("tile {}", index + (tileset.values ? 1 : project_.numbering.first)));
      check_image(tile.image, own);
      check(tile.properties, own);
      for (const Frame& frame : tile.animation) check(TileRef{tileset.id, frame.index}, own.at("animation"));
    }
    for (const TerrainSet& set : tileset.terrain_sets) {
      for (const TerrainTile& tile : set.tiles)
        check(TileRef{tileset.id, tile.index}, where.at(fmt::format("terrain set {:?}", set.name)));
    }
  }

  void check(const ExportTarget& target) {
    const Location where{fmt::format("export {}", shown(target.path))};
    const auto named = [&](const char* option) {
      const auto found = target.options.find(option);
      return found == target.options.end() ? std::vector<std::string>{} : found->second;
    };
    auto map = project_.maps.begin();
    for (const std::string& name : named("map")) {
      map = std::ranges::find(project_.maps, name, [](const Shared<Map>& each) { return each->name; });
      if (map == project_.maps.end()) return say(where, fmt::format("there is no map {:?}", name));
    }
    for (const std::string& name : named("layer")) {
      if (std::ranges::count(all_layers(**map), name, &Layer::name) == 0)
        say(where, fmt::format("there is no layer {:?}", name));
    }
  }

  void check(const Map& map, const Location& where) {
    objects_.emplace();
    for (const Layer* layer : object_layers(map)) {
      for (const Object& object : layer->objects()->objects) objects_->insert(object.id);
    }
    check(map.properties, where);
    for (const Layer* layer : all_layers(map)) {
      const Location own = where.at(*layer);
      check(layer->properties, own);
      if (layer->image()) check_image(layer->image()->image, own);
      if (const TileLayer* tiles = layer->tiles()) {
        check(*tiles, own);
        if (tiles->rules) check(*tiles->rules, map, tiles->grid, own);
      }
      if (!layer->objects()) continue;
      for (const Object& object : layer->objects()->objects) check(object, own.at(object));
    }
  }

  void check(const RuleLink& link, const Map& map, const std::optional<OwnGrid>& grid, const Location& where) {
    if (!find_rule_set(project_, link.set)) say(where, fmt::format("there is no rule set {:?}", link.set));
    if (const Layer* source = find_layer(map, link.source); !source || !source->tiles()) {
      say(where, "the layer that its rules follow is gone");
    } else if (source->tiles()->grid != grid) {
      say(where, "the layer that its rules follow has another cell size");
    }
  }

  void check(const Object& object, const Location& where) {
    if (object.tile) check(*object.tile, where);
    if (is_missing(object.template_file)) say(where, fmt::format("missing template: {}", shown(object.template_file)));
    check(object.properties, where);
  }

  void check(const TileLayer& layer, const Location& where) {
    std::vector<const Tileset*> tilesets;
    std::vector<int> whole;  // By slot: every index below this is known.
    for (const TilesetSlot& slot : layer.tilesets) {
      const Tileset& tileset = *tilesets.emplace_back(find_tileset(project_, slot.tileset));
      const bool is_sheet = tileset.values || !tileset.image.empty();
      whole.push_back(is_sheet ? tileset.tile_count : has_art(tileset) ? 0 : Cell::highest_index + 1);
    }
    const Mask cells = cells_where(layer.cells, [&](Cell cell) {
      return cell.index() >= whole[cell.slot()] && !knows(*tilesets[cell.slot()], cell.index());
    });
    for (const CellRect& place : places_of(cells)) {
      const Cell cell = layer.cells.at(place.origin());
      say(where.at(place), place.size().area() > 1 ? counted(count_values(cropped(cells, place)), "unknown tile")
                                                   : unknown({tilesets[cell.slot()]->id, cell.index()}));
    }
  }

  void check(const Properties& properties, const Location& where) {
    for (const auto& [name, value] : properties) {
      Properties one{{name, value}};
      for_each_value(one, [&, &key = name](const PropertyValue& part) {
        if (const std::string fault = fault_of(part); !fault.empty())
          say(where.at(fmt::format("property {:?}", key)), fault);
      });
    }
  }

  std::string fault_of(const PropertyValue& value) const {
    if (const auto* id = std::get_if<ObjectId>(&value); id && *id != ObjectId{} && objects_ && !objects_->contains(*id))
      return fmt::format("there is no object {}", static_cast<int>(*id));
    if (const auto* file = std::get_if<FileValue>(&value); file && is_missing(file->path))
      return fmt::format("missing file: {}", shown(file->path));
    const auto* choice = std::get_if<EnumValue>(&value);
    const auto* names = choice ? std::get_if<std::string>(&choice->value) : nullptr;
    const auto type = names ? std::ranges::find(project_.enums, choice->type, &EnumType::name) : project_.enums.end();
    if (type == project_.enums.end() || std::ranges::count(type->values, *names) > 0) return "";
    for (const std::string_view name : split(*names, ',')) {
      if (std::ranges::count(type->values, name) == 0)
        return fmt::format("the enum {:?} has no {:?}", type->name, name);
    }
    return "";
  }

  const Project& project_;
  Progress& progress_;
  std::map<Path, Size> sizes_;
  std::optional<std::unordered_set<ObjectId>> objects_;  // Of the map being checked.
  std::vector<Finding> found_;
};

}  // namespace

std::vector<Finding> find_problems(const Project& project, Progress& progress) {
  return Checker(project, progress).run();
}

}  // namespace tilewright
