#include <zstd.h>

#include "core/base/grid_algorithms.hpp"
#include "core/document/journal.hpp"
#include "core/document/journal_blocks.hpp"
#include "core/formats/project/field_reader.hpp"
#include "core/formats/project/project_format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

using namespace journal;

// Takes the next frame off `rest`; nothing where that is torn or damaged.
std::optional<std::string> next_block(std::string_view& rest) {
  constexpr std::size_t largest = std::size_t{1} << 30;
  const std::size_t packed = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
  const auto size = ZSTD_getFrameContentSize(rest.data(), rest.size());
  if (ZSTD_isError(packed) != 0 || size == 0 || size > largest) return std::nullopt;
  std::string block(size, '\0');
  if (ZSTD_decompress(block.data(), block.size(), rest.data(), packed) != size) return std::nullopt;
  rest.remove_prefix(packed);
  return block;
}

struct LayerBulk {
  Grid<Cell> cells;
  Mask by_hand;
  std::vector<Shared<std::string>> pages;
};

// What the blocks so far add up to. Cheap to copy.
struct Replay {
  Shared<std::string> outline;
  std::map<std::pair<MapId, LayerId>, Shared<LayerBulk>> layers;
  std::string state;

  LayerBulk& layer(Cursor& block) {
    const auto key = block.take<LayerRef>();
    return layers[{key.map, key.layer}].edit();
  }
};

template <class T>
void read_chunks(Cursor& block, Grid<T>& grid) {
  if (block.take<std::uint8_t>() != 0) grid = {};
  Shared<Chunk<T>> last;
  while (!block.done()) {
    const auto origin = block.take<CellPoint>();
    const auto kind = block.take<ChunkIs>();
    if (kind == ChunkIs::given) last = Shared(block.take<Chunk<T>>());
    grid.put_chunk(origin, kind == ChunkIs::empty ? Shared<Chunk<T>>{} : last);
  }
}

void read_pages(Cursor& block, std::vector<Shared<std::string>>& pages) {
  const std::vector<Shared<std::string>> before = std::exchange(pages, {});
  while (!block.done()) {
    const int position = block.take<int>();
    pages.push_back(position < 0 ? Shared(std::string(block.take_text())) : before.at(position));
  }
}

void fill_layer(const Project& project, const LayerBulk& bulk, const Path& file, Layer& layer) {
  if (TileLayer* tiles = layer.tiles()) {
    tiles->cells = bulk.cells;
    tiles->by_hand = bulk.by_hand;
    reserve_unknown_tiles(project, *tiles);
  }
  if (!layer.objects()) return;
  for (const Shared<std::string>& page : bulk.pages) {
    const JsonFile json(*page, {});
    JsonValue root = json.root();
    ObjectLayer part;
    FieldReader(project, folder_of(file)).fields(root, part);
    for (const Object& object : part.objects) layer.objects()->objects.push_back(object);
  }
}

Project project_of(const Replay& replay, const Path& file, Context context) {
  Cursor outline(*replay.outline);
  Project project = read_project_file({outline.take_text(), file, {}, context});
  for (Shared<Map>& shared : project.maps) {
    Map& map = shared.edit();
    map.id = outline.take<MapId>();
    for_each_bounds(map, [&](CellRect& bounds) { bounds = outline.take<CellRect>(); });
    for (Layer* layer : all_layers(map)) {
      if (const auto bulk = replay.layers.find({map.id, layer->id}); bulk != replay.layers.end())
        fill_layer(project, *bulk->second, file, *layer);
    }
  }
  return project;
}

JournalState state_of(const Replay& replay, const Replay& base, const Path& file, Context context) {
  JournalState state{project_of(replay, file, context)};
  Cursor rest(replay.state);
  state.active = rest.take<LayerRef>();
  state.unsaved = rest.take<std::uint8_t>() != 0;
  if (rest.take<std::uint8_t>() != 0 && base.outline) state.base = project_of(base, file, context);
  state.file_map = rest.take<MapId>();
  state.name = rest.take_text();
  state.path = to_path(rest.take_text());
  state.format = rest.take_text();
  while (!rest.done()) {
    const Path path = to_path(rest.take_text());
    state.stamps[path] = rest.take<FileStamp>();
  }
  return state;
}

}  // namespace

std::optional<JournalState> read_journal(std::string_view bytes, const Path& file, Context context) {
  if (!bytes.starts_with(heading)) {
    if (!bytes.starts_with(heading.substr(0, heading.size() - 2)) || bytes.size() < heading.size()) return std::nullopt;
    throw Error("{}: it was written by another version of Tilewright", to_text(file));
  }
  Replay whole;
  Replay next;
  Replay base;
  Replay next_base;
  std::string_view rest = bytes.substr(heading.size());
  while (const std::optional<std::string> text = next_block(rest)) {
    context.progress.report(1 - static_cast<double>(rest.size()) / static_cast<double>(bytes.size()));
    Cursor block(*text);
    const auto kind = block.take<Block>();
    if (kind == Block::outline) next.outline = Shared(text->substr(1));
    if (kind == Block::cells) read_chunks(block, next.layer(block).cells);
    if (kind == Block::by_hand) read_chunks(block, next.layer(block).by_hand);
    if (kind == Block::objects) read_pages(block, next.layer(block).pages);
    if (kind == Block::base) next_base = next;
    if (kind != Block::state) continue;
    next.state = text->substr(1);
    whole = next;
    base = next_base;
  }
  if (!whole.outline) return std::nullopt;
  return state_of(whole, base, file, context);
}

}  // namespace tilewright
