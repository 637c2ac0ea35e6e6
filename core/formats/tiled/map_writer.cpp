#include <set>

#include "core/base/files.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/tiled/cells.hpp"
#include "core/formats/tiled/maps.hpp"
#include "core/formats/tiled/properties.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "core/formats/tiled/tilesets.hpp"
#include "core/model/diff.hpp"
#include "core/space/object_geometry.hpp"

namespace tilewright::tiled {

const Option encoding_option{"encoding",
                             "Cells",
                             "How Tiled's files hold cells. Left alone, they stay as they were read, but --embed makes "
                             "them plain in JSON (default: automatic)",
                             OptionKind::choice,
                             {encoding_names.begin(), encoding_names.end()}};
const Option embed_option{"embed", "Embed tilesets and templates",
                          "Refer to no tileset or template file, for engines that cannot follow them",
                          OptionKind::flag};

namespace {

class MapWriter {
 public:
  MapWriter(const WriteRequest& request, Syntax syntax)
      : request_(request),
        project_(request.project),
        map_(chosen_map(project_, request.options)),
        folder_(folder_of(request.path)),
        embeds_(request.options.flag(embed_option)),
        leaves_(chosen_leaves(map_, request.options)) {
    tree_.syntax = syntax;
    // Tiled's finite maps start at cell (0, 0).
    if (!map_.geometry.infinite && map_.bounds.origin() != CellPoint{}) {
      geometry_.infinite = true;
      geometry_.nominal_size = map_.bounds.size();
    }
    for (const Layer* layer : tile_layers(map_)) {
      if (usual_encoding_.empty()) usual_encoding_ = note(layer->tiled, ".encoding");
    }
  }

  void write() {
    Writing element(tree_, tree_.document.append_child("map"), folder_);
    write_attributes(element);
    element.restore(map_.tiled);
    write_properties(element, map_.properties, map_.tiled);
    const pugi::xml_node chunks = element.node().child("editorsettings").child("chunksize");
    chunk_ = {std::clamp(chunks.attribute("width").as_int(16), 4, 4096),
              std::clamp(chunks.attribute("height").as_int(16), 4, 4096)};
    write_tilesets(element);
    write_layers(element, map_.layers);
    // What could not be opened again is not written. Cells never pack to more than they take in memory.
    CellCount(cells_).check_packed(bytes_beyond(project_, {}));
    print(tree_, request_.open(request_.path), request_.context.warnings);
    cells_.check_packed(tree_.cell_bytes);
    for (const Tileset* tileset : edited_) write_tileset_file(*tileset);
  }

 private:
  void write_attributes(Writing& element) const {
    element.noted(map_.tiled, "version", "1.10");
    element.noted(map_.tiled, "tiledversion");
    element("class", map_.type);
    element.choice("orientation", geometry_.orientation, orientation_names, true);
    element.choice("renderorder", geometry_.render_order, render_order_names, true);
    element.noted(map_.tiled, "compressionlevel", tree_.syntax == Syntax::json ? "-1" : "");
    write_size(element);
    element.always("tilewidth", map_.tile.width);
    element.always("tileheight", map_.tile.height);
    const Map look{.geometry = geometry_, .background = map_.background, .parallax_origin = map_.parallax_origin};
    map_look_attributes(element, look);
    element.always("nextlayerid",
                   std::max(noted_number(note(map_.tiled, "nextlayerid")), static_cast<int>(unused_layer_id(map_))));
    element.always("nextobjectid", map_.last_object_id + 1);
  }

  void write_size(Writing& element) const {
    const Size size = geometry_.infinite ? geometry_.nominal_size : map_.bounds.size();
    element.always("width", size.width);
    element.always("height", size.height);
  }

  // How many ids each tileset that the map uses needs, which is more than its tiles if a cell lies past them.
  std::map<TilesetId, int> ids_needed() const {
    std::map<TilesetId, int> needed;
    const auto need = [&](TilesetId id, int count) {
      needed[id] = std::max({needed[id], count, find_tileset(project_, id)->tile_count, 1});
    };
    for (const Layer* layer : leaves_) {
      if (layer->tiles())
        std::ranges::for_each(layer->tiles()->tilesets,
                              [&](const TilesetSlot& slot) { need(slot.tileset, slot.reserved); });
      if (!layer->objects()) continue;
      for (const Object& object : layer->objects()->objects) {
        if (object.tile) need(object.tile->tileset, object.tile->index + 1);
      }
    }
    return needed;
  }

  // Those that the map listed keep their order, and their first ids where there is still room.
  void write_tilesets(Writing& element) {
    const std::map<TilesetId, int> needed = ids_needed();
    const auto noted = [&](const char* key) {
      return map_.tiled.contains(key) ? map_.tiled.find(key)->second : std::vector<std::string>{};
    };
    const std::vector<std::string> names = noted(".tilesets");
    const std::vector<std::string> firsts = noted(".first ids");
    const auto position = [&](const Shared<Tileset>& tileset) {
      return static_cast<std::size_t>(std::ranges::find(names, tileset->name) - names.begin());
    };
    std::vector<Shared<Tileset>> tilesets = project_.tilesets;
    std::erase_if(tilesets, [&](const Shared<Tileset>& tileset) {
      return !needed.contains(tileset->id) && position(tileset) == names.size() &&
             (project_.maps.size() > 1 || tileset->values);
    });
    // One that was renamed is not among the names, and the project's own order then serves.
    if (std::ranges::count_if(tilesets, [&](const auto& tileset) { return position(tileset) < names.size(); }) ==
        std::ssize(names))
      std::ranges::stable_sort(tilesets, {}, position);
    std::int64_t next = 1;
    for (const Shared<Tileset>& tileset : tilesets) {
      if (position(tileset) < firsts.size())
        next = std::max<std::int64_t>(next, noted_number(firsts[position(tileset)]));
      Writing written = element.child("tileset");
      written.always("firstgid", next);
      first_ids_[tileset->id] = static_cast<std::uint32_t>(next);
      next += needed.contains(tileset->id) ? needed.at(tileset->id) : std::max(1, tileset->tile_count);
      if (next > 0x0FFFFFFF) throw Error("the tilesets have more tiles than Tiled can number");
      if (stays_in_its_file(*tileset)) {
        written.always("source", tileset->file);
      } else {
        write_tileset(written, *tileset);
      }
    }
  }

  // A file is rewritten only if it still holds what was read from it, or what this editor has since put there.
  bool stays_in_its_file(const Tileset& tileset) {
    if (awaits_its_file(tileset)) return true;
    if (tileset.file.empty() || embeds_) return false;
    const bool was_rewritten = std::ranges::count(request_.options.list(rewritten_option), to_text(tileset.file)) > 0;
    if (!is_edited(tileset) && !was_rewritten) return true;
    std::string now;
    bool renumbered = false;
    try {
      Warnings ignored;
      const Tileset in_file = read_tileset_file(tileset.file, project_, ignored);
      now = fingerprint(in_file);
      renumbered = !tileset.image.empty() && in_file.image == tileset.image && in_file.layout == tileset.layout &&
                   in_file.columns != tileset.columns;
    } catch (const Error&) {
      now = "unreadable";
    }
    if (now == fingerprint(tileset)) return true;
    if (renumbered) {
      request_.context.warnings.push_back(
          fmt::format("{} was not changed, since other maps need its old column count to keep their artwork. The map "
                      "holds the renumbered tileset itself.",
                      to_text(tileset.file)));
      return false;
    }
    if (!request_.path.empty() && now != "unreadable" && (was_rewritten || now == note(tileset.tiled, ".read as"))) {
      edited_.push_back(&tileset);
      return true;
    }
    request_.context.warnings.push_back(fmt::format(
        "{} was not changed, since {}. The map holds the edited tileset itself.", to_text(tileset.file),
        request_.path.empty() ? "the output is not a file" : "it or its image's size changed after it was read"));
    return false;
  }

  void write_tileset_file(const Tileset& tileset) const {
    Tree tree;
    tree.syntax = syntax_of(without_byte_order_mark(read_file(tileset.file)));
    const Path folder = tileset.file.parent_path();
    write_tileset({tree, tree.document.append_child("tileset"), folder}, tileset);
    print(tree, request_.open(tileset.file), request_.context.warnings);
  }

  bool is_chosen(const Layer& layer) const {
    if (!request_.options.text(layer_option)) return true;
    return layer.group()
               ? std::ranges::any_of(layer.group()->layers, [&](const Layer& inner) { return is_chosen(inner); })
               : std::ranges::count(leaves_, &layer) > 0;
  }

  void write_layers(Writing& holder, const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
      if (!is_chosen(layer)) continue;
      Writing element = holder.child(std::array{"layer", "objectgroup", "imagelayer", "group"}[layer.content.index()]);
      if (const ObjectLayer* objects = layer.objects()) {
        element("color", objects->color);
        if (!objects->depth_sorted) element.always("draworder", "index");
      }
      element.always("id", static_cast<int>(layer.id));
      element("name", layer.name);
      element("class", layer.type);
      if (layer.tiles()) write_size(element);
      Layer look{.locked = layer.locked, .style = layer.style};
      // Values have no art, so Tiled would cover the map with its marks for missing tiles.
      if (layer.tiles() && layer.tiles()->values) look.style.visible = false;
      layer_style_attributes(element, look);
      write_content(element, layer);
      element.restore(layer.tiled);
    }
  }

  void write_content(Writing& element, const Layer& layer) {
    if (const ImageLayer* image = layer.image()) {
      element("repeatx", image->repeat_x);
      element("repeaty", image->repeat_y);
      write_image_reference(element, {image->image, image->size, image->color_key}, layer.tiled);
    }
    write_properties(element, layer.properties, layer.tiled);
    if (layer.tiles()) write_data(element, layer);
    if (layer.group()) write_layers(element, layer.group()->layers);
    if (!layer.objects()) return;
    ObjectLinks links{.number_of = [&](TileRef tile) { return first_ids_.at(tile.tileset) + tile.index; }};
    if (!embeds_) links.template_in = [&](const Path& file) { return template_in(file); };
    for (const Object& object : layer.objects()->objects)
      write_object(element.child("object"), with_size(object), links);
  }

  // In TMX, a tile with no size has that of its art. In JSON it would not be drawn.
  Object with_size(Object object) const {
    if (tree_.syntax != Syntax::json || !object.tile || (!object.template_file.empty() && !embeds_)) return object;
    const ObjectRect box = frame_of(project_, Projection(map_), object).box;
    if (object.width == 0) object.width = std::round(box.width());
    if (object.height == 0) object.height = std::round(box.height());
    return object;
  }

  // As it is on the disk now, so that an instance states whatever differs from that.
  const Object* template_in(const Path& file) {
    if (!templates_) {
      templates_.emplace(Path(), Context{request_.context.images, request_.context.progress, ignored_});
      templates_->project = project_;
    }
    return templates_->template_in(file);
  }

  Encoding encoding_of(const Layer& layer) const {
    // The engines that need everything in one file, Phaser among them, cannot unpack cells either.
    if (embeds_ && tree_.syntax == Syntax::json && !request_.options.text(encoding_option)) return Encoding::csv;
    const std::string own = layer.tiled.contains(".encoding") ? note(layer.tiled, ".encoding") : usual_encoding_;
    const auto noted = std::ranges::find(encoding_names, own) - encoding_names.begin();
    const auto encoding =
        static_cast<Encoding>(request_.options.choice(encoding_option).value_or(noted % std::ssize(encoding_names)));
    return encoding == Encoding::xml && tree_.syntax == Syntax::json ? Encoding::csv : encoding;
  }

  void write_data(Writing& element, const Layer& layer) {
    const TileLayer& tiles = *layer.tiles();
    const Encoding encoding = encoding_of(layer);
    Writing data = element.child("data");
    write_encoding(data, encoding);
    data.restore(layer.tiled, "data/");
    if (!geometry_.infinite) return write_area(data, encoding, tiles, map_.bounds);
    std::set<std::pair<int, int>> chunks;  // By row, then column.
    std::pair last(INT_MIN, INT_MIN);
    for_each_value(tiles.cells, [&](CellPoint at, Cell) {
      const std::pair key(floor_div(at.y, chunk_.height), floor_div(at.x, chunk_.width));
      if (std::exchange(last, key) != key) chunks.insert(key);
    });
    CellRect all;
    for (const auto& [row, column] : chunks) {
      const CellRect area = CellRect::at({column * chunk_.width, row * chunk_.height}, chunk_);
      Writing chunk = data.child("chunk");
      chunk.always("x", area.left);
      chunk.always("y", area.top);
      chunk.always("width", area.width());
      chunk.always("height", area.height());
      write_area(chunk, encoding, tiles, area);
      all = enclosing(all, area);
    }
    if (tree_.syntax != Syntax::json) return;
    element.always("{startx", all.left);
    element.always("{starty", all.top);
    element.node().attribute("width").set_value(all.width());
    element.node().attribute("height").set_value(all.height());
  }

  void write_area(Writing& holder, Encoding encoding, const TileLayer& tiles, const CellRect& area) {
    std::vector<std::uint32_t> firsts;
    std::ranges::transform(tiles.tilesets, std::back_inserter(firsts),
                           [&](const TilesetSlot& slot) { return first_ids_.at(slot.tileset); });
    cells_.add(area.size(), encoding > Encoding::base64);
    rows_ += area.height();
    const int level = map_.tiled.contains("compressionlevel") ? noted_number(note(map_.tiled, "compressionlevel")) : -1;
    write_cells(holder, encoding, level, area.size(), [=, this, &tiles](int row, GidRow gids) {
      request_.context.progress.report(rows_done_++ / rows_);
      std::ranges::fill(gids, 0);
      tiles.cells.for_each_run(area.top + row, area.left, area.right, [&](int x, std::span<const Cell> run) {
        std::ranges::transform(run, gids.begin() + (x - area.left), [&](Cell cell) {
          return cell.empty() ? 0 : Gid{firsts[cell.slot()] + cell.index(), cell.flips()}.bits();
        });
      });
    });
  }

  const WriteRequest& request_;
  const Project& project_;
  const Map& map_;
  MapGeometry geometry_ = map_.geometry;
  const Path folder_;
  const bool embeds_;
  const std::vector<const Layer*> leaves_;
  std::string usual_encoding_;
  Size chunk_;
  Tree tree_;
  std::map<TilesetId, std::uint32_t> first_ids_;
  std::vector<const Tileset*> edited_;
  Warnings ignored_;
  std::optional<ProjectReader> templates_;
  CellCount cells_;
  double rows_ = 0;
  double rows_done_ = 0;
};

}  // namespace

void write_map(const WriteRequest& request, Syntax syntax) { MapWriter(request, syntax).write(); }

}  // namespace tilewright::tiled
