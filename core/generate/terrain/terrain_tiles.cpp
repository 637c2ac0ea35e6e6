#include "core/generate/terrain/terrain_tiles.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/base/hash.hpp"

namespace tilewright {
namespace {

constexpr int far_apart = 8;

std::vector<Flips> allowed_flips(const Tileset& tileset, bool diamonds) {
  constexpr Flips both = flip_horizontal | flip_vertical;
  const bool mirrors = tileset.may_flip_horizontally || tileset.may_flip_vertically;
  std::vector<Flips> allowed;
  for (Flips flips = 1; flips <= (both | flip_diagonal); ++flips) {
    const bool is_turn = std::popcount(flips) % 2 == 0;
    const bool by_turning = tileset.may_rotate && (is_turn || mirrors);
    const Flips given =
        (tileset.may_flip_horizontally ? flip_horizontal : 0) | (tileset.may_flip_vertically ? flip_vertical : 0);
    // A diamond's art is wider than it is tall, so it cannot take a quarter turn.
    if ((by_turning || (flips & ~given) == 0) && !(diamonds && (flips & flip_diagonal))) allowed.push_back(flips);
  }
  return allowed;
}

std::vector<Marks> missing_between(const TerrainTiles& tiles, int inside, int outside) {
  const TerrainMatch match = tiles.match();
  std::set<Marks> missing;
  for (int places = 0; places < 256; ++places) {
    if (match == TerrainMatch::mixed && !is_blob(places)) continue;
    const Marks marks = two_marks(match, places, inside, outside);
    if (marks != 0 && !tiles.variants(marks)) missing.insert(marks);
  }
  return {missing.begin(), missing.end()};
}

}  // namespace

Cell TerrainTiles::Variants::draw(std::uint32_t lot) const {
  return cells[totals.back() > 0 ? lot_by_weight(lot, totals) : 0];
}

TerrainTiles::TerrainTiles(const Tileset& tileset, const TerrainSet& set, bool diamonds)
    : match_(set.match),
      diamonds_(diamonds),
      count_(std::min(most_terrains, static_cast<int>(set.terrains.size())) + 1) {
  weights_.assign(count_, 1);
  for (int terrain = 1; terrain < count_; ++terrain) weights_[terrain] = set.terrains[terrain - 1].weight;
  for (const TerrainTile& tile : set.tiles) {
    if (tile.index >= std::ssize(by_index_)) by_index_.resize(tile.index + 1, no_marks);
    by_index_[tile.index] = marks_of(set, tile);
  }
  add(tileset, set.tiles, 0);
  for (const Flips flips : allowed_flips(tileset, diamonds)) add(tileset, set.tiles, flips);
  measure_distances();
}

void TerrainTiles::add(const Tileset& tileset, const std::vector<TerrainTile>& tiles, Flips flips) {
  for (const TerrainTile& tile : tiles) {
    const Cell cell(0, tile.index, flips);
    Variants& same = variants_[marks(cell)];
    if (same.cells.empty()) shown_.push_back(marks(cell));
    if (flips != 0 && tileset.prefers_unturned && !same.cells.empty() && same.cells.front().flips() == 0) continue;
    const Tile* known = find_tile(tileset, tile.index);
    same.cells.push_back(cell);
    same.totals.push_back((same.totals.empty() ? 0 : same.totals.back()) + (known ? known->weight : 1));
  }
}

void TerrainTiles::measure_distances() {
  distances_.assign(static_cast<std::size_t>(count_) * count_, far_apart);
  for (const Marks marks : shown_) {
    for (int i = 0; i < mark_places * mark_places; ++i) {
      if (uses_place(match_, i % mark_places) && uses_place(match_, i / mark_places))
        distances_[mark_at(marks, i % mark_places) * count_ + mark_at(marks, i / mark_places)] = 1;
    }
  }
  for (int via = 0; via < count_; ++via) {
    distances_[via * count_ + via] = 0;
    for (int a = 0; a < count_; ++a) {
      for (int b = 0; b < count_ && distance(a, via) < far_apart; ++b)
        distances_[a * count_ + b] = std::min(distance(a, b), distance(a, via) + distance(via, b));
    }
  }
}

const TerrainTiles::Variants* TerrainTiles::variants(Marks marks) const {
  const auto found = variants_.find(marks);
  return found == variants_.end() ? nullptr : &found->second;
}

Marks TerrainTiles::nearest(Marks wanted, int fixed, int terrain) {
  const auto [entry, is_new] = nearest_.try_emplace({wanted, fixed << 8 | terrain}, wanted);
  if (!is_new) return entry->second;
  const auto cost_of = [&](Marks marks) {
    double cost = has_mark(marks, terrain) || terrain == 0 ? 0 : 1000;
    for (int place = 0; place < mark_places; ++place) {
      const int shown = mark_at(marks, place);
      const int apart = distance(mark_at(wanted, place), shown);
      if (apart == 0) continue;
      // Among equals, the terrain being painted spreads, and then the one with the greater weight.
      const double liking = shown == terrain ? 0.2 : 0.1 * weights_[shown] / (1 + weights_[shown]);
      cost += (apart - liking) * (fixed >> place & 1 ? 100 : 1) * (is_corner(place) ? 1 : 5);
    }
    return cost;
  };
  double least = std::numeric_limits<double>::infinity();
  for (const Marks marks : shown_) {
    if (const double cost = cost_of(marks); cost < least) {
      least = cost;
      entry->second = marks;
    }
  }
  return entry->second;
}

int TerrainTiles::background_of(int terrain) const {
  if (terrain == 0 || border(terrain, 0)) return 0;
  int best = terrain;
  int most = 0;
  for (int other = 1; other < count_; ++other) {
    if (!border(terrain, other)) continue;
    int borders = 0;
    for (int third = 0; third < count_; ++third) borders += border(other, third) ? 1 : 0;
    if (borders > most) best = other;
    most = std::max(most, borders);
  }
  return best;
}

bool TerrainTiles::is_ground(int terrain) const {
  if (match_ != TerrainMatch::mixed) return false;
  return std::ranges::any_of(shown_, [&](Marks marks) {
    int places = 0;
    for (int place = 0; place < mark_places; ++place) places |= int{mark_at(marks, place) == terrain} << place;
    return !is_blob(places);
  });
}

std::vector<Marks> missing_marks(const Tileset& tileset, const TerrainSet& set) {
  const TerrainTiles tiles(tileset, set, tileset.isometric_grid.has_value());
  std::vector<Marks> missing;
  std::set<Marks> listed;
  const auto note = [&](const std::vector<Marks>& some) {
    std::ranges::copy_if(some, std::back_inserter(missing), [&](Marks marks) { return listed.insert(marks).second; });
  };
  for (int terrain = 1; terrain <= tiles.terrain_count(); ++terrain) {
    if (tiles.background_of(terrain) == terrain) note(missing_between(tiles, terrain, 0));
    for (int other = 0; other < terrain; ++other) {
      if (!tiles.border(terrain, other)) continue;
      const bool swapped = other > 0 && tiles.is_ground(terrain);
      note(missing_between(tiles, swapped ? other : terrain, swapped ? terrain : other));
    }
  }
  return missing;
}

}  // namespace tilewright
