#include "core/compare/sheets.hpp"

#include "core/edit/tilesets.hpp"
#include "core/model/slots.hpp"

namespace tilewright {
namespace {

void follow_stated_columns(const std::array<Project*, 3>& versions) {
  for (const Project* grown : versions) {
    for (const Shared<Tileset>& sheet : std::vector(grown->tilesets)) {
      const Size image = sheet_size(*sheet);
      for (Project* other : versions) {
        const Tileset* own = find_tileset(*other, sheet->id);
        if (!own || own->image.empty() || own->image != sheet->image || own->layout != sheet->layout ||
            own->columns >= sheet->columns)
          continue;
        Warnings unheard;
        follow_sheet_size(*other, sheet->id, image, unheard);
      }
    }
  }
}

struct Widening {
  int from = 0;  // Columns.
  int to = 0;

  int of(int index) const { return index_in_columns(index, from, to); }
  auto operator<=>(const Widening&) const = default;
};

// How often each index of the tileset in `base` has which index in the same place of `side`, in a sample of the map.
using IndexPairs = std::map<std::pair<int, int>, int>;

IndexPairs index_pairs(const Map& base, const Map& side, TilesetId tileset) {
  constexpr std::int64_t chunks_in_sample = 16;
  IndexPairs pairs;
  for (const Layer* layer : tile_layers(base)) {
    const Layer* twin = find_layer(side, layer->id);
    if (!twin || !twin->tiles()) continue;
    const int old_slot = slot_of(*layer->tiles(), tileset);
    const int new_slot = slot_of(*twin->tiles(), tileset);
    if (old_slot < 0 || new_slot < 0) continue;
    const std::int64_t step = 1 + layer->tiles()->cells.chunk_count() / chunks_in_sample;
    std::int64_t passed = 0;
    const auto count = [&](CellPoint, const Shared<Chunk<Cell>>& old, const Chunk<Cell>& now) {
      if (passed++ % step != 0) return;
      for (std::size_t i = 0; i < now.cells.size(); ++i) {
        const Cell a = old->cells[i];
        const Cell b = now.cells[i];
        if (!a.empty() && !b.empty() && a.slot() == old_slot && b.slot() == new_slot) ++pairs[{a.index(), b.index()}];
      }
    };
    layer->tiles()->cells.for_each_common_chunk(twin->tiles()->cells, count);
  }
  return pairs;
}

// A tileset file says nothing of the columns that each version of a map was numbered for. It is a widening from or to
// the file's count if nearly all the cells that it would renumber have moved that way, by a different step for each of
// several rows of the sheet. A block that was moved or repainted does not do that.
std::optional<Widening> widening_between(const Project& base, const Project& side, const Tileset& tileset) {
  if (base.maps.size() != 1 || side.maps.size() != 1) return std::nullopt;
  const IndexPairs pairs = index_pairs(*base.maps.front(), *side.maps.front(), tileset.id);
  const int known = tileset.columns;
  std::map<Widening, int> tiles;
  for (const auto& [indices, count] : pairs) {
    const auto [old, now] = indices;
    if (now <= old) continue;
    for (const Widening one : {Widening{known, known + (now - old) / std::max(1, old / known)},
                               Widening{known - (now - old) / std::max(1, now / known), known}}) {
      if (one.from > 0 && one.of(old) == now) ++tiles[one];
    }
  }
  const auto best = std::ranges::max_element(tiles, {}, [](const auto& entry) { return entry.second; });
  if (best == tiles.end() || best->second < 3) return std::nullopt;
  const Widening likeliest = best->first;
  std::set<int> rows;
  std::int64_t moved = 0;
  std::int64_t others = 0;
  for (const auto& [indices, count] : pairs) {
    const auto [old, now] = indices;
    if (old < likeliest.from) continue;
    (now == likeliest.of(old) ? moved : others) += count;
    if (now == likeliest.of(old)) rows.insert(old / likeliest.from);
  }
  return rows.size() > 1 && others * 5 < moved ? std::optional(likeliest) : std::nullopt;
}

// The tileset stays as its file has it.
void renumber_uses(Project& project, TilesetId id, Widening widening) {
  const std::vector<Shared<Tileset>> tilesets = project.tilesets;
  renumber_tiles(project, id, [&](int index) { return widening.of(index); });
  project.tilesets = tilesets;
}

}  // namespace

void share_sheets(Project& base, Project& ours, Project& theirs) {
  follow_stated_columns({&ours, &base, &theirs});
  for (const Shared<Tileset>& tileset : std::vector(base.tilesets)) {
    const auto shares_it = [&](const Project& side) {
      const Tileset* own = find_tileset(side, tileset->id);
      return own && own->file == tileset->file && own->columns == tileset->columns;
    };
    if (tileset->file.empty() || tileset->image.empty() || !shares_it(ours) || !shares_it(theirs)) continue;
    const std::optional<Widening> our = widening_between(base, ours, *tileset);
    const std::optional<Widening> their = widening_between(base, theirs, *tileset);
    if (our && !their) renumber_uses(theirs, tileset->id, *our);
    if (their && !our) renumber_uses(ours, tileset->id, *their);
    if (const std::optional<Widening> either = our ? our : their) renumber_uses(base, tileset->id, *either);
  }
}

}  // namespace tilewright
