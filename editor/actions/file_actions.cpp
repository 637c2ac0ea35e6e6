#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/project_files.hpp"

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
      {"file.new",
       "New…",
       icon::new_file,
       {"Ctrl+N"},
       [](Workspace& w) { after_unsaved_work(w, [&w] { w.ask(NewProjectRequest{}); }); }},
      {"file.open", "Open…", icon::folder, {"Ctrl+O"}, choose_file_to_open},
      {"file.save", "Save", icon::save, {"Ctrl+S"}, [](Workspace& w) { save(w); }},
      {"file.save_as", "Save as…", nullptr, {"Ctrl+Shift+S"}, [](Workspace& w) { save_as(w); }},
      {"file.rle",
       "Compress with RLE",
       nullptr,
       {},
       toggle_rle,
       has_layer,
       rle_is_on,
       "The project file holds each layer as count,value pairs in place of rows."},
      {"file.export", "Export…", icon::export_file, {"Ctrl+Shift+E"}, [](Workspace& w) { w.ask(ExportRequest{}); }},
      {"file.export_again",
       "Export again",
       nullptr,
       {"Ctrl+E"},
       export_again,
       {},
       {},
       "Writes the exports that the project remembers. With none, it asks for one."},
      {"file.preview",
       "Preview in browser",
       icon::web,
       {"F5"},
       preview_in_browser,
       {},
       {},
       "Opens the map as a web page that you can build a game on."},
      {"file.quit",
       "Quit",
       nullptr,
       {"Ctrl+Q"},
       [](Workspace& w) { after_unsaved_work(w, [&w] { w.quitting = true; }); }},
  };
}

}  // namespace tilewright
