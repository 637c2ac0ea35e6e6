#include "core/generate/terrain/terrain_paint.hpp"

#include <set>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/edit/stamp.hpp"
#include "core/generate/terrain/terrain_tiles.hpp"
#include "core/model/slots.hpp"
#include "core/space/grid_moves.hpp"
#include "core/space/regions.hpp"

namespace tilewright {
namespace {

// How far a neighbour can be in columns or rows, which is two on a staggered grid.
constexpr int reach = 2;

bool has_diamonds(const Map& map) {
  return map.geometry.orientation == Orientation::isometric || map.geometry.orientation == Orientation::staggered;
}

// To the neighbour at one of a tile's places.
HalfPoint step_to(const Stagger& stagger, int place) {
  const CellPoint step = place_steps[place];
  return stagger.active() ? HalfPoint{step.x - step.y, step.x + step.y} : HalfPoint{step.x, step.y};
}

// The bits of a place and of the two beside it.
int with_sides(int place) { return 1 << place | 1 << (place + 1) % mark_places | 1 << (place + 7) % mark_places; }

Mask corners_of(const Mask& cells, const Map& map) {
  const Stagger stagger(map.geometry);
  Mask corners = cells;
  for (const int place : {2, 3, 4})
    overlay(corners, moved(cells, step_to(stagger, place), stagger, paintable_area(map).grown(reach)));
  return corners;
}

// A chunk and the cells around it, side by side in memory.
template <class T>
struct Window {
  static constexpr int side = chunk_side + 2 * reach;
  static int offset(CellPoint step) { return step.y * side + step.x; }

  template <class From, class Convert>
  void read(const Grid<From>& grid, CellPoint origin, Convert convert) {
    std::array<From, side> row;
    for (int y = 0; y < side; ++y) {
      grid.read_row(origin + CellPoint{-reach, y - reach}, row);
      std::ranges::transform(row, &values[offset({0, y})], convert);
    }
  }

  std::array<T, static_cast<std::size_t>(side) * side> values{};
};

class Painter {
 public:
  Painter(const Map& map, TileLayer& layer, TerrainTiles tiles, const TerrainStroke& stroke)
      : layer_(layer),
        tiles_(std::move(tiles)),
        stroke_(stroke),
        stagger_(map.geometry),
        area_(paintable_area(map)),
        slot_(slot_for(layer, stroke.terrain.tileset)),
        terrain_(stroke.terrain.terrain),
        background_(tiles_.background_of(terrain_)),
        covers_(terrain_ == 0 || tiles_.is_ground(terrain_)) {
    for (const bool shifted : {false, true}) {
      const CellPoint from = stagger_.shifted({}) == shifted ? CellPoint{} : CellPoint{1, 1};
      for (int place = 0; place < mark_places; ++place)
        steps_[shifted ? 1 : 0][place] = stagger_.stepped(from, step_to(stagger_, place)) - from;
    }
  }

  // Each round settles the corners that the round before had to change, so a repair cannot run across the map.
  void paint(const Mask& places) {
    constexpr int rounds = 8;
    Grid<std::uint8_t> fresh;
    fill_mask(fresh, places, static_cast<std::uint8_t>(terrain_ + 1));
    for (int round = 0; round < rounds && !fresh.empty(); ++round) {
      overlay(settled_, fresh);
      before_ = layer_.cells;
      std::set<std::pair<int, int>> chunks;
      fresh.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& chunk) {
        const CellRect near = differing_cells<std::uint8_t>(origin, chunk.get(), nullptr).grown(reach);
        for_each_chunk_origin(intersection(near, area_), [&](CellPoint at) { chunks.emplace(at.y, at.x); });
      });
      for (const auto& [y, x] : chunks) paint_chunk({x, y});
      fresh = std::exchange(repairs_, {});
    }
  }

 private:
  struct Wish {
    Marks marks = 0;
    int fixed = 0;  // A bit for each place that is being painted.
  };

  void paint_chunk(CellPoint origin) {
    painted_.read(settled_, origin, std::identity{});
    marks_.read(before_, origin, [&](Cell cell) { return cell.slot() == slot_ ? tiles_.marks(cell) : no_marks; });
    const CellRect part = intersection(chunk_rect(origin), area_);
    const Chunk<std::uint8_t>* within = stroke_.within.chunk(origin);
    if (!within && !stroke_.within.empty()) return;
    const Shared<Chunk<Cell>>& old = before_.shared_chunk(origin);
    Chunk<Cell> chunk = old ? *old : Chunk<Cell>{};
    for (CellPoint at = part.origin(); at.y < part.bottom; ++at.y) {
      for (at.x = part.left; at.x < part.right; ++at.x) {
        if (within && !(*within)[at]) continue;
        at_ = at;
        here_ = Window<Marks>::offset(at - origin + CellPoint{reach, reach});
        around_ = &steps_[stagger_.shifted(at) ? 1 : 0];
        if (tiles_.match() == TerrainMatch::corner) {
          paint_by_corners(chunk[at]);
        } else {
          paint_by_cells(chunk[at]);
        }
      }
    }
    if (!old || *old != chunk) layer_.cells.put_chunk(origin, Shared(chunk));
  }

  int beside(int place) const { return here_ + Window<Marks>::offset((*around_)[place & 7]); }

  // What the map shows at a place of this cell, asking the neighbours if its own tile is not in the set.
  int existing(int place) const {
    if (const Marks own = marks_.values[here_]; own != no_marks) return mark_at(own, place);
    const int spread = is_corner(place) ? 1 : 0;
    for (int side = -spread; side <= spread; ++side) {
      if (const Marks other = marks_.values[beside(place + side)]; other != no_marks)
        return mark_at(other, place + 4 + 2 * side);
    }
    return background_;
  }

  // The cell that gives its name to a corner of this one.
  CellPoint step_to_corner(int place) const {
    constexpr std::array<int, 3> neighbours{2, 3, 4};
    return place == 7 ? CellPoint{} : (*around_)[neighbours[place / 2]];
  }

  void paint_by_corners(Cell& cell) {
    Wish wish;
    for (int place = 1; place < mark_places; place += 2) {
      const int value = painted_.values[here_ + Window<Marks>::offset(step_to_corner(place))];
      if (value == 0) continue;
      wish.marks |= mark(value - 1, place);
      wish.fixed |= 1 << place;
    }
    if (wish.fixed == 0 || (terrain_ == 0 && marks_.values[here_] == no_marks)) return;
    for (int place = 1; place < mark_places; place += 2) {
      if ((wish.fixed >> place & 1) == 0) wish.marks |= mark(existing(place), place);
    }
    if (put(cell, wish.marks)) return;
    // With no tile for part of a terrain against nothing, the eraser takes whole cells.
    if (wish.marks == 0 || (terrain_ == 0 && !leaves_edges(wish.marks))) {
      cell = {};
      return;
    }
    // Against nothing, a whole tile stands in for a shape that the set lacks, and the neighbours keep their shapes.
    if (is_part_of_patch(wish.marks) && put(cell, two_marks(TerrainMatch::corner, 255, terrain_, 0))) return;
    const Marks nearest = tiles_.nearest(wish.marks, wish.fixed, 0);
    put(cell, nearest);
    for (int place = 1; place < mark_places; place += 2) {
      const CellPoint corner = at_ + step_to_corner(place);
      if ((wish.fixed >> place & 1) == 0 && mark_at(nearest, place) != mark_at(wish.marks, place) &&
          !repairs_.at(corner))
        repairs_.set(corner, static_cast<std::uint8_t>(mark_at(nearest, place) + 1));
    }
  }

  // Whether the corners show only the terrain being painted, and nothing.
  bool is_part_of_patch(Marks marks) const {
    for (int place = 1; place < mark_places; place += 2) {
      if (const int shown = mark_at(marks, place); shown != 0 && shown != terrain_) return false;
    }
    return terrain_ > 0 && tiles_.border(terrain_, 0);
  }

  bool leaves_edges(Marks marks) const {
    for (int place = 0; place < mark_places; ++place) {
      if (tiles_.border(mark_at(marks, place), 0)) return true;
    }
    return false;
  }

  // A tile with no marks at all is a lone piece of the set's first terrain.
  bool is_member(int offset) const {
    const Marks marks = marks_.values[offset];
    return painted_.values[offset] || (marks != no_marks && (marks == 0 ? terrain_ == 1 : has_mark(marks, terrain_)));
  }

  void paint_by_cells(Cell& cell) {
    const bool in_region = painted_.values[here_] != 0;
    const Marks own = marks_.values[here_];
    if (!in_region && own == no_marks) return;
    if (in_region && terrain_ == 0) {
      cell = {};
      return;
    }
    int touched = in_region ? 255 : 0;
    for (int place = 0; place < mark_places && !in_region; ++place) {
      if (painted_.values[beside(place)]) touched |= is_corner(place) ? 1 << place : with_sides(place);
    }
    if (touched == 0) return;
    int members = 0;
    for (int place = 0; place < mark_places; ++place) {
      // A blob runs on past the edge of the map; a wall ends there.
      const bool runs_on = tiles_.match() == TerrainMatch::mixed && !area_.contains(at_ + (*around_)[place]);
      members |= int{runs_on || is_member(beside(place))} << place;
    }
    const bool joins = is_member(here_);
    Marks wanted = 0;
    for (int place = 0; place < mark_places; ++place) {
      if (!uses_place(tiles_.match(), place)) continue;
      const int needed = is_corner(place) ? with_sides(place) : 1 << place;
      const bool is_touched = touched >> place & 1;
      if (is_touched && (covers_ || (joins && (members & needed) == needed))) {
        wanted |= mark(terrain_, place);
      } else {
        const int was = existing(place);
        wanted |= mark(is_touched && (background_ == 0 || was == terrain_) ? background_ : was, place);
      }
    }
    if (put(cell, wanted)) return;
    put(cell, tiles_.nearest(wanted, 0, joins && !covers_ ? terrain_ : 0));
  }

  // A tile that already shows the marks stays, so that painting next to it does not change its variant.
  bool put(Cell& cell, Marks marks) {
    if (marks == marks_.values[here_]) return true;
    if (marks != last_marks_) last_variants_ = tiles_.variants(last_marks_ = marks);
    if (last_variants_) cell = last_variants_->draw(luck_at(at_, stroke_.seed)).with_slot(slot_);
    return last_variants_ != nullptr;
  }

  TileLayer& layer_;
  TerrainTiles tiles_;
  const TerrainStroke& stroke_;
  Stagger stagger_;
  CellRect area_;
  int slot_;
  int terrain_;
  int background_;
  bool covers_;  // It takes every place of a painted cell, and not only those shared with others of its kind.
  std::array<std::array<CellPoint, mark_places>, 2> steps_{};  // From a plain cell, and from a shifted one.

  Grid<Cell> before_;
  Grid<std::uint8_t> settled_;  // The terrain plus one, at each place that is decided.
  Grid<std::uint8_t> repairs_;
  Window<std::uint8_t> painted_;
  Window<Marks> marks_;
  CellPoint at_;  // The cell being painted, its place in the windows, and the steps to its neighbours.
  int here_ = 0;
  const std::array<CellPoint, mark_places>* around_ = nullptr;
  Marks last_marks_ = no_marks;
  const TerrainTiles::Variants* last_variants_ = nullptr;
};

TerrainTiles tiles_for(const Project& project, LayerRef layer, TerrainRef terrain) {
  const TerrainSet* set = find_terrain_set(project, terrain);
  if (!set) throw Error("That terrain is gone. Pick another in the palette.");
  const Map& map = *find_map(project, layer.map);
  if (map.geometry.orientation == Orientation::hexagonal)
    throw Error("Terrains join tiles that have four sides, so they do not suit a hexagonal map.");
  return {*find_tileset(project, terrain.tileset), *set, has_diamonds(map)};
}

}  // namespace

void paint_terrain(Project& project, LayerRef layer, const TerrainStroke& stroke) {
  TerrainTiles tiles = tiles_for(project, layer, stroke.terrain);
  const TerrainSet& set = *find_terrain_set(project, stroke.terrain);
  const int terrain = stroke.terrain.terrain;
  const auto shows_it = [&](const TerrainTile& tile) { return has_mark(marks_of(set, tile), terrain); };
  if (terrain > 0 && std::ranges::none_of(set.tiles, shows_it))
    throw Error("No tile is marked with \"{}\" yet. Edit its terrain set.", set.terrains[terrain - 1].name);
  TileLayer& cells = edit_tiles(project, layer);
  if (cells.values) throw Error("This is a value layer. Terrains go on tile layers.");
  const Map map = layer_grid(*find_map(project, layer.map), cells);
  Mask places = stroke.places;
  if (places.empty()) return;
  if (set.match == TerrainMatch::corner && !stroke.within.empty()) {
    // A corner that an outside cell shares stays as it is, so the terrain's border falls inside.
    Mask outside = mask_of(intersection(used_area(places).grown(reach), paintable_area(map)));
    fill_mask<std::uint8_t>(outside, stroke.within, 0);
    fill_mask<std::uint8_t>(places, corners_of(outside, map), 0);
  }
  // A layer with no tiles starts its numbers afresh.
  if (cells.cells.empty() && slot_of(cells, stroke.terrain.tileset) < 0) cells.tilesets.clear();
  Painter(map, cells, std::move(tiles), stroke).paint(places);
}

Mask places_of_cells(const Project& project, LayerRef layer, TerrainRef terrain, const Mask& cells) {
  return paints_corners(project, terrain) ? corners_of(cells, layer_grid(*find_map(project, layer.map), layer.layer))
                                          : cells;
}

Mask same_terrain_region(const Project& project, LayerRef layer, TerrainRef terrain, const CellRect& area,
                         CellPoint start) {
  const TerrainTiles tiles = tiles_for(project, layer, terrain);
  const TileLayer& cells = *find_layer(project, layer)->tiles();
  const Stagger stagger(find_map(project, layer.map)->geometry);
  const int slot = slot_of(cells, terrain.tileset);
  const bool corners = tiles.match() == TerrainMatch::corner;
  std::array<bool, 256> grounds{};
  for (int one = 1; one <= tiles.terrain_count(); ++one) grounds[one] = tiles.is_ground(one);
  // One cell stands for all the tiles of a terrain. It has every flip, which no tile of a four-sided grid has.
  const Grid<Cell> kinds = with_values_changed(cells.cells, [&](Cell cell) {
    const Marks marks = cell.slot() == slot ? tiles.marks(cell) : no_marks;
    if (marks == no_marks) return cell;
    int kind = corners ? mark_at(marks, 7) : std::max(1, mark_at(marks, 0));
    for (int place = 0; place < mark_places && !corners; place += 2) {
      if (const int shown = mark_at(marks, place); shown > 0 && !grounds[shown]) kind = shown;
    }
    return kind == 0 ? Cell{} : Cell(0, kind, all_flips);
  });
  start = {std::clamp(start.x, area.left, area.right - 1), std::clamp(start.y, area.top, area.bottom - 1)};
  Mask region = flood_region(kinds, area, start, stagger);
  if (!corners) return region;
  // The corners past the last cells follow the nearest that a cell names.
  const auto extend = [&](const CellRect& line, CellPoint outwards) {
    for (int by = 1; by <= reach; ++by) overlay(region, cropped(region, line, {outwards.x * by, outwards.y * by}));
  };
  extend({area.left, area.top, area.left + 1, area.bottom}, {-1, 0});
  extend({area.right - 1, area.top, area.right, area.bottom}, {1, 0});
  extend({area.left - reach, area.top, area.right + reach, area.top + 1}, {0, -1});
  extend({area.left - reach, area.bottom - 1, area.right + reach, area.bottom}, {0, 1});
  return region;
}

}  // namespace tilewright
