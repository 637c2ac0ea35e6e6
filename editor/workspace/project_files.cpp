#include "editor/workspace/project_files.hpp"

#include "core/base/files.hpp"
#include "core/base/image_file.hpp"
#include "core/edit/tiles.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/io.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "core/query/sheet_guess.hpp"
#include "editor/workspace/changed_files.hpp"
#include "editor/workspace/clipboard.hpp"

namespace tilewright {
namespace {

// An image that is a link stays one, so that the project refers to the name that the user chose.
Path image_path(const Path& image) { return real_path(image.parent_path() / ".") / image.filename(); }

std::shared_ptr<const Image> read_afresh(ImageStore& images, const Path& path) {
  images.forget(path);
  const StoredImage stored = images.get(path);
  if (!stored.image) throw Error("{}", stored.problem);
  return stored.image;
}

ImportRequest import_request(RecognisedText source) {
  return {std::make_shared<const std::string>(std::move(source.text)), source.path};
}

std::optional<ImportRequest> arrays_in(const std::string& clipboard) {
  try {
    RecognisedText source = recognise_text(clipboard, {});
    return source.format->bare_arrays ? std::optional(import_request(std::move(source))) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void load(Workspace& workspace, const Path& path) {
  const auto work = [=, &workspace](Context context) -> Jobs::Finish {
    const FileStamp stamp = stamp_of_file(path);
    RecognisedText source = recognise_text(read_file(path), path);
    if (source.format->bare_arrays)
      return [&workspace, request = import_request(std::move(source))] { workspace.ask(request); };
    const ReadResult result = read_recognised(std::exchange(source, {}), {}, context);
    for (const Path& image : images_of(result.project)) {
      context.images.forget(image);
      context.images.get(image);
    }
    Saving saving{result.format, result.project.maps.front()->id,
                  stamps_for(result.project, real_path(path), *result.format), result.project};
    saving.stamps[real_path(path)] = stamp;
    return [=, &workspace] {
      const bool saves_there = result.format->holds_document();
      workspace.show_project(result.project, saves_there ? real_path(path) : Path());
      if (saves_there) workspace.saving = saving;
      workspace.source_name = to_text(path.filename());
      workspace.settings.remember_file(path);
    };
  };
  workspace.start_job("Opening", "The file was not opened", work, true);
}

bool is_tileset_file(const Path& path) { return extension_of(path) == ".tsx" || extension_of(path) == ".tsj"; }

void add_tileset_file(Workspace& workspace, const Path& path) {
  const Project types = workspace.document.committed().project;
  workspace.start_job("Reading the tileset", "The tileset was not added", [=, &workspace](Context context) {
    Project own{.tilesets = {Shared(read_tiled_tileset(real_path(path), types, context.warnings))}};
    if (const Path sheet = own.tilesets.front()->image; !sheet.empty() && context.images.get(sheet).image)
      follow_sheet_size(own, own.tilesets.front()->id, context.images.get(sheet).image->size(), context.warnings);
    const Tileset tileset = *own.tilesets.front();
    return [=, &workspace] {
      const auto& known = workspace.document.project().tilesets;
      const auto same = std::ranges::find(known, tileset.file, [](const auto& one) { return one->file; });
      TilesetId id = same == known.end() ? TilesetId{} : (*same)->id;
      if (id == TilesetId{})
        workspace.document.apply("Add tileset", [&](Snapshot& s) { id = add_tileset(s.project, tileset); });
      workspace.choose_tile({id, 0});
    };
  });
}

}  // namespace

void open_file(Workspace& workspace, const Path& path) {
  if (has_image_extension(path)) return open_sheet(workspace, path);
  if (is_tileset_file(path)) return add_tileset_file(workspace, path);
  after_unsaved_work(workspace, [=, &workspace] { load(workspace, path); });
}

void paste(Workspace& workspace, const std::string& clipboard) {
  if (is_clip(clipboard)) return paste_clip(workspace, clipboard);
  const std::optional<ImportRequest> arrays = arrays_in(clipboard);
  if (!arrays || clipboard.find_first_of("0123456789") == std::string::npos)
    throw Error("There is no array on the clipboard. Copy one from your code first.");
  workspace.ask(*arrays);
}

void choose_file_to_open(Workspace& workspace) {
  workspace.ask(
      FileRequest{.title = "Open",
                  .start = likely_folder(workspace),
                  .lists =
                      [](const Path& path) {
                        return has_image_extension(path) || format_for_extension(path) ||
                               std::set<std::string>{".txt", ".ldtkl", ".tsj", ".tx", ".tj", ".tiled-project"}.contains(
                                   extension_of(path));
                      },
                  .then = [&workspace](const Path& path) { open_file(workspace, path); }});
}

void open_sheet(Workspace& workspace, const Path& image, std::optional<TilesetId> replaces) {
  const Path path = image_path(image);
  std::optional<SheetLayout> known;
  if (const Tileset* old = replaces ? find_tileset(workspace.document.project(), *replaces) : nullptr) {
    if (!old->image.empty()) known = old->layout;
  }
  // Until it has a sheet, a map's cells follow the art.
  const Map& map = workspace.document.map();
  const bool has_diamonds =
      map.geometry.orientation == Orientation::isometric && !workspace.document.project().tilesets.empty();
  const int diamond_width = has_diamonds ? map.tile.width : 0;
  workspace.start_job("Reading the image", "The image was not opened", [=, &workspace](Context context) {
    const std::shared_ptr<const Image> sheet = read_afresh(context.images, path);
    const SheetRequest request{path, sheet, known ? *known : guess_sheet_layout(*sheet, diamond_width), replaces};
    return [=, &workspace] { workspace.ask(request); };
  });
}

void start_project_with(Workspace& workspace, const Tileset& sheet) {
  after_unsaved_work(workspace, [=, &workspace] {
    workspace.show_project(new_project(), {});
    workspace.edit("Add tileset", [&](Snapshot& s) { workspace.palette = add_tileset(s.project, sheet); });
    workspace.choose_tile({workspace.palette, 0});
  });
}

void choose_sheet(Workspace& workspace, std::optional<TilesetId> replaces) {
  const auto adds_file = [=](const Path& path) { return !replaces && is_tileset_file(path); };
  const auto take = [=, &workspace](const Path& path) {
    if (adds_file(path)) return add_tileset_file(workspace, path);
    open_sheet(workspace, path, replaces);
  };
  workspace.ask(FileRequest{.title = "Choose a tile sheet",
                            .start = likely_folder(workspace),
                            .lists = [=](const Path& path) { return has_image_extension(path) || adds_file(path); },
                            .then = take});
}

void locate_tileset_file(Workspace& workspace, TilesetId tileset) {
  const auto take = [=, &workspace](const Path& path) {
    Warnings warnings;
    workspace.edit("Locate tileset",
                   [&](Snapshot& s) { locate_tileset(s.project, tileset, real_path(path), warnings); });
    if (!warnings.empty()) workspace.tell(warnings.front(), Notice::Tone::warning);
  };
  workspace.ask(
      FileRequest{.title = "Locate the tileset",
                  .start = likely_folder(workspace),
                  .lists = [](const Path& path) { return is_tileset_file(path) || extension_of(path) == ".json"; },
                  .then = take});
}

void open_pictures(Workspace& workspace, const std::vector<Path>& images) {
  workspace.start_job("Reading the pictures", "The pictures were not added", [=, &workspace](Context context) {
    std::vector<std::pair<Path, Size>> pictures;
    for (const Path& image : images) {
      context.progress.report(static_cast<double>(pictures.size()) / static_cast<double>(images.size()));
      pictures.emplace_back(image_path(image), read_afresh(context.images, image_path(image))->size());
    }
    return [=, &workspace] {
      const Tileset* shown = workspace.palette_tileset();
      TileRef first{shown && shown->image.empty() && has_art(*shown) ? shown->id : TilesetId{}};
      workspace.document.apply("Add pictures", [&](Snapshot& s) {
        if (first.tileset == TilesetId{})
          first.tileset =
              add_tileset(s.project, {.name = "pictures", .layout = {pictures.front().second}, .columns = 4});
        first.index = find_tileset(s.project, first.tileset)->tile_count;
        add_pictures(edit_tileset(s.project, first.tileset), pictures);
      });
      workspace.choose_tile(first);
    };
  });
}

void open_dropped(Workspace& workspace, const std::vector<Path>& files) {
  if (files.size() > 1 && std::ranges::all_of(files, has_image_extension)) return open_pictures(workspace, files);
  if (!files.empty()) open_file(workspace, *std::ranges::min_element(files, {}, has_image_extension));
}

void choose_picture(Workspace& workspace, std::string title, std::function<void(const Path&, Size)> then) {
  const auto read = [&workspace, then = std::move(then)](const Path& image) {
    workspace.start_job("Reading the image", "The image was not opened", [=](Context context) {
      return [=, size = read_afresh(context.images, image_path(image))->size()] { then(image_path(image), size); };
    });
  };
  workspace.ask(FileRequest{
      .title = std::move(title), .start = likely_folder(workspace), .lists = has_image_extension, .then = read});
}

std::string likely_name(const Workspace& workspace) {
  const Document& document = workspace.document;
  if (!document.path().empty()) return to_text(document.path().stem());
  return document.project().maps.size() > 1 ? "world" : document.map().name;
}

Path likely_folder(const Workspace& workspace) {
  std::vector<Path> files{workspace.document.path()};
  for (const Shared<Tileset>& tileset : workspace.document.project().tilesets) files.push_back(tileset->image);
  std::ranges::copy(workspace.settings.recent_files, std::back_inserter(files));
  for (const Path& file : files) {
    if (std::error_code ignored; std::filesystem::is_directory(file.parent_path(), ignored)) return file.parent_path();
  }
  return folder_of({});
}

}  // namespace tilewright
