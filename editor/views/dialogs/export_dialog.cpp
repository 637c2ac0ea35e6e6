#include "core/base/text.hpp"
#include "core/document/derived.hpp"
#include "core/document/export_targets.hpp"
#include "core/formats/arrays/all_maps.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/preview.hpp"
#include "core/formats/script/script_format.hpp"
#include "core/script/script.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/options_form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/folder_listing.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/script_runs.hpp"

namespace tilewright {
namespace {

// By name, since there are many.
std::vector<const Format*> writable_formats() {
  std::vector<const Format*> formats;
  for (const Format& format : all_formats()) {
    if (format.write) formats.push_back(&format);
  }
  std::ranges::sort(formats, {}, &Format::label);
  return formats;
}

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(Workspace& owner) : Dialog(owner, "Export", {1120, 720}), folder_(likely_folder(owner)) {
    choose(owner.document.project().exports.empty() ? std::nullopt : std::optional(0));
  }

 private:
  // One of the project's targets, or a new export.
  void choose(std::optional<int> saved) {
    const Document& document = workspace.document;
    format_ = &usual_export_format(workspace);
    ExportTarget target;
    if (document.project().maps.size() > 1) target.options[std::string(map_option.name)] = {document.map().name};
    if (saved) target = document.project().exports[*saved];
    if (const auto known = std::ranges::find(formats_, target.format, &Format::name); known != formats_.end())
      format_ = *known;
    saved_ = saved;
    options_ = Options(target.options);
    *path_ = saved ? make_reference(folder_, target.path) : suggested_file();
    *script_ = target.script;
    // A Tiled map has no place for it, so its next save would have to ask.
    remember_ = saved || !workspace.saving.format->losses;
    on_save_ = target.on_save;
  }

  // Named after what it holds.
  std::string suggested_file() const {
    const std::string name = options_.flag(all_maps_option)
                                 ? likely_name(workspace)
                                 : options_.text(map_option).value_or(workspace.document.map().name);
    return to_text(to_path(name + std::string(format_->extension)).filename());
  }

  bool takes_script() const { return std::ranges::count(format_->write_options, &script_option) > 0; }

  ExportTarget target() const {
    ExportTarget made{std::string(format_->name), typed_path(folder_, *path_), options_.values(), on_save_};
    if (takes_script()) made.script = *script_;
    if (!made.path.has_extension()) made.path += format_->extension;
    std::erase_if(made.options, [&](const auto& entry) {
      return std::ranges::count(format_->write_options, entry.first, &Option::name) == 0;
    });
    return made;
  }

  void draw() override {
    draw_targets();
    begin_form("form", {px(350), above_buttons()});
    draw_form();
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    const ExportTarget now = target();
    const bool sound = takes_script() && !may_run(now.script) ? draw_script_notice(now.script) : draw_preview(now);
    checkbox(ImGui::GetContentRegionAvail().x < px(620) ? "Remember" : "Remember in the project", remember_);
    tooltip("Export again writes it", "Ctrl+E", "So does \"tilewright export\".");
    ImGui::SameLine(0, px(20));
    ImGui::BeginDisabled(!remember_);
    checkbox("Write on each save", on_save_);
    ImGui::EndDisabled();
    ImGui::SameLine();
    const std::optional<int> pressed =
        buttons(format_->binary ? std::vector<std::string>{"Export"} : std::vector<std::string>{"Export", "Copy"},
                sound && !path_->empty());
    if (!pressed) return;
    use_export_settings(workspace, *format_, options_);
    close();
    if (*pressed == 1) return export_to_clipboard(workspace, *format_, options_of(now));
    workspace.edit("Export target", [&](Snapshot& s) {
      if (saved_ && remember_) s.project.exports[*saved_].path = now.path;
      if (remember_) remember_target(s.project, now);
    });
    export_targets(workspace, {now});
  }

  void draw_targets() {
    const std::vector<ExportTarget> targets = workspace.document.project().exports;
    if (targets.empty()) return;
    std::vector<std::string> labels;
    labels.reserve(targets.size() + 1);
    for (const ExportTarget& one : targets)
      labels.push_back(make_reference(folder_, one.path) + (one.on_save ? "  (on each save)" : ""));
    labels.emplace_back("A new export");
    const int count = static_cast<int>(targets.size());
    form_label("Remembered");
    if (const auto picked = drop_down("saved", saved_.value_or(count), labels, px(380)))
      choose(*picked < count ? picked : std::nullopt);
    ImGui::SameLine();
    if (button("New", Emphasis::normal, icon::add)) choose(std::nullopt);
    ImGui::SameLine();
    ImGui::BeginDisabled(!saved_);
    if (button("Forget", Emphasis::normal, icon::remove) && saved_) {
      workspace.edit("Forget export",
                     [&](Snapshot& s) { s.project.exports.erase(s.project.exports.begin() + *saved_); });
      choose(std::nullopt);
    }
    ImGui::EndDisabled();
    ImGui::Separator();
  }

  void draw_form() {
    std::vector<std::string> labels;
    std::ranges::transform(formats_, std::back_inserter(labels),
                           [](const Format* format) { return std::string(format->label); });
    form_label("Format");
    if (const auto picked =
            drop_down("format", static_cast<int>(std::ranges::find(formats_, format_) - formats_.begin()), labels)) {
      format_ = formats_[*picked];
      *path_ = to_text(to_path(*path_).replace_extension(format_->extension));
    }
    form_label("File");
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(2));
    if (just_opened()) ImGui::SetKeyboardFocusHere();
    text_field("##path", *path_, "", ImGuiInputTextFlags_AutoSelectAll);
    tooltip(to_text(target().path));
    ImGui::SameLine(0, px(2));
    if (icon_button("browse", icon::folder)) browse();
    tooltip("Choose the file");
    std::vector<const Option*> options = format_->write_options;
    if (std::erase(options, &script_option) > 0) draw_script_choice();
    const std::string suggested = suggested_file();
    draw_options(options, options_, workspace.document.project());
    if (!saved_ && *path_ == suggested) *path_ = suggested_file();
    gap(2);
    wrapped_text(format_->leaves_out, colors().text_faint);
  }

  void draw_script_choice() {
    std::vector<Path> scripts = scripts_at_hand(workspace);
    scripts.emplace_back(text_rows_example);
    if (!script_->empty() && std::ranges::count(scripts, *script_) == 0) scripts.push_back(*script_);
    std::vector<std::string> labels;
    std::ranges::transform(scripts, std::back_inserter(labels),
                           [](const Path& one) { return to_text(one.filename()); });
    labels.emplace_back("Another file…");
    const auto take = [&owner = workspace, script = script_](const Path& file) {
      owner.granted_exports.insert(leave_to_run(*script = file));
    };
    form_label("Script");
    const auto chosen = script_->empty() ? -1 : std::ranges::find(scripts, *script_) - scripts.begin();
    if (const std::optional<int> picked = drop_down("script", static_cast<int>(chosen), labels))
      *picked < std::ssize(scripts) ? take(scripts[*picked]) : choose_script(workspace, take);
  }

  bool may_run(const Path& script) const {
    const ExportPermission permission{user_export_records(), workspace.document.path(), workspace.granted_exports};
    return !script.empty() && permission.may_run(script);
  }

  // In place of the preview, which would run the script. Returns false, since the export cannot go ahead.
  bool draw_script_notice(const Path& script) {
    begin_well("preview", {0, above_buttons()});
    gap(ImGui::GetContentRegionAvail().y / theme().scale / 3);
    centred_text(script.empty() ? "Choose the script that writes the file."
                                : fmt::format("This project has not run {} before.", to_text(script)),
                 colors().text_dim);
    if (!script.empty()) align_centre(button_width("Run it"));
    if (!script.empty() && button("Run it")) workspace.granted_exports.insert(leave_to_run(script));
    ImGui::EndChild();
    return false;
  }

  void browse() {
    workspace.ask(FileRequest{
        .title = "Export to",
        .purpose = FileRequest::Purpose::save,
        .start = target().path,
        .extension = std::string(format_->extension),
        .lists = [extension = format_->extension](const Path& file) { return extension_of(file) == extension; },
        .then =
            [&owner = workspace, path = path_, folder = folder_](const Path& file) {
              *path = make_reference(folder, file);
              owner.granted_exports.insert(file);
            }});
  }

  // Returns false if the export would fail.
  bool draw_preview(const ExportTarget& now) {
    const auto work = [&images = workspace.images, project = workspace.document.project()](const ExportTarget& key,
                                                                                           Progress& progress) {
      return preview_export(project, find_format(key.format), key.path, options_of(key), images, progress);
    };
    const bool arrived = preview_.update(now, work);
    const ExportPreview* preview = preview_.result();
    if (arrived) picture_.reset();
    if (arrived && preview && preview->picture) picture_.emplace(*preview->picture, 2048);
    begin_well("preview", {0, above_buttons()}, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::Indent(px(8));
    gap(0);
    if (preview_.failure()) remark(icon::error, problem_in(preview_.failure()), colors().danger);
    if (preview) {
      for (const std::string& warning : preview->warnings)
        remark(icon::warning, as_sentence(warning), colors().warning);
      if (picture_)
        picture_->draw(
            picture_->fitted(rect_at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()).grown(-px(4))));
      draw_lines(preview->lines);
      if (!preview->whole) text("The preview ends here; the export goes on.", colors().text_faint);
    }
    ImGui::EndChild();
    return !preview_.failure() || !preview_.current();
  }

  static void draw_lines(const std::vector<std::string>& lines) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lines.size()));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        const std::string_view start =
            std::string_view(lines[i]).substr(std::min(lines[i].size(), lines[i].find_first_not_of(' ')));
        const bool is_comment = start.starts_with("//") || start.starts_with("# ") || start.starts_with("--");
        text(lines[i], is_comment ? colors().text_faint : colors().text, theme().code);
      }
    }
    ImGui::PopStyleVar();
  }

  const std::vector<const Format*> formats_ = writable_formats();
  Path folder_;  // What the file's name starts from.
  std::optional<int> saved_;
  const Format* format_ = nullptr;
  Options options_;
  std::shared_ptr<std::string> path_ = std::make_shared<std::string>();  // The file dialog sets it too.
  std::shared_ptr<Path> script_ = std::make_shared<Path>();              // Likewise.
  bool remember_ = true;
  bool on_save_ = false;
  std::optional<ImageView> picture_;
  Derived<ExportTarget, ExportPreview> preview_{Window::wake};
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ExportRequest /*request*/) {
  return std::make_unique<ExportDialog>(workspace);
}

}  // namespace tilewright
