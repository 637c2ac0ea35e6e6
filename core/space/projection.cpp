#include "core/space/projection.hpp"

namespace tilewright {
namespace {

// Far enough out to be beyond any map, near enough that a cell's box still fits an `int`.
int whole_steps(double position, int step) { return floor_to_int(std::clamp(position, -6e8, 6e8) / step); }

double cross(WorldPoint a, WorldPoint b) { return a.x * b.y - a.y * b.x; }

template <class Space>
Rect<Space, int> around(std::initializer_list<Point<Space, double>> points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point<Space, double>::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point<Space, double>::y);
  return {floor_to_int(left.x), floor_to_int(top.y), -floor_to_int(-right.x), -floor_to_int(-bottom.y)};
}

GridPoint grid_point(int x, int y) { return {1.0 * x, 1.0 * y}; }

}  // namespace

Projection::Projection(const Map& map)
    : orientation_(map.geometry.orientation),
      stagger_(map.geometry),
      tile_(map.tile),
      column_{1.0 * tile_.width, 0},
      row_{0, 1.0 * tile_.height} {
  const MapGeometry& geometry = map.geometry;
  if (stagger_.active()) {
    const int length = stagger_.hexagonal() ? geometry.hex_side : 0;
    const Size side =
        stagger_.shifts_columns() ? Size{std::min(length, tile_.width), 0} : Size{0, std::min(length, tile_.height)};
    slant_ = {(tile_.width - side.width) / 2, (tile_.height - side.height) / 2};
    pitch_ = {slant_.width + side.width, slant_.height + side.height};
    tile_ = {pitch_.width + slant_.width, pitch_.height + slant_.height};
  } else if (orientation_ == Orientation::isometric) {
    column_ = {tile_.width / 2.0, tile_.height / 2.0};
    row_ = {-column_.x, column_.y};
    origin_.x = (geometry.infinite ? nominal_bounds(geometry) : map.bounds).height() * column_.x;
  } else {
    order_ = geometry.render_order;
    if (orthogonal()) return;
    column_.y = geometry.skew_y;
    row_.x = geometry.skew_x;
  }
}

double Projection::cell_area() const {
  return stagger_.active() ? 2.0 * pitch_.width * pitch_.height : std::abs(cross(column_, row_));
}

WorldBox::Position Projection::box_origin(CellPoint cell) const {
  if (stagger_.active()) {
    const HalfPoint half = stagger_.to_half(cell);
    return {half.x * pitch_.width, half.y * pitch_.height};
  }
  // The box's left side passes through the corner where the next row starts.
  const WorldPoint corner = to_world(grid_point(cell.x, cell.y + 1));
  return {floor_to_int(corner.x), floor_to_int(corner.y - row_.y)};
}

WorldBox Projection::box(const CellRect& cells) const {
  if (orientation_ == Orientation::orthogonal || orientation_ == Orientation::oblique) {
    return around({to_world(grid_point(cells.left, cells.top)), to_world(grid_point(cells.right, cells.top)),
                   to_world(grid_point(cells.left, cells.bottom)), to_world(grid_point(cells.right, cells.bottom))});
  }
  WorldBox all;
  if (cells.empty()) return all;
  // The second row or column may stick out further than the first and the last.
  for (const int y : {cells.top, std::min(cells.top + 1, cells.bottom - 1), cells.bottom - 1}) {
    for (const int x : {cells.left, std::min(cells.left + 1, cells.right - 1), cells.right - 1}) {
      all = enclosing(all, box(CellPoint{x, y}));
    }
  }
  return all;
}

std::vector<WorldPoint> Projection::outline(CellPoint cell) const {
  if (!stagger_.active()) {
    const WorldPoint first = to_world(grid_point(cell.x, cell.y));
    return {first, first + column_, first + column_ + row_, first + row_};
  }
  const auto [left, top, right, bottom] = to_rect(box(cell));
  const WorldRect inner{left + slant_.width, top + slant_.height, right - slant_.width, bottom - slant_.height};
  if (!stagger_.hexagonal()) return {{inner.left, top}, {right, inner.top}, {inner.left, bottom}, {left, inner.top}};
  if (stagger_.shifts_columns()) {
    return {{inner.left, top},     {inner.right, top},   {right, inner.top},
            {inner.right, bottom}, {inner.left, bottom}, {left, inner.top}};
  }
  return {{inner.left, top},    {right, inner.top},   {right, inner.bottom},
          {inner.left, bottom}, {left, inner.bottom}, {left, inner.top}};
}

WorldPoint Projection::centre(CellPoint cell) const {
  return stagger_.active() ? to_rect(box(cell)).centre() : to_world(GridPoint{cell.x + 0.5, cell.y + 0.5});
}

CellPoint Projection::cell_at(WorldPoint point) const {
  if (orthogonal()) return {whole_steps(point.x, tile_.width), whole_steps(point.y, tile_.height)};
  if (stagger_.active()) return staggered_cell_at(point);
  const GridPoint place = to_grid(point);
  return {whole_steps(place.x, 1), whole_steps(place.y, 1)};
}

CellPoint Projection::staggered_cell_at(WorldPoint point) const {
  // Worked out for shifted rows, with the axes swapped for shifted columns.
  const bool swap = stagger_.shifts_columns();
  const auto [along, across] = swap ? WorldPoint{point.y, point.x} : point;
  const auto [half, pitch] = swap ? Size{pitch_.height, pitch_.width} : pitch_;
  const auto in_line = [&](int line, double position, int unit) {
    const int shift = stagger_.shifted({line, line}) ? unit : 0;
    const int place = whole_steps(position - shift, 2 * unit);
    return std::pair(swap ? CellPoint{line, place} : CellPoint{place, line}, (2.0 * place + 1) * unit + shift);
  };
  const int line = whole_steps(across, pitch);
  const auto [cell, middle] = in_line(line, along, half);
  // The corners beside the cell's tip belong to the line before.
  const double depth = across - 1.0 * line * pitch;
  const bool beside_tip = depth * half < std::abs(along - middle) * (swap ? slant_.width : slant_.height);
  return beside_tip ? in_line(line - 1, along, half).first : cell;
}

CellRect Projection::cells_touching(const WorldBox& area) const {
  if (orthogonal()) {
    return {floor_div(area.left, tile_.width), floor_div(area.top, tile_.height), ceil_div(area.right, tile_.width),
            ceil_div(area.bottom, tile_.height)};
  }
  if (stagger_.active())
    return cells_between(cell_at(to_rect(area).origin()), cell_at({1.0 * area.right, 1.0 * area.bottom})).grown(1);
  // A box that touches the area has a corner of its cell within a box's size of it.
  const WorldRect wide{area.left - 1.0 * tile_.width, area.top - 1.0 * tile_.height, area.right + 1.0 * tile_.width,
                       area.bottom + 1.0 * tile_.height};
  return around({to_grid({wide.left, wide.top}), to_grid({wide.right, wide.top}), to_grid({wide.left, wide.bottom}),
                 to_grid({wide.right, wide.bottom})})
      .grown(1);
}

WorldPoint Projection::snapped(WorldPoint point) const {
  const CellPoint cell = cell_at(point);
  std::vector<WorldPoint> places = outline(cell);
  if (stagger_.hexagonal()) places.push_back(centre(cell));
  return std::ranges::min(places, {},
                          [&](WorldPoint place) { return std::hypot(place.x - point.x, place.y - point.y); });
}

WorldPoint Projection::to_world(GridPoint point) const {
  return origin_ + WorldPoint{point.x * column_.x + point.y * row_.x, point.x * column_.y + point.y * row_.y};
}

GridPoint Projection::to_grid(WorldPoint point) const {
  const double area = cross(column_, row_);
  return {cross(point - origin_, row_) / area, cross(column_, point - origin_) / area};
}

Size Projection::object_unit() const {
  return {orientation_ == Orientation::isometric ? tile_.height : tile_.width, tile_.height};
}

WorldPoint Projection::to_world(ObjectPoint point) const {
  if (orthogonal() || stagger_.active()) return {point.x, point.y};
  return to_world(GridPoint{point.x / object_unit().width, point.y / object_unit().height});
}

ObjectPoint Projection::to_object(WorldPoint point) const {
  if (orthogonal() || stagger_.active()) return {point.x, point.y};
  const GridPoint place = to_grid(point);
  return {place.x * object_unit().width, place.y * object_unit().height};
}

std::vector<Projection::Sweep> Projection::sweeps(const CellRect& cells, const WorldBox& area) const {
  std::vector<Sweep> found;
  const CellRect near = intersection(cells, cells_touching(area));
  if (near.empty()) return found;
  if (orientation_ == Orientation::isometric) return diagonal_sweeps(near, area);
  const bool upwards = order_ == RenderOrder::right_up || order_ == RenderOrder::left_up;
  const bool leftwards = order_ == RenderOrder::left_down || order_ == RenderOrder::left_up;
  for (int i = 0; i < near.height(); ++i) {
    const int y = upwards ? near.bottom - 1 - i : near.top + i;
    CellRect row{near.left, y, near.right, y + 1};
    if (orientation_ == Orientation::oblique) row = oblique_row(row, area);
    if (row.empty()) continue;
    if (!stagger_.shifts_columns()) {
      found.push_back({{leftwards ? row.right - 1 : row.left, y}, {leftwards ? -1 : 1, 0}, row.width()});
      continue;
    }
    for (const bool lower : {false, true}) {
      const int first = row.left + (stagger_.shifted(row.origin()) == lower ? 0 : 1);
      found.push_back({{first, y}, {2, 0}, ceil_div(row.right - first, 2)});
    }
  }
  return found;
}

// Each sweep is one level line of diamonds, on which column plus row is the same.
std::vector<Projection::Sweep> Projection::diagonal_sweeps(const CellRect& cells, const WorldBox& area) const {
  const auto steps = [](double pixels, double step) { return floor_to_int(std::clamp(pixels / step, -1e8, 1e8)); };
  const int least_difference = steps(area.left - origin_.x, column_.x) - 1;
  const int most_difference = steps(area.right - origin_.x, column_.x) + 2;
  const int last_sum = std::min(cells.right + cells.bottom - 2, steps(area.bottom, column_.y) + 1);
  std::vector<Sweep> found;
  for (int sum = std::max(cells.left + cells.top, steps(area.top, column_.y) - 2); sum <= last_sum; ++sum) {
    const int first = std::max({cells.left, sum - cells.bottom + 1, ceil_div(sum + least_difference, 2)});
    const int last = std::min({cells.right - 1, sum - cells.top, floor_div(sum + most_difference, 2)});
    if (first <= last) found.push_back({{first, sum - first}, {1, -1}, last - first + 1});
  }
  return found;
}

CellRect Projection::oblique_row(CellRect row, const WorldBox& area) const {
  const WorldRect first = to_rect(box(CellPoint{0, row.top}));
  const auto keep_between = [&](double from, double to, double step) {
    if (step == 0) return;
    row.left = std::max(row.left, floor_to_int(std::min(from / step, to / step)));
    row.right = std::min(row.right, floor_to_int(std::max(from / step, to / step)) + 1);
  };
  keep_between(area.left - first.right, area.right - first.left, column_.x);
  keep_between(area.top - first.bottom, area.bottom - first.top, column_.y);
  return row;
}

}  // namespace tilewright
