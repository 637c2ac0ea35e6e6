#include "core/space/outlines.hpp"

#include "core/space/regions.hpp"

namespace tilewright {
namespace {

Segment in_world(const Edge& edge, const Projection& projection) {
  const auto corner = [&](CellPoint at) { return projection.to_world(GridPoint{1.0 * at.x, 1.0 * at.y}); };
  return {corner(edge.from), corner(edge.to)};
}

// The sides of a staggered grid's cells, which all have one shape.
class Sides {
 public:
  explicit Sides(const Projection& projection)
      : projection_(projection), steps_(projection.stagger().side_steps()), corners_(projection.outline({})) {
    for (WorldPoint& corner : corners_) corner = corner - projection.centre({});
  }

  // Adds the cell's sides for which `wanted(neighbour)` holds.
  template <class Wanted>
  void add(std::vector<Segment>& segments, CellPoint cell, Wanted wanted) const {
    for (std::size_t side = 0; side < steps_.size(); ++side) {
      if (!wanted(projection_.stagger().stepped(cell, steps_[side]))) continue;
      const WorldPoint centre = projection_.centre(cell);
      segments.push_back({centre + corners_[side], centre + corners_[(side + 1) % corners_.size()]});
    }
  }

 private:
  const Projection& projection_;
  std::vector<HalfPoint> steps_;
  std::vector<WorldPoint> corners_;
};

bool is_surrounded(const Mask& mask, CellPoint origin, const Chunk<std::uint8_t>* full) {
  bool surrounded = true;
  for_each_chunk_origin(chunk_rect(origin).grown(1), [&](CellPoint near) {
    const Chunk<std::uint8_t>* chunk = mask.chunk(near);
    surrounded = surrounded && chunk && (chunk == full || chunk->holds_only(1));
  });
  return surrounded;
}

// A cell for each block of 2 x 2, which is set if any of the four is.
Mask halved(const Mask& mask) {
  constexpr int half = chunk_side / 2;
  Mask result;
  mask.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& chunk) {
    const CellPoint corner{origin.x / 2, origin.y / 2};
    result.edit_chunk(corner, [&](Chunk<std::uint8_t>& into) {
      for (int y = 0; y < half; ++y) {
        const std::uint8_t* from = &(*chunk)[{0, 2 * y}];
        std::uint8_t* to = &into[corner + CellPoint{0, y}];
        for (std::ptrdiff_t x = 0; x < half; ++x)
          to[x] = from[2 * x] | from[2 * x + 1] | from[2 * x + chunk_side] | from[2 * x + chunk_side + 1];
      }
    });
  });
  return result;
}

// Roughly how many sides its outline has.
std::int64_t roughness(const Mask& mask) {
  std::int64_t changes = 0;
  mask.for_each_chunk([&](CellPoint, const Shared<Chunk<std::uint8_t>>& chunk) {
    int own = 0;
    for (std::size_t i = chunk_side; i < chunk->cells.size(); ++i)
      own += (chunk->cells[i] ^ chunk->cells[i - 1]) + (chunk->cells[i] ^ chunk->cells[i - chunk_side]);
    changes += own;
  });
  return changes;
}

}  // namespace

std::vector<Segment> outline_of(const Mask& mask, const Projection& projection) {
  std::vector<Segment> segments;
  if (!projection.stagger().active()) {
    for (const Edge& edge : outline_of(mask)) segments.push_back(in_world(edge, projection));
    return segments;
  }
  const Sides sides(projection);
  GridCursor cursor(mask);
  mask.for_each_chunk([&](CellPoint origin, const Shared<Chunk<std::uint8_t>>& chunk) {
    const bool full = chunk->holds_only(1);
    if (full && is_surrounded(mask, origin, chunk.get())) return;
    const CellRect skipped = full ? chunk_rect(origin).grown(-1) : CellRect{};
    for (int i = 0; i < chunk_side * chunk_side; ++i) {
      const CellPoint cell = origin + CellPoint{i % chunk_side, i / chunk_side};
      if (!(*chunk)[cell] || skipped.contains(cell)) continue;
      sides.add(segments, cell, [&](CellPoint neighbour) { return !cursor.at(neighbour); });
    }
  });
  return segments;
}

std::vector<Segment> outline_of(const CellRect& cells, const Projection& projection) {
  if (projection.stagger().active()) return outline_of(mask_of(cells), projection);
  const auto [left, top, right, bottom] = cells;
  return {in_world({{left, top}, {right, top}}, projection), in_world({{right, top}, {right, bottom}}, projection),
          in_world({{left, bottom}, {right, bottom}}, projection), in_world({{left, top}, {left, bottom}}, projection)};
}

std::vector<Segment> outline_in_view(const Mask& mask, const Projection& projection, const CellRect& view, int block) {
  // A slanted line costs a software driver about four times as much.
  const std::int64_t most_sides = projection.orthogonal() ? 20'000 : 5'000;
  Mask seen = cropped(mask, view);
  int side = 1;
  for (; side < block || roughness(seen) > most_sides; side *= 2) seen = halved(seen);
  if (side == 1) return outline_of(seen, projection);
  std::vector<Segment> segments;
  for (const Edge& edge : outline_of(seen)) {
    const Edge whole{{edge.from.x * side, edge.from.y * side}, {edge.to.x * side, edge.to.y * side}};
    const auto corner = [&](CellPoint cell) { return to_rect(projection.box(cell)).origin(); };
    segments.push_back(projection.stagger().active() ? Segment{corner(whole.from), corner(whole.to)}
                                                     : in_world(whole, projection));
  }
  return segments;
}

std::vector<Segment> grid_lines(const Projection& projection, const CellRect& cells, const WorldBox& view) {
  std::vector<Segment> lines;
  const CellRect near = intersection(cells, projection.cells_touching(view));
  if (near.empty()) return lines;
  if (!projection.stagger().active()) {
    for (int x = near.left; x <= near.right; ++x)
      lines.push_back(in_world({{x, near.top}, {x, near.bottom}}, projection));
    for (int y = near.top; y <= near.bottom; ++y)
      lines.push_back(in_world({{near.left, y}, {near.right, y}}, projection));
    return lines;
  }
  const Sides sides(projection);
  for (int y = near.top; y < near.bottom; ++y) {
    for (int x = near.left; x < near.right; ++x) {
      sides.add(lines, {x, y}, [&](CellPoint other) {
        return !near.contains(other) || std::pair(other.y, other.x) > std::pair(y, x);
      });
    }
  }
  return lines;
}

}  // namespace tilewright
