#include "core/base/text.hpp"
#include "core/document/derived.hpp"
#include "core/document/export_targets.hpp"
#include "core/formats/all_maps.hpp"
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
#include "editor/workspace/array_copies.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/folder_listing.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/saving.hpp"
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
    const std::vector<ExportTarget>& targets = owner.document.project().exports;
    choose(targets.empty() ? owner.last_export : targets.front());
  }

 private:
  // With nothing, a new export.
  void choose(const std::optional<ExportTarget>& earlier) {
    const Document& document = workspace.document;
    format_ = &usual_export_format(workspace);
    ExportTarget start;
    if (document.project().maps.size() > 1) start.options[std::string(map_option.name)] = {document.map().name};
    start = earlier.value_or(start);
    if (const auto known = std::ranges::find(formats_, start.format, &Format::name); known != formats_.end())
      format_ = *known;
    options_ = Options(start.options);
    *path_ = earlier ? make_reference(folder_, start.path) : suggested_file();
    *script_ = start.script;
    // A Tiled map has no place for it, so its next save would have to ask.
    remember_ = saved() || !workspace.saving.format->losses;
    on_save_ = start.on_save;
  }

  void start_new() {
    choose(std::nullopt);
    const Path first = to_path(*path_);
    for (int number = 2; saved(); ++number) *path_ = to_text(named_after(first, std::to_string(number)));
  }

  // The position of the remembered target that has this file. An export to any other file leaves those alone.
  std::optional<int> saved() const {
    const std::vector<ExportTarget>& targets = workspace.document.project().exports;
    const auto found = std::ranges::find(targets, target().path, &ExportTarget::path);
    return found == targets.end() ? std::nullopt : std::optional(static_cast<int>(found - targets.begin()));
  }

  // Named after what it holds.
  std::string suggested_file() const {
    const std::string name = options_.flag(all_maps_option)
                                 ? likely_name(workspace)
                                 : options_.text(map_option).value_or(workspace.document.map().name);
    return export_file_name(workspace, folder_, to_path(name + std::string(format_->extension)).filename(), *format_);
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
    export_once(workspace, now, remember_);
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
    const std::optional<int> shown = saved();
    if (const auto picked = drop_down("saved", shown.value_or(count), labels, px(380)))
      *picked < count ? choose(targets[*picked]) : start_new();
    ImGui::SameLine();
    if (button("New", Emphasis::normal, icon::add)) start_new();
    ImGui::SameLine();
    ImGui::BeginDisabled(!shown);
    if (button("Forget", Emphasis::normal, icon::remove) && shown) {
      workspace.edit("Forget export",
                     [&](Snapshot& s) { s.project.exports.erase(s.project.exports.begin() + *shown); });
      workspace.last_export.reset();
      start_new();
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
      const bool was_suggested = *path_ == suggested_file();
      format_ = formats_[*picked];
      options_.erase(all_maps_option.name);
      *path_ = was_suggested ? suggested_file() : export_file_name(workspace, folder_, to_path(*path_), *format_);
      const std::optional<int> same_file = saved();
      on_save_ = same_file && workspace.document.project().exports[*same_file].on_save;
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
    if (!saved() && *path_ == suggested) *path_ = suggested_file();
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
    const bool is_own = is_own_file(workspace, now.path);
    // Above the well, where they wrap to what can be seen.
    ImGui::BeginGroup();
    if (is_own) remark(icon::error, "That is the project's own file. Choose another name.", colors().danger);
    if (preview_.failure()) remark(icon::error, problem_in(preview_.failure()), colors().danger);
    if (preview) draw_warnings(preview->warnings);
    begin_well("preview", {0, above_buttons()}, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::Indent(px(8));
    gap(0);
    if (preview) {
      if (picture_)
        picture_->draw(
            picture_->fitted(rect_at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()).grown(-px(4))));
      draw_lines(preview->lines);
      if (!preview->whole) text("The preview ends here; the export goes on.", colors().text_faint);
    }
    ImGui::EndChild();
    ImGui::EndGroup();
    return !is_own && (!preview_.failure() || !preview_.current());
  }

  // The export itself gives them all.
  static void draw_warnings(const Warnings& warnings) {
    constexpr std::ptrdiff_t most = 3;
    for (std::ptrdiff_t i = 0; i < std::min(most, std::ssize(warnings)); ++i)
      remark(icon::warning, as_sentence(warnings[i]), colors().warning);
    if (std::ssize(warnings) > most) text(fmt::format("And {} more.", std::ssize(warnings) - most), colors().warning);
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
