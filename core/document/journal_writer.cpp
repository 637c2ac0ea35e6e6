#include <zstd.h>

#include <unordered_map>

#include "core/document/journal.hpp"
#include "core/document/journal_blocks.hpp"
#include "core/formats/project/field_writer.hpp"
#include "core/formats/project/project_format.hpp"

namespace tilewright {
namespace {

using namespace journal;

// The project without its bulk. Its maps are one cell large, so that writing them takes no time.
struct Outline {
  explicit Outline(Project whole) : project(std::move(whole)) {
    for (Shared<Map>& shared : project.maps) {
      Map& map = shared.edit();
      places.put(map.id);
      for_each_bounds(map, [&](CellRect& bounds) { places.put(std::exchange(bounds, {0, 0, 1, 1})); });
      for (Layer* layer : all_layers(map)) {
        if (ObjectLayer* objects = layer->objects()) objects->objects = {};
        if (!layer->tiles()) continue;
        layer->tiles()->cells = {};
        layer->tiles()->by_hand = {};
      }
    }
  }
  bool operator==(const Outline& other) const { return places.text == other.places.text && project == other.project; }

  Project project;
  Bytes places;
};

class EntryWriter {
 public:
  EntryWriter(const Project& project, const Path& file, const std::function<void(std::string_view)>& append)
      : project_(project), file_(file), append_(append) {
    if (!packer_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_compressionLevel, -1);
    ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_checksumFlag, 1);
  }

  void write_changes(const Project* before) {
    if (const Outline outline(project_); !before || outline != Outline(*before)) write_outline(outline);
    // Objects name their tilesets.
    const auto named = [](const Shared<Tileset>& tileset) { return std::tie(tileset->id, tileset->name); };
    const bool same_names = before && std::ranges::equal(before->tilesets, project_.tilesets, {}, named, named);
    for (const Shared<Map>& map : project_.maps) {
      const Map* old_map = before ? find_map(*before, map->id) : nullptr;
      if (old_map == map.get() && same_names) continue;
      for (const Layer* layer : all_layers(*map)) {
        const LayerRef key{map->id, layer->id};
        const Layer* old = old_map ? find_layer(*old_map, layer->id) : nullptr;
        if (const ObjectLayer* objects = layer->objects())
          write_objects(key, objects->objects,
                        old && same_names && old->objects() ? &old->objects()->objects : nullptr);
        if (const TileLayer* tiles = layer->tiles()) {
          const TileLayer* was = old ? old->tiles() : nullptr;
          write_grid(Block::cells, key, tiles->cells, was ? &was->cells : nullptr);
          write_grid(Block::by_hand, key, tiles->by_hand, was ? &was->by_hand : nullptr);
        }
      }
    }
  }

  void mark_as_base() { finish(start(Block::base)); }

  void write_state(const JournalState& state) {
    Bytes block = start(Block::state);
    block.put(state.active);
    block.put(state.unsaved);
    block.put(state.base.has_value());
    block.put(state.file_map);
    for (const std::string& words : {state.name, to_text(state.path), state.format}) block.put_text(words);
    for (const auto& [path, stamp] : state.stamps) {
      block.put_text(to_text(path));
      block.put(stamp);
    }
    finish(block);
  }

 private:
  static Bytes start(Block kind) {
    Bytes block;
    block.put(kind);
    return block;
  }

  void finish(const Bytes& block) {
    packed_.resize(ZSTD_compressBound(block.text.size()));
    const std::size_t size =
        ZSTD_compress2(packer_.get(), packed_.data(), packed_.size(), block.text.data(), block.text.size());
    if (ZSTD_isError(size) != 0) throw Error("{}", ZSTD_getErrorName(size));
    append_({packed_.data(), size});
  }

  void write_outline(const Outline& outline) {
    ImageStore images;
    Progress progress;
    Warnings warnings;
    Bytes block = start(Block::outline);
    block.put_text(text_from([&](Sink& sink) {
      write_project_file(
          {outline.project, file_, {}, {images, progress, warnings}, [&](const Path&) -> Sink& { return sink; }});
    }));
    block.text += outline.places.text;
    finish(block);
  }

  template <class T>
  void write_grid(Block kind, LayerRef key, const Grid<T>& now, const Grid<T>* before) {
    constexpr std::size_t block_size = std::size_t{1} << 20;
    Bytes block = start(kind);
    block.put(key);
    block.put(before == nullptr);
    const std::size_t bare = block.text.size();
    const Chunk<T>* last = nullptr;
    now.for_each_unshared_chunk(before ? *before : Grid<T>{},
                                [&](CellPoint origin, const Chunk<T>* chunk, const Chunk<T>*) {
                                  if (block.text.size() > block_size) {
                                    finish(block);
                                    block.text.resize(bare - sizeof(bool));
                                    block.put(false);
                                    last = nullptr;
                                  }
                                  block.put(origin);
                                  if (!chunk) return block.put(ChunkIs::empty);
                                  if (std::exchange(last, chunk) == chunk) return block.put(ChunkIs::as_last);
                                  block.put(ChunkIs::given);
                                  block.put(*chunk);
                                });
    if (!before || block.text.size() > bare) finish(block);
  }

  void write_objects(LayerRef key, const PagedList<Object>& now, const PagedList<Object>* before) {
    const auto shares = [](const auto& a, const auto& b) { return a.shares(b); };
    if (before && std::ranges::equal(now.pages(), before->pages(), shares)) return;
    std::unordered_map<const void*, int> known;
    for (int i = 0; before && i < std::ssize(before->pages()); ++i) known[before->pages()[i].get()] = i;
    Bytes block = start(Block::objects);
    block.put(key);
    for (const PagedList<Object>::Page& page : now.pages()) {
      const auto same = known.find(page.get());
      block.put(same == known.end() ? -1 : same->second);
      if (same != known.end()) continue;
      ObjectLayer part;
      for (const Object& object : *page) part.objects.push_back(object);
      block.put_text(text_from([&](Sink& sink) {
        JsonWriter json(sink);
        json.begin_object();
        FieldWriter(json, project_, folder_of(file_)).fields(part);
        json.end();
      }));
    }
    finish(block);
  }

  const Project& project_;
  const Path& file_;
  const std::function<void(std::string_view)>& append_;
  std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> packer_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::string packed_;
};

}  // namespace

void write_journal_entry(const JournalState* before, const JournalState& now, const Path& file,
                         const std::function<void(std::string_view)>& append) {
  if (!before) append(heading);
  const Project* reached = before ? &before->project : nullptr;
  if (now.base && (!before || before->base != now.base)) {
    EntryWriter writer(*now.base, file, append);
    writer.write_changes(std::exchange(reached, &*now.base));
    writer.mark_as_base();
  }
  EntryWriter writer(now.project, file, append);
  writer.write_changes(reached);
  writer.write_state(now);
}

}  // namespace tilewright
