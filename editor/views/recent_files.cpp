#include "editor/views/recent_files.hpp"

#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {

void recent_file_rows(Workspace& workspace, bool (*draw_row)(const Row&)) {
  for (const Path& file : std::vector(workspace.settings.recent_files)) {
    ImGui::PushID(to_text(file).c_str());
    if (draw_row({to_text(file.filename()), icon::file, to_text(file.parent_path().filename())}))
      open_file(workspace, file);
    tooltip(to_text(file));
    ImGui::PopID();
  }
}

}  // namespace tilewright
