#include "core/formats/sheet/packing.hpp"

#include <cmath>
#include <set>

#include "core/base/grid_algorithms.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/formats/choices.hpp"
#include "core/query/tiles.hpp"
#include "core/render/tile_art.hpp"

namespace tilewright {
namespace {

const Option pack_option{"pack", "Pack the used tiles",
                         "Renumber the tiles that the project uses into a new sheet, written as OUT_tiles.png",
                         OptionKind::flag};
const Option extrude_option{
    "extrude",
    "Extrude edges",
    "Pack, and repeat each tile's edge this many pixels so that scaled tiles show no seams (default: none)",
    OptionKind::integer,
    {},
    0,
    64};

// The used tiles of one size and placing, by their new index. A null tileset is a place left blank.
struct Group {
  Size tile;
  std::tuple<PixelPoint, std::optional<Anchor>, bool, bool> placing;  // The settings that say where their art goes.
  std::vector<std::pair<const Tileset*, int>> tiles;
};

struct Place {
  int group = 0;
  int index = 0;
};
using Places = std::map<TilesetId, std::vector<Place>>;  // By old index.

// Every tile that a map, a stamp or an icon shows, with the frames of those that are animated. Values are not tiles.
std::map<TilesetId, std::set<int>> tiles_to_keep(const Project& project) {
  std::map<TilesetId, std::set<int>> kept;
  std::vector<TileRef> waiting;
  std::vector<const Layer*> layers;
  for (const std::vector<Shared<Map>>* maps : {&project.maps, &project.stamps}) {
    for (const Shared<Map>& map : *maps) std::ranges::copy(all_layers(*map), std::back_inserter(layers));
  }
  for (const Layer* layer : layers) {
    if (!layer->objects()) continue;
    for (const Object& object : layer->objects()->objects) {
      if (object.tile) waiting.push_back(*object.tile);
    }
  }
  for (const ObjectType& type : project.object_types) {
    if (type.icon) waiting.push_back(*type.icon);
  }
  std::erase_if(layers, [](const Layer* layer) { return !layer->tiles() || layer->tiles()->values; });
  for (const auto& [id, indices] : tiles_in_use(layers)) {
    kept[id];
    for (const int index : indices) waiting.push_back({id, index});
  }
  while (!waiting.empty()) {
    const TileRef next = waiting.back();
    waiting.pop_back();
    const Tileset* tileset = find_tileset(project, next.tileset);
    if (!tileset || !kept[next.tileset].insert(next.index).second) continue;
    if (const Tile* tile = find_tile(*tileset, next.index)) {
      for (const Frame& frame : tile->animation) waiting.push_back({next.tileset, frame.index});
    }
  }
  return kept;
}

std::vector<Group> group_by_size(const Project& project, Numbering numbering, Places& places) {
  std::vector<Group> groups;
  for (const auto& [id, indices] : tiles_to_keep(project)) {
    const Tileset* tileset = find_tileset(project, id);
    std::vector<Place>& moved = places[id];
    for (const int index : indices) {
      const Size size = tile_source(*tileset, index).area.size();
      const Group wanted{size, {tileset->offset, tileset->object_alignment, tileset->fits_cell, tileset->keeps_aspect}};
      auto group =
          std::ranges::find_if(groups, [&](const Group& g) { return g.tile == size && g.placing == wanted.placing; });
      if (group == groups.end()) group = groups.insert(group, wanted);
      if (groups.size() > limits::tilesets_in_layer) {
        throw Error("the tiles come in more than {} sizes, which is too many to pack", limits::tilesets_in_layer);
      }
      if (numbering.first + std::ssize(group->tiles) == numbering.empty) group->tiles.emplace_back(nullptr, 0);
      moved.resize(index + 1);
      moved[index] = {static_cast<int>(group - groups.begin()), static_cast<int>(group->tiles.size())};
      group->tiles.emplace_back(tileset, index);
    }
  }
  return groups;
}

void put_extruded(const Image& art, Image& sheet, const PixelRect& area, int extrude) {
  const PixelRect outer = area.grown(extrude);
  for (int y = outer.top; y < outer.bottom; ++y) {
    for (int x = outer.left; x < outer.right; ++x) {
      sheet[{x, y}] =
          art[{std::clamp(x - area.left, 0, art.width() - 1), std::clamp(y - area.top, 0, art.height() - 1)}];
    }
  }
}

void add_sheet(PackedProject& packed, const Group& group, const Path& path, int extrude, const Places& places,
               ImageStore& images) {
  const int count = static_cast<int>(group.tiles.size());
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const Size size{columns * (group.tile.width + 2 * extrude),
                  ceil_div(count, columns) * (group.tile.height + 2 * extrude)};
  if (size.area() > limits::image_pixels) {
    throw Error("a packed sheet of {} x {} is past the limit of {} pixels", size.width, size.height,
                limits::image_pixels);
  }
  Tileset tileset = tileset_for_sheet(path, size, {group.tile, extrude, 2 * extrude});
  tileset.id = TilesetId{static_cast<int>(packed.sheets.size()) + 1};
  std::tie(tileset.offset, tileset.object_alignment, tileset.fits_cell, tileset.keeps_aspect) = group.placing;
  Image sheet(size);
  for (int index = 0; index < count; ++index) {
    const auto [source, old_index] = group.tiles[index];
    if (!source) continue;
    put_extruded(required_tile_image(*source, old_index, images), sheet, tile_source(tileset, index).area, extrude);
    Tile tile = find_tile(*source, old_index) ? source->tiles.at(old_index) : Tile{};
    tile.image.clear();
    tile.size = {};
    tile.corner = {};
    for (Frame& frame : tile.animation) {
      const Place place = places.at(source->id)[frame.index];
      if (place.group != static_cast<int>(packed.sheets.size())) {
        throw Error("tile {} of \"{}\" has animation frames of another size, which one sheet cannot hold", old_index,
                    source->name);
      }
      frame.index = place.index;
    }
    if (tile != Tile{}) tileset.tiles[index] = std::move(tile);
  }
  packed.project.tilesets.emplace_back(std::move(tileset));
  packed.sheets.emplace_back(path, std::move(sheet));
}

void repaint(Layer& layer, const Places& places, std::size_t group_count) {
  std::vector<bool> used(group_count);
  for (const auto& [id, indices] : tiles_in_use({&layer})) {
    for (const int index : indices) used[places.at(id)[index].group] = true;
  }
  TileLayer& tiles = *layer.tiles();
  std::vector<const std::vector<Place>*> by_old_slot;
  for (const TilesetSlot& slot : std::exchange(tiles.tilesets, {})) by_old_slot.push_back(&places.at(slot.tileset));
  std::vector<int> slot_of_group;
  for (std::size_t group = 0; group < group_count; ++group) {
    slot_of_group.push_back(static_cast<int>(tiles.tilesets.size()));
    if (used[group]) tiles.tilesets.push_back({TilesetId{static_cast<int>(group) + 1}});
  }
  tiles.cells = with_values_changed(tiles.cells, [&](Cell cell) {
    const Place place = (*by_old_slot[cell.slot()])[cell.index()];
    return Cell(slot_of_group[place.group], place.index, cell.flips());
  });
}

// `packed` has its new sheets, and takes over the sets of values of `old`.
void point_at_sheets(Project& packed, const Project& old, const Places& places) {
  const std::size_t sheets = packed.tilesets.size();
  std::map<TilesetId, TilesetId> value_sets;
  for (Shared<Tileset> set : old.tilesets) {
    if (!set->values) continue;
    const TilesetId id{static_cast<int>(packed.tilesets.size()) + 1};
    value_sets[std::exchange(set.edit().id, id)] = id;
    packed.tilesets.push_back(std::move(set));
  }
  const auto follow = [&](std::optional<TileRef>& tile) {
    if (!tile) return;
    if (value_sets.contains(tile->tileset)) {
      tile->tileset = value_sets[tile->tileset];
    } else if (const auto found = places.find(tile->tileset); found != places.end()) {
      const Place place = found->second[tile->index];
      tile = {TilesetId{place.group + 1}, place.index};
    }
  };
  const auto follow_layer = [&](Layer& layer) {
    if (ObjectLayer* objects = layer.objects()) {
      objects->objects.edit_if([](const Object& object) { return object.tile.has_value(); },
                               [&](Object& object) { follow(object.tile); });
    } else if (layer.tiles() && layer.tiles()->values) {
      for (TilesetSlot& slot : layer.tiles()->tilesets) slot.tileset = value_sets[slot.tileset];
    } else if (layer.tiles()) {
      repaint(layer, places, sheets);
    }
  };
  for (ObjectType& type : packed.object_types) follow(type.icon);
  for (std::vector<Shared<Map>>* maps : {&packed.maps, &packed.stamps}) {
    for (Shared<Map>& map : *maps) {
      for (Layer* layer : all_layers(map.edit())) follow_layer(*layer);
    }
  }
}

void write_packed(const WriteRequest& request, const std::function<void(const WriteRequest&)>& write) {
  const int extrude = request.options.integer(extrude_option).value_or(0);
  if (!request.options.flag(pack_option) && extrude == 0) return write(request);
  const PackedProject packed = pack_tiles(request.project, image_beside(request.path, "tiles"), extrude,
                                          chosen_numbering(request.project, request.options), request.context.images);
  if (std::ranges::any_of(request.project.tilesets, [](const auto& set) { return !set->terrain_sets.empty(); })) {
    request.context.warnings.emplace_back("a packed sheet has no terrains, since it holds only the tiles in use");
  }
  ImageStore images;
  for (const auto& [path, sheet] : packed.sheets) images.put(path, sheet);
  write({packed.project,
         request.path,
         request.options,
         {images, request.context.progress, request.context.warnings},
         request.open});
  if (request.path.empty()) {
    request.context.warnings.emplace_back("the packed sheet is written only when the output is a file");
    return;
  }
  for (const auto& [path, sheet] : packed.sheets) write_png(request.open(path), sheet);
}

}  // namespace

PackedProject pack_tiles(const Project& project, const Path& sheet, int extrude, Numbering numbering,
                         ImageStore& images) {
  Places places;
  const std::vector<Group> groups = group_by_size(project, numbering, places);
  if (groups.empty()) throw Error("no map holds a tile, so there is nothing to pack");
  PackedProject packed{project};
  packed.project.tilesets.clear();
  std::set<std::string> names;
  for (const Group& group : groups) {
    const std::string size = fmt::format("{}x{}", group.tile.width, group.tile.height);
    const std::string name = unused_name(
        size, [&](const std::string& wanted) { return !names.insert(wanted).second; }, "_");
    add_sheet(packed, group, packed.sheets.empty() ? sheet : image_beside(sheet, name), extrude, places, images);
  }
  for (const LayerRef ref : all_tile_layers(project)) detach_rules(packed.project, ref);
  packed.project.rule_sets.clear();
  point_at_sheets(packed.project, project, places);
  return packed;
}

Format with_packing(Format format) {
  if (!format.write) return format;
  format.write = [write = format.write](const WriteRequest& request) { write_packed(request, write); };
  format.write_options.insert(format.write_options.end(), {&pack_option, &extrude_option});
  return format;
}

Image required_tile_image(const Tileset& tileset, int index, ImageStore& images) {
  if (const Path* path = tile_source(tileset, index).image) {
    if (const StoredImage stored = images.get(*path); !stored.image) throw Error("{}", stored.problem);
  }
  return tile_image(tileset, index, images);
}

}  // namespace tilewright
