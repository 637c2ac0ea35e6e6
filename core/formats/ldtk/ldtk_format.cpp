#include "core/formats/ldtk/ldtk_format.hpp"

#include "core/base/limits.hpp"
#include "core/formats/ldtk/ldtk_level.hpp"
#include "core/formats/referred_files.hpp"

namespace tilewright {
namespace {

const std::vector<std::string_view> bulk_keys{"intGridCsv"};
constexpr double gap_between_worlds = 256;  // In pixels.

class ProjectReader {
 public:
  ProjectReader(JsonValue json, const Path& path, Context context)
      : json_(std::move(json)),
        folder_(folder_of(path)),
        context_(context),
        import_(context),
        definitions_(import_, json_["defs"], folder_) {}

  Project read_all() {
    std::vector<JsonValue> worlds = json_.items_of("worlds");
    if (!json_.items_of("levels").empty()) worlds.insert(worlds.begin(), json_);
    for (JsonValue& world : worlds) level_count_ += world.items_of("levels").size();
    if (level_count_ == 0) throw Error("the project has no levels");
    for (JsonValue& world : worlds) read_world(world, worlds.size() > 1);
    return std::move(import_.project());
  }

  Project read_one(const JsonValue& level) {
    import_.add_map(read_level(level));
    return std::move(import_.project());
  }

 private:
  Map read_level(const JsonValue& level) {
    return read_ldtk_level(import_, definitions_, level, folder_,
                           json_.integer_or("defaultGridSize", 16, 1, limits::tile_side));
  }

  Map read_listed_level(JsonValue& level) {
    const Path file = resolve_reference(folder_, level.text_or("externalRelPath", ""));
    if (file.empty() || level.find("layerInstances")) return read_level(level);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
      import_.note(fmt::format("{} is missing, so its level is empty.", to_text(file)));
      return read_level(level);
    }
    return read_part(file, [&](std::string_view text) { return read_level(JsonFile(text, bulk_keys).root()); });
  }

  // A project has one plane, so each world goes below the one before.
  void read_world(JsonValue& world, bool one_of_several) {
    const std::string layout = world.text_or("worldLayout", "Free");
    const bool in_row = layout == "LinearHorizontal";
    const bool in_column = layout == "LinearVertical";
    std::vector<Shared<Map>>& maps = import_.project().maps;
    const std::size_t first = maps.size();
    WorldPoint next;
    WorldRect all;
    for (JsonValue& level : world.items_of("levels")) {
      context_.progress.report(static_cast<double>(maps.size()) / static_cast<double>(level_count_));
      Map map = read_listed_level(level);
      const Size size{level["pxWid"].integer(1, limits::offset), level["pxHei"].integer(1, limits::offset)};
      map.position =
          in_row || in_column ? next : WorldPoint{read_pixels(level["worldX"]), read_pixels(level["worldY"])};
      next = next + (in_row ? WorldPoint{1.0 * size.width, 0} : WorldPoint{0, 1.0 * size.height});
      all = enclosing(all, WorldRect::at(map.position, size));
      if (one_of_several) map.properties.emplace("world", world.text_or("identifier", "World"));
      if (const auto depth = level.find("worldDepth"); depth && depth->whole_number() != 0)
        map.properties.emplace("worldDepth", depth->whole_number());
      import_.add_map(std::move(map));
    }
    const double drop = first == 0 ? 0 : bottom_ + gap_between_worlds - all.top;
    for (std::size_t i = first; i < maps.size(); ++i) maps[i].edit().position.y += drop;
    bottom_ = all.bottom + drop;
  }

  JsonValue json_;
  Path folder_;
  Context context_;
  LevelImport import_;
  LdtkDefinitions definitions_;
  std::size_t level_count_ = 0;
  double bottom_ = 0;  // Of the worlds read so far.
};

bool recognises(std::string_view text) {
  // In LDtk's order of keys or in the alphabet's, one of these comes early, so other large files are not scanned.
  constexpr std::array keys{"jsonVersion", "appBuildId", "pxWid", "layerInstances"};
  return std::ranges::any_of(keys, [&](const char* key) { return has_top_level_key(text.substr(0, 1 << 16), key); });
}

Project read(const ReadRequest& request) {
  const JsonFile file(request.text, bulk_keys);
  if (file.root().find("jsonVersion")) return ProjectReader(file.root(), request.path, request.context).read_all();

  // LDtk keeps level files in a folder that is named after their project.
  const Path owner = folder_of(request.path) += ".ldtk";
  if (std::error_code ignored; !std::filesystem::exists(owner, ignored))
    throw Error("it is one level of an LDtk project, and {} is missing", to_text(owner));
  return read_part(owner, [&](std::string_view text) {
    const JsonFile whole(text, bulk_keys);
    return ProjectReader(whole.root(), owner, request.context).read_one(file.root());
  });
}

}  // namespace

Format ldtk_format() {
  return {.name = "ldtk", .label = "LDtk project", .extension = ".ldtk", .recognises = recognises, .read = read};
}

}  // namespace tilewright
