#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/options_form.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(Workspace& owner) : Dialog(owner, "Export", {460, 0}), format_(&usual_export_format(owner)) {
    if (owner.document.project().maps.size() > 1) options_.set(map_option.name, owner.document.map().name);
  }

 private:
  void draw() override {
    std::vector<const Format*> formats;
    std::vector<std::string> labels;
    for (const Format& format : all_formats()) {
      if (!format.write) continue;
      formats.push_back(&format);
      labels.emplace_back(format.label);
    }
    form_label("Format");
    if (const auto picked =
            drop_down("format", static_cast<int>(std::ranges::find(formats, format_) - formats.begin()), labels))
      format_ = formats[*picked];
    draw_options(format_->write_options, options_, workspace.document.project());
    wrapped_text(format_->leaves_out, colors().text_dim);
    if (!buttons({"Export…"})) return;
    workspace.settings.export_format = format_->name;
    workspace.ask(FileRequest{
        .title = "Export",
        .purpose = FileRequest::Purpose::save,
        .start = likely_folder(workspace) /
                 to_path(workspace.document.map().name + std::string(format_->extension)).filename(),
        .extension = std::string(format_->extension),
        .lists = [extension = format_->extension](const Path& path) { return extension_of(path) == extension; },
        .then = [&owner = workspace, format = format_,
                 options = options_](const Path& path) { export_to_file(owner, *format, options, path); }});
    close();
  }

  const Format* format_;
  Options options_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ExportRequest /*request*/) {
  return std::make_unique<ExportDialog>(workspace);
}

}  // namespace tilewright
