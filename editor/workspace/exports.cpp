#include "editor/workspace/exports.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/document/export_targets.hpp"
#include "core/edit/selection.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/array_reader.hpp"
#include "core/formats/arrays/read/array_style.hpp"
#include "core/formats/arrays/read/respelling.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "core/model/tile_numbers.hpp"
#include "editor/platform/system.hpp"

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

std::string listed(const std::vector<Path>& files) {
  return files.size() == 1 ? to_text(files[0].filename()) : counted(std::ssize(files), "file");
}

// Enter must not be the answer that destroys or runs something.
Question question_for(const ExportReport& report, const std::function<void()>& allow) {
  const bool scripts = !report.unasked_scripts.empty();
  const std::vector<Path>& files = scripts ? report.unasked_scripts : report.refused;
  const bool one = files.size() == 1;
  const char* these = one ? "this" : "these";
  const char* them = one ? "it" : "them";
  std::string text =
      scripts
          ? fmt::format("This project has not run {} before. A script reaches no file but its own output:\n", these)
          : fmt::format("This project has not written {} before, and anything in {} now would be lost:\n", these, them);
  for (const Path& file : files) text += "\n" + to_text(file);
  return {fmt::format("Let the export {} {} {}{}?", scripts ? "run" : "write", these, scripts ? "script" : "file",
                      one ? "" : "s"),
          text,
          {{"Don't export", [] {}}, {fmt::format("{} {}", scripts ? "Run" : "Write", them), allow}},
          Question::Tone::warning};
}

// It does not give the warnings that are `known`.
void write(Workspace& workspace, const Project& project, const std::vector<ExportTarget>& targets,
           const std::string& lead, const std::set<std::string>& known, std::function<void()> then) {
  const ExportPermission permission{user_export_records(), workspace.document.path(), workspace.granted_exports};
  workspace.start_job("Exporting", "Nothing was exported", [=, &workspace, then = std::move(then)](Context context) {
    const ExportReport report = write_targets(project, targets, permission, context);
    std::erase_if(context.warnings, [&](const std::string& warning) { return known.contains(warning); });
    return [=, &workspace, warnings = context.warnings] {
      workspace.export_warnings.insert(warnings.begin(), warnings.end());
      if (report.refused.empty() && report.unasked_scripts.empty()) {
        workspace.granted_exports.insert(report.written.begin(), report.written.end());
        workspace.granted_exports.insert(report.unchanged.begin(), report.unchanged.end());
        workspace.tell(lead + (report.written.empty() ? "Already up to date: " + listed(report.unchanged)
                                                      : "Exported " + listed(report.written)));
        if (then) then();
        return;
      }
      const auto allow = [=, &workspace] {
        workspace.granted_exports.insert(report.refused.begin(), report.refused.end());
        for (const Path& script : report.unasked_scripts) workspace.granted_exports.insert(leave_to_run(script));
        write(workspace, project, targets, lead, workspace.export_warnings, then);
      };
      workspace.ask(question_for(report, allow));
    };
  });
}

const Format& writable_format(const std::string& name) {
  const std::span<const Format> formats = all_formats();
  const auto found = std::ranges::find(formats, name, &Format::name);
  return found != formats.end() && found->write ? *found : find_format("js");
}

}  // namespace

const Format& usual_export_format(const Workspace& workspace) {
  return writable_format(workspace.settings.export_format);
}

void use_export_settings(Workspace& workspace, const Format& format, const Options& options) {
  workspace.settings.export_format = format.name;
  if (format.binary || std::ranges::count(format.write_options, &layout_option) == 0) return;
  workspace.settings.array_format = format.name;
  workspace.array_options = {};
  workspace.array_source = {};
  for (const Option* option : {&layout_option, &first_option, &empty_option, &flips_option}) {
    if (const auto value = options.text(*option)) workspace.array_options.set(option->name, *value);
  }
}

void export_targets(Workspace& workspace, const std::vector<ExportTarget>& targets) {
  write(workspace, workspace.document.committed().project, targets, "", {}, {});
}

void export_once(Workspace& workspace, const ExportTarget& target, bool remembers) {
  workspace.last_export = target;
  write(workspace, workspace.document.committed().project, {target}, "", {}, [=, &workspace] {
    // Another project may have been opened meanwhile.
    if (remembers && workspace.last_export)
      workspace.edit("Export target", [&](Snapshot& s) { remember_target(s.project, target); });
  });
}

std::string export_file_name(const Workspace& workspace, const Path& folder, Path name, const Format& format) {
  name.replace_extension(format.extension);
  const Path& own = workspace.document.path();
  return to_text(!own.empty() && real_path(folder / name) == real_path(own) ? named_after(name, format.name) : name);
}

void export_after_save(Workspace& workspace, const Project& saved, std::function<void()> then) {
  std::vector<ExportTarget> targets = saved.exports;
  std::erase_if(targets, [](const ExportTarget& target) { return !target.on_save; });
  if (!targets.empty())
    return write(workspace, saved, targets, fmt::format("Saved {}. ", workspace.file_name()), workspace.export_warnings,
                 std::move(then));
  if (then) then();
}

void preview_in_browser(Workspace& workspace) {
  Project project = workspace.document.committed().project;
  project.maps = {Shared(*find_map(project, workspace.document.active().map))};
  workspace.start_job("Making the page", "There is no preview", [=, &workspace](Context context) {
    const Path page = state_folder() / "preview.html";
    std::filesystem::create_directories(page.parent_path());
    write_project(project, find_format("html"), page, {}, context);
    return [=, &workspace] {
      open_elsewhere(page);
      workspace.tell("Opening the map in your browser");
    };
  });
}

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
