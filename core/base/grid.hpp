#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/progress.hpp"
#include "core/base/shared.hpp"

namespace tilewright {

inline constexpr int chunk_side = 32;

// The first cell of the chunk that holds `cell`.
inline CellPoint chunk_origin(CellPoint cell) { return {cell.x & -chunk_side, cell.y & -chunk_side}; }
inline CellRect chunk_rect(CellPoint origin) { return CellRect::at(origin, {chunk_side, chunk_side}); }

// Calls `visit(origin)` for each chunk position that `area` touches.
template <class Visit>
void for_each_chunk_origin(const CellRect& area, Visit visit) {
  if (area.empty()) return;
  const CellPoint first = chunk_origin(area.origin());
  for (int y = first.y; y < area.bottom; y += chunk_side) {
    for (int x = first.x; x < area.right; x += chunk_side) visit(CellPoint{x, y});
  }
}

template <class T>
struct Chunk {
  static_assert(std::has_unique_object_representations_v<T>, "chunks are compared as bytes");
  static constexpr std::size_t cell_count = std::size_t{chunk_side} * chunk_side;

  std::array<T, cell_count> cells{};

  // These take grid coordinates and use only their place within a chunk.
  static int offset(CellPoint cell) { return (cell.y & (chunk_side - 1)) * chunk_side + (cell.x & (chunk_side - 1)); }
  T& operator[](CellPoint cell) { return cells[offset(cell)]; }
  const T& operator[](CellPoint cell) const { return cells[offset(cell)]; }

  bool holds_only(T value) const {
    return cells[0] == value && std::memcmp(cells.data(), cells.data() + 1, sizeof cells - sizeof(T)) == 0;
  }
  bool operator==(const Chunk& other) const { return std::memcmp(cells.data(), other.cells.data(), sizeof cells) == 0; }

  static Shared<Chunk> filled_with(T value) {
    Shared<Chunk> chunk;
    if (value != T{}) chunk.edit().cells.fill(value);
    return chunk;
  }
};

// An endless, sparse plane of values, cheap to copy. `T{}` is the empty value; no stored chunk or page is wholly empty.
template <class T>
class Grid {
 public:
  bool empty() const { return pages().empty(); }

  std::int64_t chunk_count() const {
    std::int64_t count = 0;
    for (const Entry& entry : pages()) count += entry.page->used;
    return count;
  }

  // Null where the chunk that holds `cell` is empty.
  const Chunk<T>* chunk(CellPoint cell) const { return shared_chunk(cell).get(); }

  const Shared<Chunk<T>>& shared_chunk(CellPoint cell) const {
    const Page* page = find_page(page_origin(cell));
    return (page ? *page : no_page).chunks[slot(cell)];
  }

  T at(CellPoint cell) const {
    const Chunk<T>* found = chunk(cell);
    return found ? (*found)[cell] : T{};
  }

  // Calls `visit(x, values)` from left to right for the parts of row `y` that lie in stored chunks.
  template <class Visit>
  void for_each_run(int y, int left, int right, Visit visit) const {
    for (int x = left; x < right;) {
      const CellPoint origin = page_origin({x, y});
      const int page_end = std::min(right, origin.x + page_side);
      const Page* page = find_page(origin);
      while (page && x < page_end) {
        const int end = std::min(page_end, (x & -chunk_side) + chunk_side);
        if (const auto& found = page->chunks[slot({x, y})]) visit(x, std::span<const T>(&(*found)[{x, y}], end - x));
        x = end;
      }
      x = page_end;
    }
  }

  void read_row(CellPoint start, std::span<T> row) const {
    std::fill(row.begin(), row.end(), T{});
    for_each_run(start.y, start.x, start.x + static_cast<int>(row.size()), [&](int x, std::span<const T> run) {
      std::copy(run.begin(), run.end(), row.begin() + (x - start.x));
    });
  }

  // Calls `visit(origin, shared_chunk)` for each stored chunk, page by page.
  template <class Visit>
  void for_each_chunk(Visit visit) const {
    for (const Entry& entry : pages()) {
      for (int i = 0; i < chunks_in_page; ++i) {
        if (entry.page->chunks[i]) visit(slot_origin(entry.origin, i), entry.page->chunks[i]);
      }
    }
  }

  // Calls `visit(origin, our_shared_chunk, their_chunk)` where both grids have one. Pages that one lacks are skipped.
  template <class U, class Visit>
  void for_each_common_chunk(const Grid<U>& other, Visit visit) const {
    for (const Entry& entry : pages()) {
      const auto* theirs = other.find_page(entry.origin);
      for (int i = 0; i < chunks_in_page && theirs; ++i) {
        if (entry.page->chunks[i] && theirs->chunks[i])
          visit(slot_origin(entry.origin, i), entry.page->chunks[i], *theirs->chunks[i]);
      }
    }
  }

  // Calls `visit(origin, ours, theirs)` for each chunk that the two grids do not share; a missing one is null.
  template <class Visit>
  void for_each_unshared_chunk(const Grid& other, Visit visit) const {
    if (pages_.shares(other.pages_)) return;
    const auto compare = [&](CellPoint origin, const Page& ours, const Page& theirs) {
      for (int i = 0; i < chunks_in_page && &ours != &theirs; ++i) {
        if (!ours.chunks[i].shares(theirs.chunks[i])) {
          visit(slot_origin(origin, i), ours.chunks[i].get(), theirs.chunks[i].get());
        }
      }
    };
    for (const Entry& entry : pages()) {
      const Page* theirs = other.find_page(entry.origin);
      compare(entry.origin, *entry.page, theirs ? *theirs : no_page);
    }
    for (const Entry& entry : other.pages()) {
      if (!find_page(entry.origin)) compare(entry.origin, no_page, *entry.page);
    }
  }

  // Replaces the chunk that holds `cell`. The chunk may be null or all empty.
  void put_chunk(CellPoint cell, Shared<Chunk<T>> chunk) {
    ChunkMeter::step();
    if (chunk.shares(shared_chunk(cell))) return;
    edit_slot(cell, [&](Shared<Chunk<T>>& stored) { stored = std::move(chunk); });
  }

  template <class Edit>
  void edit_chunk(CellPoint cell, Edit edit) {
    ChunkMeter::step();
    edit_slot(cell, [&](Shared<Chunk<T>>& stored) { edit(stored.edit()); });
  }

  void set(CellPoint cell, T value) {
    if (at(cell) != value) edit_chunk(cell, [&](Chunk<T>& chunk) { chunk[cell] = value; });
  }

  // Chunks that lie wholly inside `area` become one shared chunk.
  void fill(const CellRect& area, T value) {
    Shared<Chunk<T>> whole;
    for_each_chunk_origin(area, [&](CellPoint origin) {
      const CellRect part = intersection(area, chunk_rect(origin));
      if (part == chunk_rect(origin)) {
        if (!whole) whole = Chunk<T>::filled_with(value);
        put_chunk(origin, whole);
      } else if (value != T{} || chunk(origin)) {
        edit_chunk(origin, [&](Chunk<T>& chunk) {
          for (int y = part.top; y < part.bottom; ++y) std::fill_n(&chunk[{part.left, y}], part.width(), value);
        });
      }
    });
  }

  // The memory that this grid holds and `other` does not. A chunk repeated side by side counts once.
  std::size_t bytes_beyond(const Grid& other) const {
    if (pages_.shares(other.pages_)) return 0;
    std::size_t bytes = pages().size() * sizeof(Entry);
    for (const Entry& entry : pages()) {
      if (other.find_page(entry.origin) != entry.page.get()) bytes += sizeof(Page);
    }
    const Chunk<T>* last = nullptr;
    for_each_unshared_chunk(other, [&](CellPoint, const Chunk<T>* ours, const Chunk<T>*) {
      if (ours && std::exchange(last, ours) != ours) bytes += sizeof(Chunk<T>);
    });
    return bytes;
  }

  bool operator==(const Grid& other) const { return pages_.shares(other.pages_) || pages() == other.pages(); }

 private:
  template <class U>
  friend class Grid;

  static constexpr int chunks_across = 16;
  static constexpr int chunks_in_page = chunks_across * chunks_across;
  static constexpr int page_side = chunks_across * chunk_side;

  struct Page {
    std::array<Shared<Chunk<T>>, chunks_in_page> chunks;
    int used = 0;
    bool operator==(const Page&) const = default;
  };
  struct Entry {
    CellPoint origin;
    Shared<Page> page;
    bool operator==(const Entry&) const = default;
  };

  static CellPoint page_origin(CellPoint cell) { return {cell.x & -page_side, cell.y & -page_side}; }
  static int slot(CellPoint cell) {
    return (cell.y & (page_side - 1)) / chunk_side * chunks_across + (cell.x & (page_side - 1)) / chunk_side;
  }
  static CellPoint slot_origin(CellPoint page, int slot) {
    return page + CellPoint{slot % chunks_across * chunk_side, slot / chunks_across * chunk_side};
  }
  static bool comes_before(const Entry& entry, CellPoint origin) {
    return entry.origin.y != origin.y ? entry.origin.y < origin.y : entry.origin.x < origin.x;
  }

  const std::vector<Entry>& pages() const { return pages_ ? *pages_ : no_pages; }

  const Page* find_page(CellPoint origin) const {
    const auto found = std::lower_bound(pages().begin(), pages().end(), origin, comes_before);
    return found != pages().end() && found->origin == origin ? found->page.get() : nullptr;
  }

  template <class Edit>
  void edit_slot(CellPoint cell, Edit edit) {
    std::vector<Entry>& entries = pages_.edit();
    const CellPoint origin = page_origin(cell);
    auto entry = std::lower_bound(entries.begin(), entries.end(), origin, comes_before);
    if (entry == entries.end() || entry->origin != origin) entry = entries.insert(entry, {origin, {}});
    Page& page = entry->page.edit();
    Shared<Chunk<T>>& stored = page.chunks[slot(cell)];
    const bool was_stored = static_cast<bool>(stored);
    edit(stored);
    if (stored && stored->holds_only(T{})) stored = {};
    page.used += (stored ? 1 : 0) - (was_stored ? 1 : 0);
    if (page.used == 0) entries.erase(entry);
  }

  static inline const Page no_page{{}, 0};
  static inline const std::vector<Entry> no_pages;

  Shared<std::vector<Entry>> pages_;  // Sorted by row, then column.
};

}  // namespace tilewright
