#include "core/space/figures.hpp"

#include <vector>

namespace tilewright {
namespace {

struct Run {
  int from = 0;
  int to = 0;  // Outside.
};

Run common(Run a, Run b) { return {std::max(a.from, b.from), std::min(a.to, b.to)}; }

// A convex figure as one run on each line. Lines are rows, or columns where those are the ones that are shifted.
class Runs {
 public:
  Runs(const CellRect& area, const Stagger& stagger)
      : stagger_(stagger), area_(swapped(area)), runs_(area_.height(), {area_.left, area_.right}) {}

  void round_off() {
    // A quarter of a cell less than half, so that small ellipses are not rectangles.
    const double across = area_.width() / 2.0 - 0.25;
    const double down = area_.height() / 2.0 - 0.25;
    for (int line = area_.top; line < area_.bottom; ++line) {
      const double rise = std::abs(line + 0.5 - (area_.top + area_.bottom) / 2.0);
      if (rise < 1) continue;
      const double reach = std::max(0.5, across * std::sqrt(1 - rise * rise / (down * down)));
      const double slide = stagger_.shifted(swapped(CellPoint{0, line})) ? 0.25 : -0.25;
      const double middle = (area_.left + area_.right - 1) / 2.0 - (stagger_.active() ? slide : 0);
      Run& run = runs_[line - area_.top];
      run = common(run, {-floor_to_int(reach - middle), floor_to_int(middle + reach) + 1});
    }
  }

  // Keeps the cells whose neighbours are all inside.
  void erode() {
    const std::vector<HalfPoint> steps = stagger_.side_steps();
    std::vector<Run> inner = runs_;
    for (int line = area_.top; line < area_.bottom; ++line) {
      for (const HalfPoint step : steps) {
        const CellPoint next = swapped(stagger_.stepped(swapped(CellPoint{0, line}), step));
        const Run other = at(next.y);
        inner[line - area_.top] = common(inner[line - area_.top], {other.from - next.x, other.to - next.x});
      }
    }
    runs_ = std::move(inner);
  }

  // What the lines of one band of chunks have in common is filled at once, so that those chunks are shared.
  void fill(Mask& mask, std::uint8_t value, const CellRect& limit) const {
    const auto fill_part = [&](const CellRect& part) { mask.fill(intersection(swapped(part), limit), value); };
    const CellRect lines = intersection(area_, swapped(limit));
    for (int top = lines.top; top < lines.bottom;) {
      const int bottom = std::min(lines.bottom, (top & -chunk_side) + chunk_side);
      Run all = at(top);
      for (int line = top; line < bottom; ++line) all = common(all, at(line));
      fill_part({all.from, top, all.to, bottom});
      for (; top < bottom; ++top) {
        const Run run = at(top);
        fill_part({run.from, top, std::min(run.to, all.from), top + 1});
        fill_part({std::max({run.from, all.from, all.to}), top, run.to, top + 1});
      }
    }
  }

 private:
  CellPoint swapped(CellPoint at) const { return stagger_.shifts_columns() ? CellPoint{at.y, at.x} : at; }
  CellRect swapped(const CellRect& r) const {
    return stagger_.shifts_columns() ? CellRect{r.top, r.left, r.bottom, r.right} : r;
  }
  Run at(int line) const { return line >= area_.top && line < area_.bottom ? runs_[line - area_.top] : Run{}; }

  Stagger stagger_;
  CellRect area_;  // With x along the lines.
  std::vector<Run> runs_;
};

Mask hollowed(Mask mask, Runs runs, int outline, const CellRect& limit) {
  if (outline == 0) return mask;
  for (int i = 0; i < outline; ++i) runs.erode();
  runs.fill(mask, 0, limit);
  return mask;
}

}  // namespace

Mask rectangle_cells(const CellRect& area, int outline, const Stagger& stagger, const CellRect& limit) {
  return hollowed(mask_of(intersection(area, limit)), Runs(area, stagger), outline, limit);
}

Mask ellipse_cells(const CellRect& area, int outline, const Stagger& stagger, const CellRect& limit) {
  Runs runs(area, stagger);
  runs.round_off();
  Mask mask;
  runs.fill(mask, 1, limit);
  return hollowed(std::move(mask), std::move(runs), outline, limit);
}

Mask nib_cells(int size, bool round, const Stagger& stagger) {
  const CellRect area = CellRect::at({-(size - 1) / 2, -(size - 1) / 2}, {size, size});
  Mask straight = round && !stagger.hexagonal() ? ellipse_cells(area, 0, {}, area) : mask_of(area);
  if (!stagger.active()) return straight;
  // Two sides that meet, which among hexagons are 60 degrees apart.
  const HalfPoint first = stagger.side_steps()[1];
  const HalfPoint second = stagger.side_steps()[2];
  Mask nib;
  for_each_value(straight, [&](CellPoint at, std::uint8_t) {
    if (stagger.hexagonal() && std::abs(at.x + at.y - (area.left + area.right - 1)) > size / 2) return;
    nib.set(stagger.stepped({}, {at.x * first.x + at.y * second.x, at.x * first.y + at.y * second.y}), 1);
  });
  return nib;
}

}  // namespace tilewright
