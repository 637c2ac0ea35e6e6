// Every concave corner of the shape needs a cut. A chord, which is a straight cut from one concave corner to another,
// serves two at once, so the best cover uses the largest set of chords that do not touch. Only a level chord and an
// upright one can touch, so that set is what a maximum bipartite matching leaves free (König's theorem).

#include "core/query/rectangle_cover.hpp"

#include <limits>
#include <numeric>

namespace tilewright {
namespace {

constexpr int none = -1;

// On grid line `line`, from one corner to another, counted from the corner of the area.
struct Chord {
  int line;
  int from;
  int to;
};

struct Chords {
  std::vector<Chord> level;    // From the top down.
  std::vector<Chord> upright;  // By their upper ends, from the top down.
};

// The cell in column `x` is at `x + 1`, between two empty ones.
using Row = std::vector<std::uint8_t>;

// Calls `visit(y, above, below)` for each level grid line whose two rows differ. No other line has a corner.
template <class Visit>
void for_each_edge_line(const Mask& mask, const CellRect& area, Visit visit) {
  Row above(area.width() + 2);
  Row below = above;
  for (int y = 0; y <= area.height(); ++y) {
    mask.read_row({area.left - 1, area.top + y}, below);
    if (above != below) visit(y, above, below);
    std::swap(above, below);
  }
}

Chords find_chords(const Mask& mask, const CellRect& area, Progress& progress) {
  Chords chords;
  std::vector<int> tops(area.width() + 1, none);  // The corner from which each upright line has run inside the shape.
  for_each_edge_line(mask, area, [&](int y, const Row& above, const Row& below) {
    progress.report(0.3 * y / area.height());
    int left = none;
    for (int x = 0; x < std::ssize(tops); ++x) {
      const int around = above[x] + above[x + 1] + below[x] + below[x + 1];
      if (around == 4) continue;
      const bool concave = around == 3;
      if (concave && left != none) chords.level.push_back({y, left, x});
      if (concave && tops[x] != none) chords.upright.push_back({x, tops[x], y});
      left = concave && above[x + 1] && below[x + 1] ? x : none;
      tops[x] = concave && below[x] && below[x + 1] ? y : none;
    }
  });
  std::ranges::sort(chords.upright, {}, &Chord::from);
  return chords;
}

// Pairs level chords with upright ones that they touch, as many as can be, by Hopcroft and Karp's method.
class Matching {
 public:
  Matching(const Chords& chords, int width, Progress& progress)
      : partner_(chords.upright.size(), none), depth_(chords.level.size()), free_(chords.level.size()) {
    find_touches(chords, width);
    std::iota(free_.begin(), free_.end(), 0);
    for (double rounds = 0; measure_depths(); ++rounds) {
      progress.report(0.3 + 0.5 * rounds / (rounds + 10));
      next_ = starts_;
      std::erase_if(free_, [&](int level) { return augment(level); });
    }
  }

  // Whether the upright chord is in the largest set of chords that do not touch.
  bool is_chosen(std::size_t upright) const {
    return partner_[upright] == none || depth_[partner_[upright]] == unreached;
  }

 private:
  static constexpr int unreached = std::numeric_limits<int>::max();

  // A grid point is on one chord of each kind at most, so there are no more touches than cells.
  void find_touches(const Chords& chords, int width) {
    std::vector<int> latest(width + 1, none);
    int begun = 0;
    starts_.push_back(0);
    for (const Chord& level : chords.level) {
      for (; begun < std::ssize(chords.upright) && chords.upright[begun].from <= level.line; ++begun) {
        latest[chords.upright[begun].line] = begun;
      }
      for (int x = level.from; x <= level.to; ++x) {
        if (latest[x] != none && chords.upright[latest[x]].to >= level.line) touches_.push_back(latest[x]);
      }
      starts_.push_back(static_cast<int>(touches_.size()));
    }
  }

  // Counts the steps from the free level chords along alternating paths. True if one ends at a free upright chord.
  bool measure_depths() {
    std::ranges::fill(depth_, unreached);
    std::vector<int> queue = free_;
    for (const int level : free_) depth_[level] = 0;
    bool found = false;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const int level = queue[i];
      for (int touch = starts_[level]; touch < starts_[level + 1]; ++touch) {
        const int other = partner_[touches_[touch]];
        if (other == none) {
          found = true;
        } else if (depth_[other] == unreached) {
          depth_[other] = depth_[level] + 1;
          queue.push_back(other);
        }
      }
    }
    return found;
  }

  // Paths can be as long as the map is large, so the search keeps its own stack.
  bool augment(int start) {
    path_.assign(1, start);
    while (!path_.empty()) {
      const int level = path_.back();
      if (next_[level] == starts_[level + 1]) {
        path_.pop_back();
        continue;
      }
      const int other = partner_[touches_[next_[level]++]];
      if (other == none) {
        for (const int step : path_) partner_[touches_[next_[step] - 1]] = step;
        return true;
      }
      if (depth_[other] == depth_[level] + 1) path_.push_back(other);
    }
    return false;
  }

  std::vector<int> touches_;  // Upright chords; those of level chord `i` begin at `starts_[i]`.
  std::vector<int> starts_;
  std::vector<int> partner_;  // Of each upright chord.
  std::vector<int> depth_;
  std::vector<int> free_;
  std::vector<int> next_;  // Each level chord's first touch that this round has not tried.
  std::vector<int> path_;
};

// Splits each row at the upright cuts and joins equal pieces downwards, which makes all the level cuts.
std::vector<CellRect> cut(const Mask& mask, const CellRect& area, const std::vector<Chord>& cuts, Progress& progress) {
  std::vector<CellRect> rectangles;
  std::vector<int> cut_until(area.width() + 1, 0);
  std::vector<int> growing;  // The rectangles that reach the line, from left to right.
  std::vector<int> grown;
  auto next_cut = cuts.begin();
  for_each_edge_line(mask, area, [&](int y, const Row&, const Row& below) {
    progress.report(0.8 + 0.2 * y / area.height());
    for (; next_cut != cuts.end() && next_cut->from == y; ++next_cut) cut_until[next_cut->line] = next_cut->to;
    for (const int index : growing) rectangles[index].bottom = y;
    auto above = growing.begin();
    grown.clear();
    for (int x = 0; x < area.width();) {
      const int left = x++;
      if (!below[left + 1]) continue;
      while (below[x + 1] && cut_until[x] <= y) ++x;
      while (above != growing.end() && rectangles[*above].left < left) ++above;
      const bool continues = above != growing.end() && rectangles[*above].left == left && rectangles[*above].right == x;
      grown.push_back(continues ? *above : static_cast<int>(rectangles.size()));
      if (!continues) rectangles.push_back({left, y, x, y});
    }
    std::swap(growing, grown);
  });
  for (CellRect& rectangle : rectangles) rectangle = rectangle.moved(area.origin());
  return rectangles;
}

}  // namespace

std::vector<CellRect> fewest_rectangles(const Mask& mask, Progress& progress) {
  const CellRect area = used_area(mask);
  const Chords chords = find_chords(mask, area, progress);
  const Matching matching(chords, area.width(), progress);
  std::vector<Chord> cuts;
  for (std::size_t i = 0; i < chords.upright.size(); ++i) {
    if (matching.is_chosen(i)) cuts.push_back(chords.upright[i]);
  }
  return cut(mask, area, cuts, progress);
}

}  // namespace tilewright
