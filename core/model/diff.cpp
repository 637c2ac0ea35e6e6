#include "core/model/diff.hpp"

#include <set>

#include "core/base/grid_algorithms.hpp"

namespace tilewright {
namespace {

const Grid<Cell>& cells_of(const Layer* layer) {
  static const Grid<Cell> none;
  return layer && layer->tiles() ? layer->tiles()->cells : none;
}

Change change_between(const void* before, const void* after) {
  if (!before) return Change::added;
  return after ? Change::edited : Change::removed;
}

// Calls `visit(before, after)` for the items of two lists, matched by id; the side that lacks one is null.
template <class Item, class Get, class Visit>
void for_each_pair(const std::vector<Item>& before, const std::vector<Item>& after, Get get, Visit visit) {
  const auto find = [&](const std::vector<Item>& list, std::size_t likely, auto id) -> decltype(get(list[0])) {
    if (likely < list.size() && get(list[likely])->id == id) return get(list[likely]);
    const auto found = std::ranges::find_if(list, [&](const Item& item) { return get(item)->id == id; });
    return found == list.end() ? nullptr : get(*found);
  };
  for (std::size_t i = 0; i < before.size(); ++i) visit(get(before[i]), find(after, i, get(before[i])->id));
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (const auto* missing = find(before, i, get(after[i])->id); !missing) visit(missing, get(after[i]));
  }
}

constexpr auto itself = [](const Layer* layer) { return layer; };
constexpr auto contents = [](const auto& shared) { return shared.get(); };

bool looks_different(const Layer& before, const Layer& after) {
  if (before.style != after.style || before.content.index() != after.content.index()) return true;
  if (before.image()) return *before.image() != *after.image();
  if (const ObjectLayer* a = before.objects())
    return a->color != after.objects()->color || a->depth_sorted != after.objects()->depth_sorted;
  if (!before.tiles()) return false;
  const TileLayer& a = *before.tiles();
  const TileLayer& b = *after.tiles();
  // A tileset added at the end of the list changes no cell that was there.
  const auto [in_a, in_b] = std::ranges::mismatch(a.tilesets, b.tilesets);
  return a.grid != b.grid || a.alignment != b.alignment || a.clip != b.clip ||
         (in_a != a.tilesets.end() && in_b != b.tilesets.end());
}

// The layers that both maps have, as this one orders and nests them: each id with its depth.
void list_common(const std::vector<Layer>& layers, const Map& other, int depth,
                 std::vector<std::pair<LayerId, int>>& order) {
  for (const Layer& layer : layers) {
    if (find_layer(other, layer.id)) order.emplace_back(layer.id, depth);
    if (layer.group()) list_common(layer.group()->layers, other, depth + 1, order);
  }
}

std::vector<std::pair<LayerId, int>> common_order(const Map& map, const Map& other) {
  std::vector<std::pair<LayerId, int>> order;
  list_common(map.layers, other, 0, order);
  return order;
}

MapDiff diff_map(const Map& before, const Map& after) {
  MapDiff result{.map = after.id};
  result.look = paintable_area(before) != paintable_area(after) || before.tile != after.tile ||
                before.geometry != after.geometry || common_order(before, after) != common_order(after, before);
  for_each_pair(all_layers(before), all_layers(after), itself, [&](const Layer* a, const Layer* b) {
    if (a && b && *a == *b) return;
    result.layers.push_back({.layer = (a ? a : b)->id,
                             .change = change_between(a, b),
                             .look = a && b ? looks_different(*a, *b) : (a ? a : b)->image() != nullptr,
                             .objects = objects_of(a) != objects_of(b),
                             .cells = changed_areas(cells_of(a), cells_of(b))});
  });
  return result;
}

}  // namespace

ProjectDiff diff(const Project& before, const Project& after) {
  ProjectDiff result;
  for_each_pair(before.tilesets, after.tilesets, contents, [&](const Tileset* a, const Tileset* b) {
    if (a == b || (a && b && *a == *b)) return;
    result.tilesets.push_back({(a ? a : b)->id, change_between(a, b)});
  });
  for_each_pair(before.maps, after.maps, contents, [&](const Map* a, const Map* b) {
    if (a == b || (a && b && *a == *b)) return;
    result.maps.push_back(a && b ? diff_map(*a, *b) : MapDiff{.map = (a ? a : b)->id, .change = change_between(a, b)});
  });
  return result;
}

std::size_t bytes_beyond(const Project& project, const Project& other) {
  constexpr std::size_t tile_bytes = sizeof(Tile) + 128;  // With its map node and a property.
  std::size_t bytes = sizeof(Project) + (project.maps.size() + project.tilesets.size()) * sizeof(void*);
  for_each_pair(project.tilesets, other.tilesets, contents, [&](const Tileset* ours, const Tileset* theirs) {
    if (ours && ours != theirs) bytes += sizeof(Tileset) + ours->tiles.size() * tile_bytes;
  });
  for_each_pair(project.maps, other.maps, contents, [&](const Map* ours, const Map* theirs) {
    if (!ours || ours == theirs) return;
    for (const Layer* layer : all_layers(*ours)) {
      const Layer* twin = theirs ? find_layer(*theirs, layer->id) : nullptr;
      bytes += sizeof(Layer) + cells_of(layer).bytes_beyond(cells_of(twin));
      std::set<const void*> shared;
      for (const auto& page : objects_of(twin).pages()) shared.insert(page.get());
      for (const auto& page : objects_of(layer).pages())
        bytes += shared.contains(page.get()) ? sizeof(page) : page->size() * sizeof(Object);
    }
  });
  return bytes;
}

}  // namespace tilewright
