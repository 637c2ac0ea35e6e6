#include "core/generate/rules/matcher.hpp"

#include <bit>

#include "core/base/hash.hpp"
#include "core/space/projection.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_known_chunks = 200'000;  // About 40 MB.

}  // namespace

double Luck::at(CellPoint cell, std::uint32_t draw) const {
  return luck_at(cell - origin, seed + draw * 0x9E3779B9U) * 0x1p-32;
}

Matcher::Matcher(const Map& map) : stagger_(map.geometry) {
  if (!map.geometry.infinite) bounds_ = map.bounds;
}

Matcher::Source& Matcher::source(int layer) {
  if (layer >= std::ssize(sources_)) sources_.resize(layer + 1);
  return sources_[layer];
}

void Matcher::read(int layer, const TileLayer& tiles) { source(layer) = {tiles.tilesets, tiles.cells}; }

void Matcher::set_outside(Outside outside) {
  if (std::exchange(outside_, outside) == outside) return;
  for (Source& each : sources_) each.edges.clear();
}

CellTest Matcher::test(int layer, CellPoint at, Condition condition) {
  std::ranges::sort(condition.tiles);
  condition.tiles.erase(std::unique(condition.tiles.begin(), condition.tiles.end()), condition.tiles.end());
  const auto [entry, added] = probe_numbers_.try_emplace({layer, condition}, static_cast<int>(probes_.size()));
  if (added) {
    Probe& probe = probes_.emplace_back(Probe{layer, std::move(condition)});
    probe.recent.fill({Cell{}, probe.condition.empty});
  }
  return {entry->second, at};
}

CellPoint Matcher::folded(CellPoint cell) const {
  if (!bounds_ || outside_ == Outside::empty || bounds_->contains(cell)) return cell;
  const CellRect map = *bounds_;
  if (outside_ == Outside::nearest)
    return {std::clamp(cell.x, map.left, map.right - 1), std::clamp(cell.y, map.top, map.bottom - 1)};
  return map.origin() + CellPoint{floor_mod(cell.x - map.left, map.width()), floor_mod(cell.y - map.top, map.height())};
}

bool Matcher::decide(const Probe& probe, Cell cell) {
  if (cell.empty()) return probe.condition.empty;
  const auto identity = [](const WantedTile& tile) { return std::pair(tile.tileset, tile.index); };
  const std::pair held(source(probe.layer).tilesets[cell.slot()].tileset, cell.index());
  const bool listed =
      std::ranges::any_of(std::ranges::equal_range(probe.condition.tiles, held, {}, identity),
                          [&](const WantedTile& tile) { return ((tile.flips ^ cell.flips()) & ~tile.ignored) == 0; });
  return listed ? probe.condition.listed : probe.condition.unlisted;
}

inline bool Matcher::accepts(Probe& probe, Cell cell) {
  auto& [last, verdict] = probe.recent[cell.bits() * 0x9E3779B9U >> 25];
  if (last != cell) std::tie(last, verdict) = std::pair(cell, decide(probe, cell));
  return verdict;
}

const Shared<Chunk<Cell>>& Matcher::chunk_of(Source& from, CellPoint origin) const {
  if (!bounds_ || outside_ == Outside::empty || bounds_->contains(chunk_rect(origin)))
    return from.cells.shared_chunk(origin);
  Shared<Chunk<Cell>>& edge = from.edges[{origin.y, origin.x}];
  if (edge) return edge;
  Chunk<Cell>& cells = edge.edit();
  GridCursor cursor(from.cells);
  for (int i = 0; i < chunk_side * chunk_side; ++i)
    cells.cells[i] = cursor.at(folded(origin + CellPoint{i % chunk_side, i / chunk_side}));
  return edge;
}

const Matcher::Bits& Matcher::bits_of(Probe& probe, CellPoint origin) {
  const Shared<Chunk<Cell>>& chunk = chunk_of(source(probe.layer), origin);
  const auto [entry, added] = probe.known.try_emplace(chunk.get());
  auto& [held, bits] = entry->second;
  if (!added) return bits;
  ++known_count_;
  held = chunk;
  for (int y = 0; y < chunk_side; ++y) {
    std::uint32_t row = 0;
    for (int x = chunk_side - 1; x >= 0; --x)
      row = row * 2 + (accepts(probe, chunk ? (*chunk)[{x, y}] : Cell{}) ? 1 : 0);
    bits[y] = row;
  }
  return bits;
}

// Clears the places of the chunk at `origin` where the test fails, and returns whether any are left.
bool Matcher::narrow(Bits& places, const CellTest& test, CellPoint origin) {
  Probe& probe = probes_[test.probe];
  const CellPoint first = chunk_origin(origin + test.at);
  const CellPoint within = origin + test.at - first;
  std::uint32_t left = 0;
  for (int top = -within.y; top < chunk_side; top += chunk_side) {
    const CellPoint corner{first.x, first.y + within.y + top};
    const Bits& near = bits_of(probe, corner);
    const Bits& far = within.x == 0 ? near : bits_of(probe, corner + CellPoint{chunk_side, 0});
    for (int y = std::max(0, top); y < std::min(chunk_side, top + chunk_side); ++y) {
      places[y] &= static_cast<std::uint32_t>((std::uint64_t{far[y - top]} << chunk_side | near[y - top]) >> within.x);
      left |= places[y];
    }
  }
  return left != 0;
}

inline bool Matcher::is_due(const Pattern& pattern, CellPoint anchor) const {
  if (pattern.every != CellPoint{1, 1} &&
      ((anchor.x - pattern.from.x) % pattern.every.x != 0 || (anchor.y - pattern.from.y) % pattern.every.y != 0))
    return false;
  if (pattern.shifted && *pattern.shifted != stagger_.shifted(anchor)) return false;
  return pattern.chance >= 1 || pattern.luck.at(anchor, 0) < pattern.chance;
}

std::vector<CellPoint> Matcher::find(const Pattern& pattern, const CellRect& area) {
  if (known_count_ > most_known_chunks) {
    for (Probe& probe : probes_) probe.known.clear();
    known_count_ = 0;
  }
  std::vector<CellPoint> anchors;
  std::vector<std::pair<int, Bits>> band;  // Of one row of chunks: those with a match, by their first column.
  for (int top = chunk_origin(area.origin()).y; top < area.bottom; top += chunk_side) {
    const CellRect rows = intersection(area, CellRect{area.left, top, area.right, top + chunk_side});
    band.clear();
    for_each_chunk_origin(rows, [&](CellPoint origin) {
      const CellRect part = intersection(rows, chunk_rect(origin)).moved(-origin);
      const std::uint32_t columns = ~0U >> (chunk_side - part.width()) << part.left;
      for (const std::vector<CellTest>& tests : pattern.alternatives) {
        Bits places;
        places.fill(columns);
        if (!std::ranges::all_of(tests, [&](const CellTest& test) { return narrow(places, test, origin); })) continue;
        if (band.empty() || band.back().first != origin.x) band.emplace_back(origin.x, Bits{});
        std::ranges::transform(places, band.back().second, band.back().second.begin(), std::bit_or());
      }
    });
    for (int y = rows.top; y < rows.bottom; ++y) {
      for (const auto& [left, places] : band) {
        for (std::uint32_t row = places[y - top]; row != 0; row &= row - 1) {
          if (const CellPoint anchor{left + std::countr_zero(row), y}; is_due(pattern, anchor))
            anchors.push_back(anchor);
        }
      }
    }
  }
  return anchors;
}

bool Matcher::applies(const Pattern& pattern, CellPoint anchor, const std::function<Cell(int, CellPoint)>& cell_at) {
  const auto holds = [&](const CellTest& test) {
    Probe& probe = probes_[test.probe];
    return accepts(probe, cell_at(probe.layer, folded(anchor + test.at)));
  };
  return is_due(pattern, anchor) && std::ranges::any_of(pattern.alternatives, [&](const auto& tests) {
           return std::ranges::all_of(tests, holds);
         });
}

}  // namespace tilewright
