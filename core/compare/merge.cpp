#include "core/compare/merge.hpp"

#include "core/base/text.hpp"
#include "core/compare/align.hpp"
#include "core/compare/merge_map.hpp"
#include "core/compare/sheets.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

void merge_tileset(ThreeWay& merger, Sides<Tileset> sides, const Location& where) {
  merger.whole(sides[&Tileset::name], where.at("name"));
  merger.whole(sides[&Tileset::image], where.at("image"));
  merger.whole(sides[&Tileset::layout], where.at("cut"));
  merger.whole(sides[&Tileset::columns], where.at("columns"));
  Tileset& ours = sides.ours;
  if (!sides[&Tileset::tile_count].settle()) ours.tile_count = std::max(ours.tile_count, sides.theirs.tile_count);
  merger.fields(sides, where);
  for (const auto& entry : sides.base.tiles) ours.tiles.try_emplace(entry.first);
  for (const auto& entry : sides.theirs.tiles) ours.tiles.try_emplace(entry.first);
  const Tile plain;
  for (auto& [index, tile] : ours.tiles) {
    const Tile* base = find_tile(sides.base, index);
    const Tile* theirs = find_tile(sides.theirs, index);
    const Sides<Tile> tiles{tile, base ? *base : plain, theirs ? *theirs : plain};
    if (!tiles.settle()) merger.fields(tiles, where.at(fmt::format("tile {}", index)));
  }
  std::erase_if(ours.tiles, [&](const auto& entry) { return entry.second == plain; });
}

template <class T, class Both>
void merge_by_id(ThreeWay& merger, Sides<std::vector<Shared<T>>> lists, std::string_view name, Both both) {
  merger.list(
      lists, Location{}.at(name), [](const Shared<T>& item) { return item->id; },
      [](const Shared<T>& item) { return Location{}.at(*item); },
      [&](Sides<Shared<T>> item, const Location& where) {
        both(Sides<T>{item.ours.edit(), *item.base, *item.theirs}, where);
      });
}

// Things that ours has keep their names. Calls `renamed(thing)` for each other one that had to give its name up.
template <class T, class Renamed>
void part_names(std::vector<Shared<T>>& list, const std::vector<Shared<T>>& ours, Renamed renamed) {
  std::set<std::string> taken;
  const auto is_ours = [&](const T& item) {
    return std::ranges::any_of(ours,
                               [&](const Shared<T>& our) { return our->id == item.id && our->name == item.name; });
  };
  for (const Shared<T>& item : list) {
    if (is_ours(*item)) taken.insert(item->name);
  }
  for (Shared<T>& item : list) {
    if (is_ours(*item) || taken.insert(item->name).second) continue;
    item.edit().name = unused_name(item->name, [&](const std::string& name) { return !taken.insert(name).second; });
    renamed(*item);
  }
}

std::set<TilesetId> tilesets_in_use(Project project) {
  std::set<TilesetId> used;
  edit_tileset_references(project, [&](TilesetId id) { used.insert(id); });
  return used;
}

}  // namespace

Merge merge_projects(const Project& base, const Project& ours, const Project& theirs) {
  Project merged = ours;
  Project old = aligned(ours, base);
  Project other = aligned(old, theirs, ours);
  share_sheets(old, merged, other);
  const Sides<Project> sides{merged, old, other};
  if (sides.settle()) return {std::move(merged), {}};

  Project every_tileset{.tilesets = merged.tilesets, .numbering = merged.numbering};
  for (const Shared<Tileset>& tileset : other.tilesets) {
    if (!find_tileset(every_tileset, tileset->id)) every_tileset.tilesets.push_back(tileset);
  }
  ThreeWay merger;
  merge_by_id(merger, sides[&Project::tilesets], "tilesets",
              [&](Sides<Tileset> tilesets, const Location& where) { merge_tileset(merger, tilesets, where); });
  merge_by_id(merger, sides[&Project::maps], "maps",
              [&](Sides<Map> maps, const Location&) { merge_map(merger, every_tileset, maps); });
  merger.whole(sides[&Project::numbering], {"numbering"});
  merger.merge(sides[&Project::stamps], {"stamps"});
  merger.fields(sides, {});

  if (merged.maps.empty()) {
    merger.conflict({"maps"}, "each side removed the other's last map");
    return {ours, std::move(merger.conflicts)};
  }
  for (const TilesetId id : tilesets_in_use(merged)) {
    const Tileset* removed = find_tileset(merged, id) ? nullptr : find_tileset(every_tileset, id);
    if (!removed) continue;
    merged.tilesets.emplace_back(*removed);
    merger.conflict(Location{}.at(*removed), "one side removed it, and the other uses it, so it stays");
  }
  part_names(merged.tilesets, ours.tilesets, [](const Tileset&) {});
  part_names(merged.maps, ours.maps, [&](const Map& map) {
    merger.conflict(Location{}.at(map), "both gave a map the same name, so theirs has this one");
  });
  for (const LayerRef ref : all_tile_layers(merged)) {
    TileLayer tiles = *find_layer(merged, ref)->tiles();
    reserve_unknown_tiles(merged, tiles);
    if (tiles != *find_layer(merged, ref)->tiles()) edit_tiles(merged, ref) = std::move(tiles);
  }
  run_rules(merged);
  return {std::move(merged), std::move(merger.conflicts)};
}

}  // namespace tilewright
