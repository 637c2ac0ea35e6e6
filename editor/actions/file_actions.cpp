#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/picture_import.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"

namespace tilewright {
namespace {

bool rle_is_on(const Workspace& w) { return uses_rle(w.document.project()); }

void toggle_rle(Workspace& w) {
  w.edit("Compression", [](Snapshot& s) { set_rle(s.project, !uses_rle(s.project)); });
}

void export_again(Workspace& w) {
  if (w.document.project().exports.empty()) return w.ask(ExportRequest{});
  export_targets(w, w.document.project().exports);
}

}  // namespace

std::vector<Action> file_actions() {
  return {
      {.id = "file.new",
       .label = "New…",
       .icon = icon::new_file,
       .keys = {"Ctrl+N"},
       .run = [](Workspace& w) { after_unsaved_work(w, [&w] { w.ask(NewProjectRequest{}); }); }},
      {.id = "file.open", .label = "Open…", .icon = icon::folder, .keys = {"Ctrl+O"}, .run = choose_file_to_open},
      {.id = "file.picture",
       .label = "Picture to map…",
       .icon = icon::image,
       .run = choose_picture_for_map,
       .hint = "Cuts a screenshot or mock-up into a sheet without duplicates, and a map that draws it."},
      {.id = "file.save",
       .label = "Save",
       .icon = icon::save,
       .keys = {"Ctrl+S"},
       .run = [](Workspace& w) { save(w); }},
      {.id = "file.save_as", .label = "Save as…", .keys = {"Ctrl+Shift+S"}, .run = [](Workspace& w) { save_as(w); }},
      {.id = "file.rle",
       .label = "Compress with RLE",
       .run = toggle_rle,
       .enabled = has_layer,
       .checked = rle_is_on,
       .hint = "The project file holds each layer as count,value pairs in place of rows."},
      {.id = "file.recover",
       .label = "Recover unsaved work…",
       .run = [](Workspace& w) { offer_lost_work(w, true); },
       .hint = "From an editor that was stopped before it could save."},
      {.id = "file.export",
       .label = "Export…",
       .icon = icon::export_file,
       .keys = {"Ctrl+Shift+E"},
       .run = asking<ExportRequest>},
      {.id = "file.export_again",
       .label = "Export again",
       .keys = {"Ctrl+E"},
       .run = export_again,
       .hint = "Writes the exports that the project remembers. With none, it asks for one."},
      {.id = "file.preview",
       .label = "Preview in browser",
       .icon = icon::web,
       .keys = {"F5"},
       .run = preview_in_browser,
       .hint = "Opens the map as a web page that you can build a game on."},
      {.id = "file.quit",
       .label = "Quit",
       .keys = {"Ctrl+Q"},
       .run = [](Workspace& w) { after_unsaved_work(w, [&w] { w.quitting = true; }); }},
  };
}

}  // namespace tilewright
