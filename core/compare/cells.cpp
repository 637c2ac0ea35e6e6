#include "core/compare/cells.hpp"

#include <fmt/format.h>

#include <deque>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/edit/maps.hpp"
#include "core/model/slots.hpp"
#include "core/space/projection.hpp"

namespace tilewright {
namespace {

// A cell of one version that differs from a neighbour, and so tells where it has gone in the other.
struct Landmark {
  const Grid<Cell>* other;
  CellPoint at;
  Cell cell;
};

std::vector<Landmark> landmarks_of(const Grid<Cell>& cells, const Grid<Cell>& other, std::size_t most) {
  std::vector<Landmark> marks;
  std::uint32_t rarity = 1;  // One in so many is kept.
  const auto kept = [&](CellPoint at) { return scramble(at.x, at.y) % rarity == 0; };
  for_each_value(cells, [&](CellPoint at, Cell cell) {
    if (!kept(at)) return;
    constexpr std::array<CellPoint, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    if (std::ranges::all_of(sides, [&](CellPoint side) { return cells.at(at + side) == cell; })) return;
    marks.push_back({&other, at, cell});
    if (marks.size() <= most) return;
    rarity *= 2;
    std::erase_if(marks, [&](const Landmark& mark) { return !kept(mark.at); });
  });
  return marks;
}

// Where the first cell of `after` lies in `before`, if most objects have moved as a resize to there would move them.
std::optional<CellPoint> offset_by_objects(const Map& before, const Map& after) {
  std::unordered_map<ObjectId, WorldPoint> places;
  const Projection from(before);
  const Projection to(after);
  for (const Layer* layer : object_layers(before)) {
    for (const Object& object : layer->objects()->objects) places[object.id] = from.to_world(object.position());
  }
  std::map<std::pair<int, int>, int> votes;
  int kept = 0;
  for (const Layer* layer : object_layers(after)) {
    for (const Object& object : layer->objects()->objects) {
      const auto old = places.find(object.id);
      if (old == places.end()) continue;
      const CellPoint offset = from.cell_at(to.centre({}) + old->second - to.to_world(object.position()));
      ++votes[{offset.x, offset.y}];
      ++kept;
    }
  }
  const auto most = std::ranges::find_if(votes, [&](const auto& vote) { return 2 * vote.second > kept; });
  return most == votes.end() ? std::nullopt : std::optional(CellPoint{most->first.first, most->first.second});
}

// Where the first cell of `after` may lie in `before`, the likeliest first.
std::vector<CellPoint> likely_offsets(const Map& before, const Map& after) {
  constexpr std::int64_t most_tried = 1 << 14;
  const CellPoint room{before.bounds.width() - after.bounds.width(), before.bounds.height() - after.bounds.height()};
  const CellRect all = cells_between({}, room);
  std::vector<CellPoint> offsets;
  // A map that is resized here keeps its contents' place in the world.
  const Projection from(before);
  const CellPoint moved = from.cell_at(Projection(after).centre({}) + after.position - before.position);
  if (after.position != before.position && all.contains(moved)) offsets.push_back(moved);
  if (const std::optional<CellPoint> told = offset_by_objects(before, after); told && all.contains(*told))
    offsets.push_back(*told);
  for (int anchor = 0; anchor < std::ssize(anchor_names); ++anchor) {
    const Size offset = anchor_offset(static_cast<Anchor>(anchor), before.bounds.size(), after.bounds.size());
    offsets.push_back({offset.width, offset.height});
  }
  for (int y = all.top; y < all.bottom && all.size().area() <= most_tried; ++y) {
    for (int x = all.left; x < all.right; ++x) offsets.push_back({x, y});
  }
  return offsets;
}

}  // namespace

Grid<Cell> cells_on(std::vector<TilesetSlot>& slots, const TileLayer& layer) {
  TileLayer holder{.tilesets = std::move(slots)};
  std::vector<int> places;
  for (const TilesetSlot& slot : layer.tilesets) {
    const bool is_new = slot_of(holder, slot.tileset) < 0;
    places.push_back(slot_for(holder, slot.tileset));
    if (is_new) holder.tilesets.back() = slot;
  }
  slots = std::move(holder.tilesets);
  return with_slots(layer.cells, places);
}

Mask differing(const Grid<Cell>& a, const Grid<Cell>& b) {
  static const Chunk<Cell> blank;
  Mask mask;
  a.for_each_unshared_chunk(b, [&](CellPoint origin, const Chunk<Cell>* first, const Chunk<Cell>* second) {
    const Chunk<Cell>& one = first ? *first : blank;
    const Chunk<Cell>& other = second ? *second : blank;
    if (one == other) return;
    mask.edit_chunk(origin, [&](Chunk<std::uint8_t>& marks) {
      std::ranges::transform(one.cells, other.cells, marks.cells.begin(), std::not_equal_to{});
    });
  });
  return mask;
}

Mask differing(const TileLayer& a, const TileLayer& b) {
  std::vector<TilesetSlot> slots = a.tilesets;
  return differing(a.cells, cells_on(slots, b));
}

std::string cell_in_words(const Project& project, const TileLayer& layer, CellPoint at) {
  const Cell cell = layer.cells.at(at);
  if (cell.empty()) return "empty";
  if (layer.values) return fmt::format("value {}", cell.index() + 1);
  const Tileset* tileset = find_tileset(project, layer.tilesets[cell.slot()].tileset);
  std::string words = fmt::format("tile {}", cell.index() + project.numbering.first);
  if (tileset && project.tilesets.size() > 1) words += fmt::format(" of {:?}", tileset->name);
  return cell.flips() == 0 ? words : fmt::format("{} with flips {}", words, cell.flips());
}

bool can_reframe(const Map& a, const Map& b) {
  return !a.geometry.infinite && !b.geometry.infinite && a.bounds.origin() == b.bounds.origin() && a.tile == b.tile &&
         a.geometry.orientation == b.geometry.orientation;
}

CellRect span_of(const Map& before, const Map& after) {
  if (before.bounds == after.bounds) return before.bounds;
  // Those of the smaller version are all in the larger.
  const bool shrank = after.bounds.size().area() < before.bounds.size().area();
  const Map& smaller = shrank ? after : before;
  const Map& larger = shrank ? before : after;
  const std::vector<const Layer*> layers = tile_layers(smaller);
  std::deque<Grid<Cell>> grids;
  std::vector<Landmark> marks;
  for (const Layer* layer : layers) {
    const Layer* twin = find_layer(larger, layer->id);
    if (!twin || !twin->tiles() || layer->tiles()->grid || twin->tiles()->grid) continue;
    std::vector<TilesetSlot> slots = layer->tiles()->tilesets;
    grids.push_back(cells_on(slots, *twin->tiles()));
    std::ranges::copy(landmarks_of(layer->tiles()->cells, grids.back(), 1 + 1024 / layers.size()),
                      std::back_inserter(marks));
  }
  CellPoint best;
  std::ptrdiff_t most = -1;
  for (const CellPoint offset : likely_offsets(before, after)) {
    const std::ptrdiff_t found = std::ranges::count_if(marks, [&](const Landmark& mark) {
      return mark.other->at(mark.at + (shrank ? offset : -offset)) == mark.cell;
    });
    if (std::exchange(most, std::max(most, found)) < found) best = offset;
    if (found == std::ssize(marks)) break;
  }
  return after.bounds.moved(best);
}

Map reframed(const Map& map, const CellRect& area) {
  if (area == map.bounds) return map;
  Project holder{.maps = {Shared(map)}};
  crop_map(holder, map.id, area);
  return *holder.maps.front();
}

}  // namespace tilewright
