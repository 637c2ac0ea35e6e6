#include "editor/workspace/array_copies.hpp"

#include "core/edit/selection.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/array_reader.hpp"
#include "core/formats/arrays/read/array_style.hpp"
#include "core/formats/arrays/read/respelling.hpp"
#include "core/formats/io.hpp"
#include "core/model/tile_numbers.hpp"
#include "editor/workspace/exports.hpp"

namespace tilewright {
namespace {

// The window system takes the clipboard in one request, and drops the program if that is too large.
constexpr std::size_t most_copied_bytes = 15'000'000;

// Gives text to copy in place of what the format would write, if it can.
using Respell = std::function<std::optional<std::string>(Context)>;

void copy(Workspace& workspace, const Project& project, const Format& format, const Options& options,
          const std::string& what, const Respell& respell = {}) {
  workspace.start_job("Copying", "Nothing was copied", [=, &workspace, &format](Context context) {
    std::string text;
    const auto gather = [&](std::string_view bytes) {
      text += bytes;
      if (text.size() > most_copied_bytes)
        throw Error("This is past the clipboard's limit of 15 MB. Export it to a file.");
    };
    const std::optional<std::string> own = respell ? respell(context) : std::nullopt;
    own ? gather(*own) : stream_project(project, format, gather, options, context);
    return [=, &workspace, is_own = own.has_value(), label = format.label] {
      workspace.to_clipboard = text;
      if (is_own) return workspace.tell("Copied your text, with the numbers as they are now");
      if (!respell) return workspace.tell(fmt::format("Copied {} as {}", what, label));
      workspace.tell(fmt::format("Copied {} as a new declaration, since it does not fit the one that it came in", what),
                     Notice::Tone::warning);
    };
  });
}

bool has_layer(const ArraySource& source, LayerRef layer) {
  return std::ranges::any_of(source.layers, [&](const auto& entry) { return entry.first == layer; });
}

// Nothing unless the active layer came from the source. A pasted text gets the numbers of all its layers.
Respell respelling(const ArraySource& source, const Snapshot& now, const Options& options) {
  if (!source.text || !has_layer(source, now.active) || now.map().bounds != source.map_bounds) return {};
  return [=](Context context) {
    std::optional<std::string> text = *source.text;
    const CellRect area = CellRect::at(source.map_bounds.origin(), source.cells);
    for (const auto& entry : source.layers) {
      const Layer* layer = find_layer(now.project, entry.first);
      if (!source.pasted && entry.first != now.active) continue;
      if (!text || !layer || !layer->tiles()) return std::optional<std::string>();
      const TileLayer& tiles = *layer->tiles();
      if (!tiles.cells.empty() && !area.contains(used_area(tiles.cells))) return std::optional<std::string>();
      const Project part = layer_as_project(now.project, entry.first, mask_of(area));
      text = respelled(*text, project_as_text(part, find_format("js"), options, context), entry.second,
                       static_cast<Value>(numbering_of(tiles, part.numbering).empty), source.pasted);
    }
    return text;
  };
}

}  // namespace

void export_to_clipboard(Workspace& workspace, const Format& format, const Options& options) {
  copy(workspace, workspace.document.committed().project, format, options, "the map");
}

void follow_array_source(Workspace& workspace, const ImportRequest& source, const Map& arrays,
                         const Options& read_with) {
  Options style;
  if (const auto layout = read_with.text(in_layout_option)) style.set(layout_option.name, *layout);
  const ArrayStyle found = style_of_arrays(*source.text);
  if (!style.text(layout_option) && found.flat) style.set(layout_option.name, "flat");
  const Format* language = format_for_extension(source.file);
  if (!language && !found.format.empty()) language = &find_format(found.format);
  if (language && language->name != "project") use_export_settings(workspace, *language, style);
  workspace.array_options = style;
  const Map& map = workspace.document.map();
  workspace.array_source = {source.text, source.file.empty(), arrays.bounds.size(), map.bounds};
  if (const Numbering own = numbering_read(read_with); own != workspace.document.project().numbering)
    workspace.array_source.numbering = own;
  // Each layer takes a pass over the text.
  if (source.text->size() * arrays.layers.size() > most_copied_bytes || !can_be_respelled(*source.text))
    workspace.array_source.text.reset();
  for (auto made = map.layers.rbegin(), read = arrays.layers.rbegin();
       made != map.layers.rend() && read != arrays.layers.rend(); ++made, ++read)
    workspace.array_source.layers.emplace_back(LayerRef{map.id, made->id}, read->name);
}

void copy_as_array(Workspace& workspace) {
  Snapshot now = workspace.document.committed();
  const ArraySource& source = workspace.array_source;
  if (source.numbering && has_layer(source, now.active)) now.project.numbering = *source.numbering;
  const Project part = layer_as_project(now.project, now.active, now.selection);
  const Map& map = *part.maps.front();
  Options options = workspace.array_options;
  options.set("bare", "true");
  const Respell respell = now.selection.empty() ? respelling(source, now, options) : Respell{};
  copy(workspace, part, writable_format(workspace.settings.array_format), options,
       fmt::format("\"{}\" ({} × {})", map.layers.front().name, map.bounds.width(), map.bounds.height()), respell);
}

}  // namespace tilewright
