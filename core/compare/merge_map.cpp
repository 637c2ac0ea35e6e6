#include "core/compare/merge_map.hpp"

#include <unordered_set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/compare/cells.hpp"

namespace tilewright {
namespace {

// A version of the map, and the cells of the base that it spans.
struct Version {
  Map map;
  CellRect span;

  // An area of the base, in this version's cells.
  CellRect own(const CellRect& area) const { return area.moved(map.bounds.origin() - span.origin()); }
};

// How many cells that `side` changed lie outside `area` of the base.
std::int64_t changes_outside(const Map& base, const Version& side, const CellRect& area) {
  if (area.contains(side.span)) return 0;
  const Map before = reframed(base, side.span);
  const TileLayer none;
  std::int64_t count = 0;
  for (const Layer* layer : tile_layers(side.map)) {
    const Layer* old = find_layer(before, layer->id);
    Mask changed = differing(old ? *old->tiles() : none, *layer->tiles());
    changed.fill(cells_covering(side.own(area), side.map.tile, layer_grid(side.map, *layer->tiles()).tile), 0);
    count += count_values(changed);
  }
  return count;
}

// Each edge goes where the side that moved it put it, unless that would cut off our changes.
CellRect merged_span(ThreeWay& merger, const Map& base, const Version& ours, const Version& theirs) {
  const Location where = Location{}.at(ours.map);
  CellRect span = ours.span;
  const Sides<CellRect> spans{span, base.bounds, theirs.span};
  bool settled = true;
  for (const auto edge : {&CellRect::left, &CellRect::top, &CellRect::right, &CellRect::bottom})
    settled = spans[edge].settle() && settled;
  if (!settled || span.empty() || span.size().area() > limits::map_cells ||
      std::max(span.width(), span.height()) > limits::map_side) {
    merger.conflict(where.at("size"), fmt::format("ours is {}, and theirs is {}", in_words(ours.span.size()),
                                                  in_words(theirs.span.size())));
    span = ours.span;
  }
  if (const std::int64_t cut = changes_outside(base, ours, span); cut > 0) {
    merger.conflict(where.at("size"), fmt::format("theirs cuts off {} that ours changed", counted(cut, "cell")));
    span = ours.span;
  }
  if (const std::int64_t cut = changes_outside(base, theirs, span); cut > 0)
    merger.conflict(where.at("size"), fmt::format("ours cuts off {} that theirs changed", counted(cut, "cell")));
  return span;
}

// Brings all three to one size. Returns the part of it that theirs had.
CellRect share_size(ThreeWay& merger, Map& ours, Map& base, Map& theirs) {
  const Version our{ours, span_of(base, ours)};
  const Version their{theirs, span_of(base, theirs)};
  const CellRect span = merged_span(merger, base, our, their);
  // A Tiled map has no place in a world for a resize to change.
  const bool stays = ours.position == base.position && theirs.position == base.position;
  ours = reframed(ours, our.own(span));
  theirs = reframed(theirs, their.own(span));
  base = reframed(base, span);
  if (stays) ours.position = base.position = theirs.position = our.map.position;
  return their.span.moved(ours.bounds.origin() - span.origin());
}

bool is_possible(const Map& map) {
  try {
    check_geometry(map.geometry, map.tile);
    check_own_grids(map);
    if (!map.geometry.infinite) check_map_size(map.bounds.width(), map.bounds.height());
  } catch (const Error&) {
    return false;
  }
  return std::ranges::all_of(tile_layers(map), [&](const Layer* layer) {
    const Grid<Cell>& cells = layer->tiles()->cells;
    return cells.empty() || paintable_area(layer_grid(map, *layer->tiles())).contains(used_area(cells));
  });
}

// Each object that refers to one that the map lacks, with the id that it names.
std::set<std::pair<ObjectId, ObjectId>> broken_references(const Map& map) {
  std::unordered_set<ObjectId> present{ObjectId{}};
  std::set<std::pair<ObjectId, ObjectId>> references;
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects) {
      present.insert(object.id);
      Properties own = object.properties;
      for_each_value(own, [&](const PropertyValue& value) {
        if (const auto* id = std::get_if<ObjectId>(&value)) references.emplace(object.id, *id);
      });
    }
  }
  std::erase_if(references, [&](const auto& reference) { return present.contains(reference.second); });
  return references;
}

void report_broken_references(ThreeWay& merger, const Map& merged, const Map& ours, const Map& theirs) {
  auto broken = broken_references(merged);
  for (const Map* side : {&ours, &theirs}) {
    if (broken.empty()) return;
    for (const auto& known : broken_references(*side)) broken.erase(known);
  }
  for (const Layer* layer : object_layers(merged)) {
    for (const Object& object : layer->objects()->objects) {
      for (auto one = broken.lower_bound({object.id, {}}); one != broken.end() && one->first == object.id; ++one) {
        merger.conflict(
            Location{}.at(merged).at(*layer).at(object),
            fmt::format("it refers to object {}, which the other side removed", static_cast<int>(one->second)));
      }
    }
  }
}

// Makes every grid large enough for its cells.
void hold_cells(Map& map) {
  for (Layer* layer : all_layers(map)) {
    TileLayer* tiles = layer->tiles();
    if (!tiles) continue;
    CellRect& bounds = tiles->grid ? tiles->grid->bounds : map.bounds;
    bounds = enclosing(bounds, enclosing(used_area(tiles->cells), used_area(tiles->by_hand)));
  }
  fit_bounds(map);
}

}  // namespace

void merge_map(ThreeWay& merger, const Project& project, Sides<Map> maps) {
  const Map untouched = maps.ours;
  Map& ours = maps.ours;
  Map base = maps.base;
  Map theirs = maps.theirs;
  const Sides<Map> sides{ours, base, theirs};
  const Location where = Location{}.at(ours);
  CellRect seen = CellRect{}.grown(2 * limits::map_side);
  if (can_reframe(base, ours) && can_reframe(base, theirs)) {
    if (ours.bounds != base.bounds || theirs.bounds != base.bounds) seen = share_size(merger, ours, base, theirs);
  } else if (!sides[&Map::bounds].settle()) {
    ours.bounds = enclosing(ours.bounds, theirs.bounds);
  }
  ours.last_object_id = base.last_object_id = theirs.last_object_id =
      std::max(ours.last_object_id, theirs.last_object_id);
  merger.whole(sides[&Map::name], where.at("name"));
  merger.whole(sides[&Map::tile], where.at("cell size"));
  merger.whole(sides[&Map::geometry], where.at("geometry"));
  merger.fields(sides, where);
  merge_layers(merger, project, sides, seen);
  hold_cells(ours);
  report_broken_references(merger, ours, untouched, theirs);
  if (is_possible(ours)) return;
  merger.conflict(where, "the two sides' grids do not go together, so the whole map is ours");
  ours = untouched;
}

}  // namespace tilewright
