#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/model/project.hpp"

// What the journal's writer and reader share. After its heading, a journal is a row of zstd frames with checksums. Each
// holds one block, whose first byte is its kind. Numbers are in the machine's own byte order.
namespace tilewright::journal {

inline constexpr std::string_view heading = "Tilewright recovery 2\n";

enum class Block : std::uint8_t {
  outline,  // The project file of the project without its cells and objects, and then the maps' ids and bounds.
  cells,    // A layer, whether it starts empty, and chunks of it.
  by_hand,  // The same for the cells that rules leave alone.
  objects,  // A layer and its pages: each a position among its last pages, or -1 and a text.
  state,    // The rest of a `JournalState`. It ends an entry.
  base,     // The blocks so far add up to the base, and those that follow lead on from it.
};

enum class ChunkIs : std::uint8_t { empty, as_last, given };

struct Bytes {
  template <class T>
  void put(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    text.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put_text(std::string_view words) {
    put(words.size());
    text += words;
  }

  std::string text;
};

class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }
  template <class T>
  T take() {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes(sizeof value).data(), sizeof value);
    return value;
  }
  std::string_view take_text() { return bytes(take<std::size_t>()); }

 private:
  std::string_view bytes(std::size_t count) {
    if (count > rest_.size()) throw Error("the recovery file is damaged");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  std::string_view rest_;
};

// Calls `visit(bounds)` for the map and for each layer that has a grid of its own.
template <class Visit>
void for_each_bounds(Map& map, Visit visit) {
  visit(map.bounds);
  for (Layer* layer : all_layers(map)) {
    if (TileLayer* tiles = layer->tiles(); tiles && tiles->grid) visit(tiles->grid->bounds);
  }
}

}  // namespace tilewright::journal
