#include "core/query/sheet_guess.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/limits.hpp"

namespace tilewright {
namespace {

constexpr int smallest_tile = 6;
constexpr int largest_guess = 512;
constexpr int widest_gap = 10;
constexpr int samples_in_line = 384;
constexpr int clear_difference = 48;  // Summed over the channels. A larger one says no more.

// Evidence is in standard deviations. Every cut starts with some, so that habit decides on a featureless sheet.
constexpr double starting_evidence = 2;
constexpr double misfit_weight = 0.6;
constexpr double oblong_weight = 0.72;
// Isometric and hexagonal tiles are often oblong, up to two to one, and have see-through corners.
constexpr double shaped_oblong_weight = 0.9;

// One axis of a sheet. A line is a column or a row; seam `i` lies between lines `i - 1` and `i`.
struct Profile {
  std::vector<double> seam;    // How much it looks like the edge of a tile; the mean is 0 and the deviation 1.
  std::vector<bool> plain;     // The line is one colour, as spacing is.
  std::vector<bool> repeated;  // The line equals the one before it, as an extruded edge does.
  bool shaped = false;         // The art narrows somewhere, with nothing around it.

  int length() const { return static_cast<int>(plain.size()); }
};

int difference(Pixel a, Pixel b) {
  int sum = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    sum += std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
  }
  return std::min(sum, clear_difference);
}

// Leaves out seam 0, which is the image's own edge.
void standardise(std::vector<double>& seams) {
  const double count = std::max(1.0, static_cast<double>(seams.size()) - 1);
  const double mean = std::accumulate(seams.begin() + 1, seams.end(), 0.0) / count;
  for (double& value : seams) value -= mean;
  seams.front() = 0;
  const double deviation = std::sqrt(std::inner_product(seams.begin(), seams.end(), seams.begin(), 0.0) / count);
  for (double& value : seams) value /= deviation + 1e-6;
}

// Uneven steps, so that the samples cannot fall in step with the tiles.
std::vector<int> sample_places(int breadth) {
  const int step = ceil_div(breadth, samples_in_line);
  std::vector<int> places;
  for (int start = 0; start + step <= breadth; start += step) {
    places.push_back(start + static_cast<int>(scramble(start) % step));
  }
  return places;
}

// For each seam, how much less art runs through it than through the seams near it on both sides, from 0 to 1.
std::vector<double> waists(const std::vector<int>& through) {
  constexpr std::ptrdiff_t reach = 8;
  std::vector<double> found(through.size());
  for (std::ptrdiff_t at = 1; at + 1 < std::ssize(through); ++at) {
    const auto here = through.begin() + at;
    const int wider = std::min(*std::max_element(here - std::min(at, reach), here),
                               *std::max_element(here + 1, here + std::min(std::ssize(through) - at, reach + 1)));
    found[at] = std::max(0, wider - *here) / (wider + 2.0);
  }
  return found;
}

template <class PixelAt>
Profile measure(int length, int breadth, PixelAt pixel_at) {
  const std::vector<int> places = sample_places(breadth);
  Profile profile{std::vector<double>(length), std::vector<bool>(length), std::vector<bool>(length)};
  std::vector<int> through(length);
  std::vector<Pixel> before(places.size());
  std::vector<Pixel> line(places.size());
  for (int at = 0; at < length; ++at) {
    std::ranges::transform(places, line.begin(), [&](int place) { return pixel_at(at, place); });
    int change = 0;
    int drawn = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      change += difference(line[i], before[i]);
      through[at] += std::min(alpha_of(line[i]), alpha_of(before[i])) > 128 ? 1 : 0;
      drawn += alpha_of(line[i] | before[i]) != 0 ? 1 : 0;
    }
    // The share of the art at the seam that does not carry on across it.
    profile.seam[at] = drawn == 0 ? 1 : 1.0 * change / (clear_difference * drawn);
    profile.plain[at] = std::ranges::count(line, line[line.size() / 2]) >= std::ssize(line) * 49 / 50;
    profile.repeated[at] = change == 0;
    std::swap(line, before);
  }
  std::vector<double> waist = waists(through);
  profile.shaped = std::ranges::max(waist) > 0.3;
  standardise(profile.seam);
  standardise(waist);
  for (int at = 0; at < length; ++at) profile.seam[at] += waist[at];
  standardise(profile.seam);
  return profile;
}

// How common tiles of this side are.
double habit(int side) {
  if (side == 16) return 1;
  if (side == 32) return 0.95;
  if (side == 8 || side == 24 || side == 48 || side == 64 || side == 128) return 0.85;
  if (side % 8 == 0) return 0.7;
  return side % 2 == 0 ? 0.62 : 0.52;
}

// The evidence that tiles meet across the `spacing` lines from `start`; nothing if those lines hold art.
std::optional<double> gap_evidence(const Profile& profile, int start, int spacing) {
  if (spacing == 0) return profile.seam[start];
  const int end = start + spacing;
  const int middle = start + spacing / 2;
  bool plain = true;
  bool extruded = spacing % 2 == 0;
  for (int at = start; at < end; ++at) {
    plain = plain && profile.plain[at];
    extruded = extruded && profile.repeated[at < middle ? at : at + 1];
  }
  if (extruded) return profile.seam[middle];
  if (plain) return (profile.seam[start] + profile.seam[end]) / 2;
  return std::nullopt;
}

struct Cut {
  int side = 0;
  double score = 0;
};

// The score is 0 if the cut is impossible.
Cut try_cut(const Profile& profile, int side, int margin, int spacing) {
  const int pitch = side + spacing;
  const int count = (profile.length() - margin + spacing) / pitch;
  if (count < 1) return {};
  for (int at = 0; at < margin; ++at) {
    if (!profile.plain[at] && (spacing != 2 * margin || !profile.repeated[at + 1])) return {};
  }
  std::array<double, 2> sums{};  // Of the even and the odd seams.
  for (int tile = 1; tile < count; ++tile) {
    const std::optional<double> evidence = gap_evidence(profile, margin + tile * pitch - spacing, spacing);
    if (!evidence) return {};
    sums.at(tile % 2) += *evidence;
  }
  const int rest = profile.length() - margin - count * pitch + spacing;
  const bool exact = rest == margin || (margin == 0 && rest == spacing);
  if (!exact && margin > spacing) return {};  // Only a frame on both sides tells such a margin from art.
  // If every other seam shows nothing, the tiles are twice as large.
  const double sum = (sums[0] + sums[1]) * (sums[1] < sums[0] / 10 ? 0.4 : 1);
  const double evidence = starting_evidence + sum / std::pow(std::max(1, count - 1), 0.45);
  return {side, std::max(0.01, evidence) * habit(side) * (exact ? 1 : misfit_weight)};
}

// Keeps the best layout of those that it is shown.
class Contest {
 public:
  explicit Contest(const Image& image)
      : across_(measure(image.width(), image.height(),
                        [&](int x, int y) {
                          return image[{x, y}];
                        })),
        down_(measure(image.height(), image.width(),
                      [&](int y, int x) {
                        return image[{x, y}];
                      })),
        best_{.tile = {std::min(image.width(), limits::tile_side), std::min(image.height(), limits::tile_side)}} {}

  void try_sizes(int margin, int spacing) {
    Cut best_across;
    Cut best_down;
    for (int side = smallest_tile; side <= largest_guess; ++side) {
      const Cut across = try_cut(across_, side, margin, spacing);
      const Cut down = try_cut(down_, side, margin, spacing);
      enter(across, down, margin, spacing);
      if (across.score > best_across.score) best_across = across;
      if (down.score > best_down.score) best_down = down;
    }
    enter(best_across, best_down, margin, spacing);
  }

  const SheetLayout& best() const { return best_; }

 private:
  double shape_weight(int width, int height) const {
    if (width == height) return 1;
    const bool likely = across_.shaped && down_.shaped && std::max(width, height) <= 2 * std::min(width, height);
    return likely ? shaped_oblong_weight : oblong_weight;
  }

  void enter(Cut across, Cut down, int margin, int spacing) {
    if (across.score == 0 || down.score == 0) return;
    // Sprites with room around them can also be read as smaller tiles with gaps: the simpler reading goes first.
    // A margin with no spacing is rare.
    const double weight = shape_weight(across.side, down.side) * (spacing > 0 ? 0.9 : margin > 0 ? 0.8 : 1);
    const double score = (across.score + down.score) * weight;
    if (score <= best_score_) return;
    best_score_ = score;
    best_ = {{across.side, down.side}, margin, spacing};
  }

  Profile across_;
  Profile down_;
  SheetLayout best_;
  double best_score_ = 0;
};

// Art that stands on a diamond ends in a point, so the last row of each tile is nearly clear.
int height_of_blocks(const Image& image, int least) {
  const auto is_clear = [&](int y) {
    return std::count(image.row(y), image.row(y) + image.width(), Pixel{0}) * 4 > std::ptrdiff_t{image.width()} * 3;
  };
  for (int side = std::max(1, least); side <= std::min(largest_guess, image.height() / 2); ++side) {
    bool fits = image.height() % side == 0;
    for (int y = side; y < image.height() && fits; y += side) fits = is_clear(y - 1);
    if (fits) return side;
  }
  return std::min(image.height(), limits::tile_side);
}

}  // namespace

SheetLayout guess_sheet_layout(const Image& image, int diamond_width) {
  if (image.rect().empty()) return {};
  Contest contest(image);
  for (int spacing = 0; spacing <= widest_gap; ++spacing) {
    for (int margin = 0; margin <= widest_gap; ++margin) contest.try_sizes(margin, spacing);
  }
  const SheetLayout best = contest.best();
  if (diamond_width != 2 * best.tile.width || image.width() % diamond_width != 0 || best.spacing > 0) return best;
  // The two faces of a block meet in its middle, where sprites of half the width would have room between them.
  int joined = 0;
  for (int y = 0; y < image.height(); ++y) joined += int{image[{best.tile.width, y}] != 0};
  if (joined * 4 < image.height()) return best;
  return {{diamond_width, height_of_blocks(image, diamond_width / 2)}};
}

}  // namespace tilewright
