#include "core/script/session.hpp"

#include "core/base/error.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/model/diff.hpp"

namespace tilewright::script {

const Map& map_in(const Project& project, MapId id) {
  const Map* map = find_map(project, id);
  if (!map) throw Error("that map has been removed");
  return *map;
}

const Layer& layer_in(const Project& project, LayerRef ref) {
  const Layer* layer = find_layer(project, ref);
  if (!layer) throw Error("that layer has been removed");
  return *layer;
}

const TileLayer& tiles_in(const Project& project, LayerRef ref) {
  const Layer& layer = layer_in(project, ref);
  if (!layer.tiles()) throw Error("\"{}\" is not a tile or value layer", layer.name);
  return *layer.tiles();
}

const ObjectLayer& objects_in(const Project& project, LayerRef ref) {
  const Layer& layer = layer_in(project, ref);
  if (!layer.objects()) throw Error("\"{}\" is not an object layer", layer.name);
  return *layer.objects();
}

const Tileset& tileset_named(const Project& project, std::string_view name) {
  if (const Tileset* tileset = find_tileset_named(project, name)) return *tileset;
  throw Error("there is no tileset \"{}\"", name);
}

Cell OpenLayer::cell(std::int64_t number) const {
  const std::optional<Cell> found = numbers.cell(number);
  if (found &&
      (found->empty() || (found->slot() < std::ssize(tile_counts) && found->index() < tile_counts[found->slot()])))
    return *found;
  throw Error("{} is not on this layer, whose numbers are {} to {}, and {} for empty", number, numbers.start(0),
              numbers.start(static_cast<int>(tile_counts.size())) - 1, numbers.number({}));
}

Session::Session(ScriptSetting start) : setting(std::move(start)), project_(setting.project) {
  const auto is_infinite = [](const Shared<Map>& map) { return map->geometry.infinite; };
  if (!project_.rule_sets.empty() || std::ranges::any_of(project_.maps, is_infinite)) settled_ = project_;
}

void Session::close_layers() {
  for (const std::unique_ptr<OpenLayer>& layer : std::exchange(open_, {})) {
    if (layer->writable) edit_tiles(project_, layer->ref).cells = layer->cells.closed();
  }
}

const Project& Session::project() {
  if (!std::exchange(edited_, false)) return project_;
  close_layers();
  if (!settled_) return project_;
  follow_rules(project_, *settled_);
  follow_contents(project_, *settled_);
  settled_ = project_;
  return project_;
}

void Session::expect(std::int64_t bytes) {
  unmeasured_ += bytes;
  if (bytes == 0 || unmeasured_ < setting.most_bytes / 8) return;
  unmeasured_ = bytes;
  const auto grown = static_cast<std::int64_t>(bytes_beyond(project(), setting.project));
  keep(grown - grown_);
  grown_ = grown;
}

Project& Session::edit(std::int64_t bytes) {
  expect(bytes);
  project();
  close_layers();
  return edit_outline(0);
}

Project& Session::edit_outline(std::int64_t bytes) {
  expect(bytes);
  edited_ = true;
  return project_;
}

OpenLayer& Session::read_cells(LayerRef layer) {
  // A rule layer must first follow what has been written to others.
  const auto has_other_writers = [&](const OpenLayer& own) {
    return std::ranges::any_of(open_, [&](const auto& other) { return other.get() != &own && other->writable; });
  };
  for (const std::unique_ptr<OpenLayer>& known : open_) {
    if (known->ref == layer && !(known->ruled && has_other_writers(*known))) return *known;
  }
  if (tiles_in(project_, layer).rules) project();
  const TileLayer& tiles = tiles_in(project_, layer);
  OpenLayer& made = *open_.emplace_back(std::make_unique<OpenLayer>(
      OpenLayer{.ref = layer,
                .limit = paintable_area(layer_grid(map_in(project_, layer.map), layer.layer)),
                .numbers = TileNumbers(project_, tiles, project_.numbering),
                .cells = OpenGrid(tiles.cells),
                .ruled = tiles.rules.has_value()}));
  for (const TilesetSlot& slot : tiles.tilesets)
    made.tile_counts.push_back(std::max(slot.reserved, find_tileset(project_, slot.tileset)->tile_count));
  return made;
}

OpenLayer& Session::write_cells(LayerRef layer, std::int64_t count) {
  expect(std::int64_t{sizeof(Chunk<Cell>)} + count * std::int64_t{sizeof(Cell)});
  OpenLayer* open = &read_cells(layer);
  if (open->tile_counts.empty()) {
    // The numbers in the palette are those of the sheet that it shows.
    const auto art = std::ranges::find_if(project_.tilesets, [&](const Shared<Tileset>& tileset) {
      return !tileset->values && (!setting.brush || setting.brush->tileset == tileset->id ||
                                  find_tileset(project_, setting.brush->tileset)->values);
    });
    const TilesetId id =
        art != project_.tilesets.end()
            ? (*art)->id
            : add_tileset(edit(0), number_tileset(map_in(project_, layer.map).tile, default_number_count));
    edit_tiles(edit(0), layer).tilesets = {{id}};
    open = &read_cells(layer);
  }
  open->writable = edited_ = true;
  return *open;
}

PagedList<Object>::Place Session::place_of(LayerRef layer, ObjectId id) {
  const auto [known, is_new] = first_places_.try_emplace(layer.map);
  std::unordered_map<ObjectId, std::int64_t>& places = known->second;
  if (is_new) {
    for (const Layer* each : object_layers(map_in(project_, layer.map))) {
      for (const Object& object : each->objects()->objects) places.emplace(object.id, places.size());
    }
  }
  const auto order_of = [&](ObjectId of) {
    const auto found = places.find(of);
    return found == places.end() ? std::pair(std::ssize(places), of)
                                 : std::pair<std::ptrdiff_t, ObjectId>(found->second, of);
  };
  const auto place = objects_in(project_, layer).objects.find_sorted(order_of(id), [&](const Object& object) {
    return order_of(object.id);
  });
  if (!place) throw Error("this layer has no object with the id {}", static_cast<int>(id));
  return *place;
}

bool Session::take(std::int64_t bytes) {
  if (bytes > 0 && bytes > setting.most_bytes - taken_) return false;
  taken_ += bytes;
  return true;
}

void Session::keep(std::int64_t bytes) {
  if (!take(bytes)) throw Error("{}", limit_message());
}

std::string Session::limit_message() const {
  return fmt::format("the script is past the limit of {} MB of memory", setting.most_bytes >> 20);
}

void Session::say(std::string_view text, bool printed) {
  keep(std::ssize(text));
  const std::scoped_lock lock(mutex_);
  if (said_.empty() || said_.back().first != printed) said_.emplace_back(printed, "");
  said_.back().second += text;
}

void Session::pass_on(const ScriptOutput& output) {
  std::unique_lock lock(mutex_);
  const std::vector<std::pair<bool, std::string>> said = std::exchange(said_, {});
  lock.unlock();
  for (const auto& [printed, text] : said) (printed ? output.printed : output.written)(text);
}

}  // namespace tilewright::script
