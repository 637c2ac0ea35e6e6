#pragma once

#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/render/compositor.hpp"

namespace tilewright {

inline constexpr int page_side = 256;
// Each page also holds the pixels just around it, so that smooth scaling leaves no seam between pages.
inline constexpr int page_gutter = 1;
inline constexpr int page_texture_side = page_side + 2 * page_gutter;

struct PlacedPage {
  int slot;
  WorldRect world;
  Rect<PixelSpace, double> texture;  // The part of the slot's pixels to show there.
};

struct PageView {
  std::vector<PlacedPage> pages;     // They do not overlap.
  bool complete = true;              // Every page shown is up to date and at the right scale.
  bool idle = true;                  // The border around the view is ready too, so nothing is left to do.
  std::int64_t next_change = never;  // When an animation in view next moves, on the options' clock.
};

// Keeps composited squares of one map at power-of-two scales, so that a frame's cost follows the screen and not the
// map. It decides what to draw; the pixels go to numbered slots that the caller owns.
class PageCache {
 public:
  using Upload = std::function<void(int slot, PixelPoint at, const Image& pixels)>;

  PageCache(ImageStore& images, Upload upload, int capacity = 600);

  // Draws one piece that the view lacks, and more while `has_time()`. Other scales stand in for those still missing.
  PageView update(const Project& project, MapId map, const WorldRect& visible, double zoom,
                  const std::function<bool()>& has_time, const DrawOptions& options = {});

  int page_count() const { return static_cast<int>(pages_.size()); }

 private:
  struct Key {
    int level;
    int y;
    int x;
    auto operator<=>(const Key&) const = default;
  };
  struct Page {
    int slot = 0;
    PixelRect stale;  // In pixels of its level.
    std::uint64_t last_used = 0;
    std::vector<Motion> motions;
    bool blank = true;  // Part of it has never been drawn.
  };

  static PixelRect pixels_of(Key key);
  static std::vector<Key> keys_touching(const PixelRect& pixels, int level);

  void notice_changes(const Project& project, MapId map, const DrawOptions& options);
  // `margin` is in pixels of each page's level.
  void invalidate(const std::vector<WorldBox>& areas, int margin);
  void drop_all();
  int take_slot();
  // All that is stale, or one band of it where a whole page would take too much of a frame. Returns whether it is done.
  bool draw(Key key);
  void animate(Key key, const PixelRect& screen);
  void redraw(Key key, const PixelRect& area);
  bool place(Key source, Key target, PageView& view);
  void place_stand_in(Key key, PageView& view);

  ImageStore& images_;
  Compositor compositor_;
  Upload upload_;
  int capacity_;  // Passed only where one view needs more.
  std::map<Key, Page> pages_;
  std::vector<int> free_slots_;
  std::uint64_t frame_ = 0;
  // What the pages show. Holding the project keeps its chunks alive, so comparing with it is safe.
  Project project_;
  MapId map_{};
  DrawOptions options_;
  int images_version_ = 0;
};

}  // namespace tilewright
