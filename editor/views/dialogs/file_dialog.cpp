#include "core/base/files.hpp"
#include "core/base/image_file.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"
#include "editor/workspace/folder_listing.hpp"

namespace tilewright {
namespace {

bool is_folder(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool is_present(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

class FileDialog : public Dialog {
 public:
  FileDialog(Workspace& owner, FileRequest request)
      : Dialog(owner, request.title, {920, 600}), request_(std::move(request)) {
    const bool folder = is_folder(request_.start);
    enter(folder ? request_.start : request_.start.parent_path());
    if (!folder) typed_ = to_text(request_.start.filename());
    places_ = {home_folder()};
    std::vector<Path> more{folder_, folder_of({})};
    std::ranges::transform(owner.settings.recent_files, std::back_inserter(more),
                           [](const Path& file) { return file.parent_path(); });
    for (const Path& place : more) {
      if (std::ranges::count(places_, place) == 0 && is_folder(place)) places_.push_back(place);
    }
  }

 private:
  bool saving() const { return request_.purpose == FileRequest::Purpose::save; }

  void draw() override {
    if (*confirmed_) return accept(typed_file());
    if (icon_button("up", icon::up)) enter(folder_.parent_path());
    tooltip("Go to the folder above");
    ImGui::SameLine();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    draw_text(last_item_rect(), to_text(folder_), colors().text_dim);

    const float height = 2 * above_buttons();
    draw_places(height);
    ImGui::SameLine();
    const bool opened = draw_entries({saving() ? 0 : -std::min(px(238), ImGui::GetContentRegionAvail().x / 3), height});
    if (!saving()) {
      ImGui::SameLine();
      draw_preview(height);
    }

    form_label("Name or path", 108);
    if (std::exchange(wants_focus_, false) || just_opened()) ImGui::SetKeyboardFocusHere();
    if (text_field("##path", typed_, "", ImGuiInputTextFlags_AutoSelectAll)) problem_.clear();
    draw_footnote();
    if (buttons({saving() ? "Save" : "Open"}, !typed_.empty()) || opened) submit();
  }

  void draw_footnote() {
    if (!problem_.empty()) return footnote(fmt::format("{}  {}", icon::error, problem_), colors().danger);
    if (!request_.option_action.empty()) {
      action_checkbox(workspace, request_.option_action);
    } else if (checkbox("Show all files", all_files_)) {
      enter(folder_);
    }
    ImGui::SameLine();
  }

  void draw_places(float height) {
    ImGui::BeginChild("places", {px(160), height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Path& place : places_) {
      const bool home = &place == &places_.front();
      const std::string name = home ? "Home" : to_text(place.has_filename() ? place.filename() : place);
      ImGui::PushID(&place);
      if (list_row({name, home ? icon::home : icon::folder, {}, place == folder_})) enter(place);
      tooltip(to_text(place));
      ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
  }

  // Returns whether an entry was double-clicked.
  bool draw_entries(ImVec2 size) {
    begin_well(("entries " + to_text(folder_)).c_str(), size);
    if (entries_.empty()) {
      gap(40);
      centred_text(saving() ? "No such files are here yet. Type a name below."
                            : "Nothing to open here. Try another folder, or type a path below.",
                   colors().text_dim);
    }
    bool opened = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    std::optional<Path> next;
    while (clipper.Step()) {
      for (const FolderEntry& entry :
           std::span(entries_).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
        const char* glyph = has_image_extension(to_path(entry.name)) ? icon::image : icon::file;
        const bool clicked = list_row({entry.name, entry.is_folder ? icon::folder : glyph,
                                       entry.is_folder ? "" : readable_size(entry.bytes), entry.name == typed_});
        // The second click of a double click must not land in the folder that the first one opened.
        const bool second_click = ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
        if (!clicked) continue;
        if (second_click) {
          opened = entry.name == typed_;
        } else if (entry.is_folder) {
          next = folder_ / to_path(entry.name);
        } else {
          typed_ = entry.name;
        }
      }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (next) enter(*next);
    return opened;
  }

  void draw_preview(float height) {
    previews_.poll();
    if (const Path path = typed_file(); path != previewed_ && !previews_.running()) {
      previewed_ = path;
      preview_.reset();
      if (has_image_extension(path)) previews_.start("", [this, path](Progress&) { return load_preview(path); });
    }
    begin_well("preview", {0, height});
    if (preview_) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetContentRegionAvail().y - px(40)});
      preview_->draw(preview_->fitted(last_item_rect().grown(-px(6))));
      centred_text(fmt::format("{} × {} pixels", preview_->size().width, preview_->size().height), colors().text_dim);
    } else {
      gap(40);
      centred_text("Click an image to see it here.", colors().text_faint);
    }
    ImGui::EndChild();
  }

  Jobs::Finish load_preview(const Path& path) {
    try {
      return [this, image = read_image(path)] { preview_.emplace(image, 512); };
    } catch (const Error&) {
      return {};  // Opening it will say why.
    }
  }

  void enter(const Path& folder) {
    problem_ = problem_from([&] {
      entries_ = list_folder(folder, [&](const Path& path) { return all_files_ || request_.lists(path); });
      folder_ = real_path(folder);
      if (!saving()) typed_.clear();
    });
  }

  Path typed_file() const {
    Path path = typed_path(folder_, typed_);
    if (saving() && !path.has_extension() && !is_folder(path)) path += request_.extension;
    return path;
  }

  void submit() {
    const Path path = typed_file();
    wants_focus_ = true;
    if (is_folder(path)) {
      typed_.clear();
      enter(path);
    } else if (!is_folder(path.parent_path())) {
      problem_ = fmt::format("There is no folder {}.", to_text(path.parent_path()));
    } else if (!saving() && !is_present(path)) {
      problem_ = fmt::format("There is no file {}.", to_text(path));
    } else if (saving() && is_present(path)) {
      wants_focus_ = false;
      workspace.ask(Question{"Replace this file?",
                             fmt::format("{} already exists.", to_text(path)),
                             {{"Replace", [confirmed = confirmed_] { *confirmed = true; }}}});
    } else {
      accept(path);
    }
  }

  void accept(const Path& path) {
    close();
    workspace.attempt([&] { request_.then(path); });
  }

  FileRequest request_;
  Path folder_;
  std::vector<Path> places_;
  std::vector<FolderEntry> entries_;
  std::string typed_;
  std::string problem_;
  bool all_files_ = false;
  bool wants_focus_ = false;
  std::shared_ptr<bool> confirmed_ = std::make_shared<bool>(false);
  Path previewed_;
  std::optional<ImageView> preview_;
  Jobs previews_{Window::wake};
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, FileRequest request) {
  return std::make_unique<FileDialog>(workspace, std::move(request));
}

}  // namespace tilewright
