#include "core/render/page_cache.hpp"

#include <cmath>

#include "core/render/changes.hpp"
#include "core/render/far_cells.hpp"

namespace tilewright {
namespace {

// Past this many moving parts, a page is quicker drawn in one piece.
constexpr std::size_t most_separate_motions = 24;
constexpr int rows_in_band = page_texture_side / 6;

std::int64_t next_change(const std::vector<Motion>& motions, const PixelRect& screen) {
  std::int64_t next = never;
  for (const Motion& motion : motions) {
    if (!intersection(motion.area, screen).empty()) next = std::min(next, motion.until);
  }
  return next;
}

}  // namespace

PageCache::PageCache(ImageStore& images, Upload upload, int capacity)
    : images_(images), compositor_(images), upload_(std::move(upload)), capacity_(capacity) {}

PixelRect PageCache::pixels_of(Key key) {
  return PixelRect::at({key.x * page_side, key.y * page_side}, {page_side, page_side});
}

std::vector<PageCache::Key> PageCache::keys_touching(const PixelRect& pixels, int level) {
  std::vector<Key> keys;
  if (pixels.empty()) return keys;
  for (int y = floor_div(pixels.top, page_side); y * page_side < pixels.bottom; ++y) {
    for (int x = floor_div(pixels.left, page_side); x * page_side < pixels.right; ++x) keys.push_back({level, y, x});
  }
  return keys;
}

PageView PageCache::update(const Project& project, MapId map, const WorldRect& visible, double zoom,
                           const std::function<bool()>& has_time, const DrawOptions& options) {
  ++frame_;
  notice_changes(project, map, options);
  const Map& shown = *find_map(project, map);
  const int level = level_for_zoom(zoom);
  const PixelRect drawn = pixels_touching(compositor_.reach(project, shown, options), level);
  const PixelRect screen = pixels_touching(box_around(visible), level);
  const auto in_view = [&](Key key) { return !intersection(pixels_of(key), intersection(screen, drawn)).empty(); };
  const auto ready = [&](Key key) {
    const auto found = pages_.find(key);
    return found != pages_.end() && found->second.stale.empty() &&
           next_change(found->second.motions, screen) > options.time.value_or(0);
  };

  // The view before its border; in each, edits first and then outwards from the middle.
  std::vector<Key> keys = keys_touching(intersection(screen.grown(page_side / 2), drawn), level);
  std::ranges::sort(keys, {}, [&](Key key) {
    const PixelPoint offset = pixels_of(key).centre() - screen.centre();
    return std::tuple(!in_view(key), !pages_.contains(key), std::hypot(offset.x, offset.y));
  });
  for (const Key key : keys) {
    if (const auto found = pages_.find(key); found != pages_.end()) found->second.last_used = frame_;
  }
  bool first = true;
  for (const Key key : keys) {
    for (bool done = ready(key); !done && (std::exchange(first, false) || has_time());) {
      done = draw(key);
      if (done) animate(key, screen);
    }
  }

  PageView view;
  for (const Key key : keys) {
    view.idle = view.idle && ready(key);
    if (!in_view(key)) continue;
    view.complete = view.complete && ready(key);
    if (place(key, key, view)) {
      view.next_change = std::min(view.next_change, next_change(pages_.at(key).motions, screen));
    } else {
      place_stand_in(key, view);
    }
  }
  return view;
}

void PageCache::notice_changes(const Project& project, MapId map, const DrawOptions& options) {
  const Project before = std::exchange(project_, project);
  DrawOptions earlier = std::exchange(options_, options);
  if (earlier.time.has_value() != options.time.has_value() || options.time < earlier.time) {
    for (auto& [key, page] : pages_) {
      for (Motion& motion : page.motions) motion.until = 0;
    }
  }
  earlier.time = options.time;
  const int version = images_.version();
  const bool new_images = std::exchange(images_version_, version) != version;
  if (std::exchange(map_, map) != map || !find_map(before, map)) return drop_all();
  if (const auto changes = changed_world(before, project, map, options); changes && !new_images && earlier == options) {
    invalidate(changes->cells, 0);
    return invalidate(changes->objects, mark_reach);
  }
  // Pages that were just on screen stay, out of date, until they are redrawn, so that the canvas does not flash.
  for (auto& [key, page] : pages_) page.stale = pixels_of(key).grown(page_gutter);
  std::erase_if(pages_, [&](const auto& entry) {
    const bool unseen = entry.second.last_used + 1 < frame_;
    if (unseen) free_slots_.push_back(entry.second.slot);
    return unseen;
  });
}

void PageCache::invalidate(const std::vector<WorldBox>& areas, int margin) {
  WorldBox all;
  for (const WorldBox& area : areas) all = enclosing(all, area);
  if (all.empty()) return;
  for (auto& [key, page] : pages_) {
    const PixelRect whole = pixels_of(key).grown(page_gutter);
    const WorldBox covered = world_covered(whole.grown(1 + margin), key.level);
    if (intersection(all, covered).empty()) continue;
    for (auto area = areas.begin(); area != areas.end() && page.stale != whole; ++area) {
      if (intersection(*area, covered).empty()) continue;
      page.stale = enclosing(page.stale, intersection(whole, pixels_touching(*area, key.level).grown(margin)));
    }
  }
}

void PageCache::drop_all() {
  for (const auto& [key, page] : pages_) free_slots_.push_back(page.slot);
  pages_.clear();
}

int PageCache::take_slot() {
  if (!free_slots_.empty()) {
    const int slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
  }
  if (page_count() < capacity_) return page_count();
  const auto oldest = std::ranges::min_element(pages_, {}, [](const auto& entry) { return entry.second.last_used; });
  if (oldest->second.last_used == frame_) return page_count();
  return pages_.extract(oldest).mapped().slot;
}

bool PageCache::draw(Key key) {
  const PixelRect whole = pixels_of(key).grown(page_gutter);
  if (!pages_.contains(key)) pages_.emplace(key, Page{take_slot(), whole, frame_});
  Page& page = pages_.at(key);
  PixelRect part = page.stale;
  // With several cells to a pixel, the time goes to fetching cells that lie far apart.
  if (key.level > 0 && is_far(*find_map(project_, map_), key.level - 1))
    part.bottom = std::min(part.bottom, part.top + rows_in_band);
  page.stale.top = part.bottom;
  if (!part.empty()) redraw(key, part);
  if (!page.stale.empty()) return false;
  page.stale = {};
  page.blank = false;
  return true;
}

void PageCache::animate(Key key, const PixelRect& screen) {
  std::vector<PixelRect> due;
  PixelRect all;
  std::int64_t pixels = 0;
  for (const Motion& motion : pages_.at(key).motions) {
    if (motion.until > options_.time.value_or(0) || intersection(motion.area, screen).empty()) continue;
    due.push_back(motion.area);
    all = enclosing(all, motion.area);
    pixels += motion.area.size().area();
  }
  if (due.size() > most_separate_motions || pixels > all.size().area() / 2) due = {all};
  for (const PixelRect& area : due) redraw(key, area);
}

void PageCache::redraw(Key key, const PixelRect& area) {
  Page& page = pages_.at(key);
  std::erase_if(page.motions, [&](const Motion& motion) { return area.contains(motion.area); });
  upload_(page.slot, area.origin() - pixels_of(key).grown(page_gutter).origin(),
          compositor_.draw(project_, *find_map(project_, map_), key.level, area, options_, &page.motions));
}

// Shows the page `source`, if there is one, over the part of it that `target` covers.
bool PageCache::place(Key source, Key target, PageView& view) {
  const auto found = pages_.find(source);
  if (found == pages_.end() || found->second.blank) return false;
  found->second.last_used = frame_;
  const auto world_of = [](Key key) {
    const double side = std::ldexp(page_side, key.level);
    return WorldRect{key.x * side, key.y * side, (key.x + 1) * side, (key.y + 1) * side};
  };
  const WorldRect world = intersection(world_of(source), world_of(target));
  const WorldRect within = world.moved(-world_of(source).origin());
  const auto texel = [&](double offset) { return page_gutter + std::ldexp(offset, -source.level); };
  view.pages.push_back(
      {found->second.slot, world, {texel(within.left), texel(within.top), texel(within.right), texel(within.bottom)}});
  return true;
}

void PageCache::place_stand_in(Key key, PageView& view) {
  const auto place_finer = [&](int down) {
    bool any = false;
    for (int i = 0; i < 1 << (2 * down) && key.level >= down; ++i) {
      const Key part{key.level - down, (key.y << down) + (i >> down), (key.x << down) + (i & ((1 << down) - 1))};
      any = place(part, key, view) || any;
    }
    return any;
  };
  for (int up = 1; key.level + up <= coarsest_level; ++up) {
    if (place({key.level + up, key.y >> up, key.x >> up}, key, view)) return;
  }
  if (!place_finer(1)) place_finer(2);
}

}  // namespace tilewright
