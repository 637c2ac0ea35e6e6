#include "core/edit/stamp_turns.hpp"

namespace tilewright {
namespace {

Stamp turned_squarely(const Stamp& stamp, Turn turn) {
  constexpr std::array changes{flipped_horizontally, flipped_vertically, rotated_right, rotated_left};
  return changes[static_cast<int>(turn)](stamp);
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

Flips turned_flips(Flips flips, Turn turn, const Map& map) {
  if (map.geometry.orientation == Orientation::hexagonal) return hexagon_flips(flips, turn);
  if ((turn == Turn::right || turn == Turn::left) && map.tile.width != map.tile.height) return flips;
  Stamp one{.size = {1, 1}};
  one.cells.set({}, Cell(0, 0, flips));
  return turned_squarely(one, turn).cells.at({}).flips();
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

Stamp turned(const Stamp& stamp, Turn turn, const Map& map) {
  const Stagger stagger = Stagger(map.geometry).starting(stamp.shifted);
  if (!stagger.active() && map.geometry.orientation != Orientation::isometric) return turned_squarely(stamp, turn);
  const auto place = [&](CellPoint at) {
    if (stagger.active())
      return stagger.stepped({}, turned_step(stagger.to_half(at) - stagger.to_half({}), turn, stagger));
    const HalfPoint step = turned_step({at.x - at.y, at.x + at.y}, turn, stagger);
    return CellPoint{(step.x + step.y) / 2, (step.y - step.x) / 2};
  };
  std::array<Flips, all_flips + 1> flips{};
  for (Flips before = 0; before <= all_flips; ++before) flips[before] = turned_flips(before, turn, map);
  Grid<Cell> cells;
  for_each_value(stamp.cells,
                 [&](CellPoint at, Cell cell) { cells.set(place(at), cell.with_flips(flips[cell.flips()])); });
  const CellRect area = used_area(cells);
  return {area.size(), stamp.tilesets, cropped(cells, area, -area.origin()), stagger.shifted(area.origin())};
}

}  // namespace tilewright
