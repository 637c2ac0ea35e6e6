#include "core/edit/stamp_turns.hpp"

#include "core/space/grid_moves.hpp"

namespace tilewright {
namespace {

// A quarter turn swaps x and y, and then mirrors.
Flips square_flips(Flips flips, Turn turn) {
  if (turn == Turn::right || turn == Turn::left) {
    const bool one_axis = ((flips & flip_horizontal) != 0) != ((flips & flip_vertical) != 0);
    flips ^= flip_diagonal | (one_axis ? flip_horizontal | flip_vertical : 0);
  }
  return flips ^ (turn == Turn::mirror_x || turn == Turn::right ? flip_horizontal : flip_vertical);
}

Flips hexagon_flips(Flips flips, Turn turn) {
  int sixths = (flips & turn_60 ? 1 : 0) + (flips & turn_120 ? 2 : 0);
  Flips mirror = flips & (flip_horizontal | flip_vertical);
  if (turn == Turn::right || turn == Turn::left) {
    sixths += turn == Turn::right ? 1 : -1;
  } else {
    sixths = -sixths;
    mirror ^= turn == Turn::mirror_x ? flip_horizontal : flip_vertical;
  }
  // Half a turn is both mirrors.
  if (floor_mod(sixths, 6) >= 3) mirror ^= flip_horizontal | flip_vertical;
  constexpr std::array<Flips, 3> turns{0, turn_60, turn_120};
  return mirror | turns[floor_mod(sixths, 3)];
}

bool has_upright_rows(const Map& map) {
  return !map.geometry.staggers() && map.geometry.orientation != Orientation::isometric;
}

Flips turned_flips(Flips flips, Turn turn, const Map& map) {
  if (map.geometry.orientation == Orientation::hexagonal) return hexagon_flips(flips, turn);
  const bool flattened = !has_upright_rows(map) && map.tile.width != map.tile.height;
  if (flattened && (turn == Turn::right || turn == Turn::left)) return flips;
  return square_flips(flips, turn);
}

// `step` runs along the screen's axes.
HalfPoint turned_step(HalfPoint step, Turn turn, const Stagger& stagger) {
  if (turn == Turn::mirror_x) return {-step.x, step.y};
  if (turn == Turn::mirror_y) return {step.x, -step.y};
  const int sign = turn == Turn::right ? 1 : -1;
  if (!stagger.hexagonal()) return {-sign * step.y, sign * step.x};
  // Among regular hexagons, one axis has units that are the square root of three times the other's.
  const int y_weight = stagger.shifts_columns() ? 1 : 3;
  return {(step.x - sign * y_weight * step.y) / 2, (step.y + sign * (3 / y_weight) * step.x) / 2};
}

}  // namespace

Turning::Turning(const Map& map, Turn turn)
    : turn_(turn), stagger_(map.geometry), isometric_(map.geometry.orientation == Orientation::isometric) {
  for (Flips before = 0; before <= all_flips; ++before) flips_[before] = turned_flips(before, turn, map);
}

Turning::Turning(const Map& map, Turn turn, const Mask& cells) : Turning(map, turn) {
  using HalfRect = Rect<HalfSpace, int>;
  HalfRect before;
  HalfRect after;
  cells.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& inside) {
    // However a full chunk is staggered and turned, its outermost cells are among the two by two at its corners.
    const bool full = inside->holds_only(1);
    const auto next = [&](int i) { return full && i == 1 ? chunk_side - 2 : i + 1; };
    for (int y = 0; y < chunk_side; y = next(y)) {
      for (int x = 0; x < chunk_side; x = next(x)) {
        const CellPoint at = origin + CellPoint{x, y};
        if ((*inside)[at] == 0) continue;
        before = enclosing(before, HalfRect::at(stagger_.to_half(at), {1, 1}));
        after = enclosing(after, HalfRect::at(stagger_.to_half(place(at)), {1, 1}));
      }
    }
  });
  // Both roundings go one way and then the other, so that turning back returns to the start.
  shift_ = before.origin() - after.origin() +
           HalfPoint{(before.width() - after.width()) / 2, (before.height() - after.height()) / 2};
  if (!stagger_.active() || ((shift_.x + shift_.y) & 1) == 0) return;
  if (turn == Turn::mirror_y) {
    shift_.y += before.top & 1 ? -1 : 1;
  } else {
    shift_.x += before.left & 1 ? -1 : 1;
  }
}

CellPoint Turning::place(CellPoint cell) const {
  if (!isometric_)
    return stagger_.stepped({}, turned_step(stagger_.to_half(cell) - stagger_.to_half({}), turn_, stagger_) + shift_);
  const HalfPoint step = turned_step({cell.x - cell.y, cell.x + cell.y}, turn_, stagger_);
  return {(step.x + step.y) / 2 + shift_.x, (step.y - step.x) / 2 + shift_.y};
}

Mask Turning::of(const Mask& mask) const {
  return rearranged(
      mask, [&](CellPoint at) { return place(at); }, std::identity());
}

Grid<Cell> Turning::of(const Grid<Cell>& cells, bool with_art) const {
  return rearranged(
      cells, [&](CellPoint at) { return place(at); }, [&](Cell cell) { return with_art ? of(cell) : cell; });
}

Stamp turned(const Stamp& stamp, Turn turn, const Map& map) {
  const Map own = stamp_as_map({.size = stamp.size, .shifted = stamp.shifted}, map);
  const Turning turning(own, turn);
  const Grid<Cell> cells = turning.of(stamp.cells);
  const CellRect area = has_upright_rows(map)
                            ? cells_between({}, turning.place({stamp.size.width - 1, stamp.size.height - 1}))
                            : used_area(cells);
  const auto framed = [&](const Stamp& old, const Grid<Cell>& now) {
    return Stamp{area.size(), old.tilesets, cropped(now, area, -area.origin()),
                 Stagger(own.geometry).shifted(area.origin())};
  };
  Stamp result = framed(stamp, cells);
  for (const StampLayer& layer : stamp.layers)
    result.layers.push_back(
        {layer.name, layer.values, framed(layer.stamp, turning.of(layer.stamp.cells, !layer.values))});
  return result;
}

}  // namespace tilewright
