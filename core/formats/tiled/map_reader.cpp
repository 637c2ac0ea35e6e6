#include <atomic>
#include <bit>

#include "core/base/grid_algorithms.hpp"
#include "core/base/grid_builder.hpp"
#include "core/base/parallel.hpp"
#include "core/edit/layers.hpp"
#include "core/formats/tiled/cells.hpp"
#include "core/formats/tiled/json_shape.hpp"
#include "core/formats/tiled/maps.hpp"
#include "core/formats/tiled/properties.hpp"
#include "core/formats/tiled/tilesets.hpp"
#include "core/model/slots.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright::tiled {

class MapReader {
 public:
  MapReader(ProjectReader& owner, const Path& file)
      : owner_(owner), project_(owner.project), warnings_(owner.context_.warnings) {
    map_.id = MapId{static_cast<int>(project_.maps.size()) + 1};
    map_.name = file.empty() ? "level1" : to_text(file.stem());
  }

  Map read(Reading element) {
    element("class", map_.type);
    element.choice("orientation", map_.geometry.orientation, orientation_names);
    element.choice("renderorder", map_.geometry.render_order, render_order_names);
    map_look_attributes(element, map_);
    const Size size = read_size(element, {});
    map_.bounds = CellRect::at({}, {std::max(1, size.width), std::max(1, size.height)});
    if (map_.geometry.infinite) map_.geometry.nominal_size = map_.bounds.size();
    map_.tile = {element.get<int>("tilewidth", 0, {1, limits::tile_side}),
                 element.get<int>("tileheight", 0, {1, limits::tile_side})};
    failing_at(element, [&] {
      check_layout({map_.tile});
      check_geometry(map_.geometry, map_.tile);
    });
    map_.last_object_id = std::max(0, element.get<int>("nextobjectid", 0, {0, limits::id}) - 1);
    map_.properties = read_properties(element, project_, map_.tiled);
    ranges_ = owner_.read_tilesets(element, map_.tile);
    for (const ProjectReader::GidRange& range : ranges_) {
      map_.tiled[".tilesets"].push_back(find_tileset(project_, range.tileset)->name);
      map_.tiled[".first ids"].push_back(std::to_string(range.first));
    }
    count_cells(element);
    failing_at(element, [&] { owner_.cells_.check_packed(element.tree().text.size()); });
    map_.layers = read_layers(element);
    read_all_cells(element.tree().text.size());
    keep_rest(element, map_.tiled, " properties tileset layer objectgroup imagelayer group ");
    give_unique_ids(map_, warnings_);
    fit_bounds(map_);
    return std::move(map_);
  }

 private:
  static Size read_size(Reading& element, Size otherwise) {
    const auto width = element.get<std::int64_t>("width", otherwise.width, {0, 1e18});
    const auto height = element.get<std::int64_t>("height", otherwise.height, {0, 1e18});
    failing_at(element, [&] { check_map_size(std::max<std::int64_t>(1, width), std::max<std::int64_t>(1, height)); });
    return {static_cast<int>(width), static_cast<int>(height)};
  }

  // Every size is checked before any cell is stored. This only looks, since reading an attribute uses it up.
  void count_cells(const Reading& holder) {
    for (const Reading& group : holder.children("group")) count_cells(group);
    for (const Reading& layer : holder.children("layer")) {
      const Reading data = layer.child("data");
      const bool packed = *data.node().attribute("compression").value() != '\0';
      const auto count = [&](const Reading& part, Size otherwise) {
        const auto side = [&](const char* name, int usual) {
          const double length = part.node().attribute(name).as_double(usual);
          return length > 0 && length <= limits::map_side ? static_cast<int>(length) : 0;  // Others are refused later.
        };
        failing_at(part, [&] {
          owner_.cells_.add({side("width", otherwise.width), side("height", otherwise.height)}, packed);
        });
      };
      const std::vector<Reading> chunks = data.children("chunk");
      if (chunks.empty() && data && has_cells(data)) count(layer, map_.bounds.size());
      for (const Reading& chunk : chunks) count(chunk, {});
    }
  }

  bool has_cells(const Reading& data) const {
    return !map_.geometry.infinite || data.node().first_child() || data.has(cells_attribute);
  }

  void keep_rest(const Reading& element, Notes& notes, std::string_view known) {
    element.keep_rest(notes, known);
    for (const Reading& child : element.children()) {
      if (is_among(child.name(), known) || child.name() == "editorsettings") continue;
      warnings_.push_back(fmt::format("{}: <{}> is not an element of Tiled's maps. It is kept, but not shown.",
                                      child.place(), child.name()));
    }
  }

  std::vector<Layer> read_layers(const Reading& holder) {
    std::vector<Layer> layers;
    for (const Reading& element : holder.children()) {
      if (is_among(element.name(), layer_elements)) layers.push_back(read_layer(element));
    }
    return layers;
  }

  Layer read_layer(Reading element) {
    Layer layer{.id = LayerId{element.get<int>("id", 0, {0, limits::id})}, .name = element.get<std::string>("name")};
    element("class", layer.type);
    const bool has_offset = element.has("offsetx") || element.has("offsety");
    // Tiled draws no tint for a colour without its sign.
    if (*element.node().attribute("tintcolor").value() != '#') element.node().remove_attribute("tintcolor");
    layer_style_attributes(element, layer);
    layer.properties = read_properties(element, project_, layer.tiled);
    // Always 0 today. Old files placed an image with it, in pixels.
    const Limits within{-limits::offset, limits::offset};
    const WorldPoint corner{element.get<double>("x", 0, within), element.get<double>("y", 0, within)};
    const Size size = read_size(element, map_.bounds.size());
    std::string_view known = " properties layer objectgroup imagelayer group ";
    if (element.name() == "layer") {
      layer.content = read_tiles(element.child("data"),
                                 CellRect::at({floor_to_int(corner.x), floor_to_int(corner.y)}, size), layer);
      known = " properties data ";
    } else if (element.name() == "objectgroup") {
      layer.content = read_objects(element);
      known = " properties object ";
    } else if (element.name() == "imagelayer") {
      const ImageReference image = read_image_reference(element, layer.tiled, warnings_);
      layer.content = ImageLayer{image.file, image.size, image.color_key, element.get<bool>("repeatx"),
                                 element.get<bool>("repeaty")};
      if (!has_offset) layer.style.offset = corner;
      known = " properties image ";
    } else {
      layer.content = GroupLayer{read_layers(element)};
    }
    keep_rest(element, layer.tiled, known);
    return layer;
  }

  ObjectLayer read_objects(Reading& element) {
    ObjectLayer objects{.depth_sorted = element.get<std::string>("draworder") != "index",
                        .color = element.get<std::optional<Color>>("color")};
    const ObjectLinks links{.tile_of = [&](std::uint32_t number) { return ProjectReader::tile_of(ranges_, number); },
                            .template_in = [&](const Path& file) { return owner_.template_in(file); }};
    for (const Reading& object : element.children("object"))
      objects.objects.push_back(read_object(object, project_, links));
    return objects;
  }

  // Only notes where the cells are, for `read_all_cells`.
  TileLayer read_tiles(Reading data, const CellRect& area, Layer& layer) {
    const Encoding encoding = data ? read_encoding(data) : Encoding::csv;
    layer.tiled[".encoding"] = {std::string(encoding_names[static_cast<int>(encoding)])};
    Unread& unread = unread_.emplace_back(Unread{data, encoding});
    std::vector<Reading> chunks = data.children("chunk");
    if (chunks.empty() && data && has_cells(data)) unread.parts.emplace_back(data, area);
    for (Reading& chunk : chunks) {
      const Limits reach{-limits::offset, limits::offset};
      const CellPoint corner{chunk.get<int>("x", 0, reach), chunk.get<int>("y", 0, reach)};
      unread.parts.emplace_back(chunk, CellRect::at(corner, read_size(chunk, {})));
    }
    for (const auto& [holder, part] : unread.parts) rows_ += part.height();
    data.keep_rest(layer.tiled, " tile chunk ", "data/");
    return {};
  }

  // The layers side by side, which only look at the tree.
  void read_all_cells(std::size_t bytes) {
    std::vector<Layer*> layers = all_layers(map_);
    std::erase_if(layers, [](const Layer* layer) { return !layer->tiles(); });
    for_each_in_parallel(layers.size(), bytes > 100'000, [&](std::size_t i) {
      TileLayer& tiles = *layers[i]->tiles();
      for (const auto& [holder, area] : unread_[i].parts)
        overlay(tiles.cells, read_area(holder, unread_[i].encoding, area, tiles));
      put_slots_in_order(tiles);
      reserve_unknown_tiles(project_, tiles);
    });
    for (std::size_t i = 0; i < layers.size(); ++i) {
      const auto is_inside = [&](const auto& part) { return paintable_area(map_).contains(part.second); };
      if (!std::ranges::all_of(unread_[i].parts, is_inside))
        hold_cells(unread_[i].data, *layers[i], *layers[i]->tiles());
    }
  }

  // A layer can be larger than its map, and Tiled then shows all of it.
  void hold_cells(const Reading& data, const Layer& layer, const TileLayer& tiles) {
    const CellRect used = used_area(tiles.cells);
    if (used.empty() || paintable_area(map_).contains(used)) return;
    if (map_.geometry.infinite)
      data.fail(fmt::format("cells lie past the limit of {} from the origin", paintable_area(map_).right));
    map_.bounds = enclosing(map_.bounds, used);
    failing_at(data, [&] { check_map_size(map_.bounds.width(), map_.bounds.height()); });
    warnings_.push_back(
        fmt::format("the layer \"{}\" reaches past the map's edge, so the map has grown to hold it", layer.name));
  }

  Grid<Cell> read_area(const Reading& holder, Encoding encoding, const CellRect& area, TileLayer& tiles) {
    if (area.empty()) return {};
    GridBuilder<Cell> builder(area);
    // The range that the last cell was in, which the next is likely to be in too.
    std::uint32_t first = 0;
    std::uint32_t span = 0;
    int slot = 0;
    std::vector<Cell> cells(area.width());
    failing_at(holder, [&] {
      read_cells(holder, encoding, area.size(), [&](GidRow row) {
        owner_.context_.progress.report(rows_done_++ / rows_);
        // Nearly every row is all from one tileset and has no flips, which this does with vector instructions.
        const std::uint32_t shift = Cell(slot, 0).bits() - first;
        std::uint32_t others = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
          others |= std::uint32_t{row[x] != 0} & std::uint32_t{row[x] - first >= span};
          cells[x] = std::bit_cast<Cell>(row[x] == 0 ? 0 : row[x] + shift);
        }
        if (others == 0) return builder.add(cells);
        std::ranges::transform(row, cells.begin(), [&](std::uint32_t bits) {
          if (bits == 0) return Cell{};
          if (bits - first < span) return Cell(slot, static_cast<int>(bits - first));
          const Gid gid = Gid::of(bits);
          if (gid.number == 0) return Cell{};
          const TileRef tile = ProjectReader::tile_of(ranges_, gid.number);
          const auto next = std::ranges::upper_bound(ranges_, gid.number, {}, &ProjectReader::GidRange::first);
          first = gid.number - tile.index;
          span =
              std::min<std::uint32_t>(Cell::highest_index, (next == ranges_.end() ? 0x0FFFFFFF : next->first) - first);
          slot = slot_for(tiles, tile.tileset);
          return Cell(slot, tile.index, gid.flips);
        });
        builder.add(cells);
      });
    });
    return builder.finish();
  }

  // As the map lists them, so that a layer's numbers do not depend on which tile comes first.
  void put_slots_in_order(TileLayer& tiles) const {
    const std::vector<TilesetSlot> met = tiles.tilesets;
    std::ranges::sort(tiles.tilesets, {}, [&](const TilesetSlot& slot) {
      return std::ranges::find(ranges_, slot.tileset, &ProjectReader::GidRange::tileset);
    });

    std::vector<int> slots;
    std::ranges::transform(met, std::back_inserter(slots),
                           [&](const TilesetSlot& slot) { return slot_for(tiles, slot.tileset); });
    tiles.cells = with_slots(tiles.cells, slots);
  }

  ProjectReader& owner_;
  Project& project_;
  Warnings& warnings_;
  Map map_;
  std::vector<ProjectReader::GidRange> ranges_;
  struct Unread {
    Reading data;
    Encoding encoding;
    std::vector<std::pair<Reading, CellRect>> parts;
  };
  std::vector<Unread> unread_;  // For each tile layer, in order.
  double rows_ = 0;
  std::atomic<int> rows_done_{0};
};

Map& ProjectReader::add_map(std::string_view text, const Path& file) {
  if (root_name(text) != "map") throw Error("it is not a Tiled map");
  if (!project.tilesets.empty()) last_of_earlier_maps_ = project.tilesets.back()->id;
  const std::unique_ptr<Tree> tree = parse(text);
  const Path folder = folder_of(file);
  return project.maps.emplace_back(MapReader(*this, file).read({*tree, tree->root(), folder})).edit();
}

}  // namespace tilewright::tiled
