#include <fmt/format.h>

#include "core/base/image_file.hpp"
#include "core/base/text.hpp"
#include "core/document/derived.hpp"
#include "core/edit/import_layers.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/array_reader.hpp"
#include "core/formats/io.hpp"
#include "core/query/sheet_guess.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/cell_marks.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/options_form.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/array_copies.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

// Shows what arrays look like with a tileset and a numbering, before they become layers.
class ImportDialog : public Dialog {
 public:
  ImportDialog(Workspace& owner, ImportRequest request)
      : Dialog(owner, request.file.empty() ? "Paste arrays" : "Open " + to_text(request.file.filename()), {1080, 660}),
        request_(std::move(request)),
        painter_(owner.images),
        adopts_numbering_(!pasting() || is_blank(owner.document.map())) {
    for (const Shared<Tileset>& tileset : owner.document.project().tilesets) {
      if (tileset->values) continue;
      tilesets_.push_back(tileset);
      if (pasting() && tileset->id == owner.palette) choice_->tileset = tileset;
    }
    // What was copied from this project reads back as it was.
    const Numbering own = owner.document.project().numbering;
    if (pasting() && own != Numbering{})
      choice_->options = {{"in-first", fmt::format("{}", own.first)}, {"in-empty", fmt::format("{}", own.empty)}};
  }

 private:
  struct Choice {
    Options options;
    Shared<Tileset> tileset;  // With none, the options name an image or the tiles are plain numbers.
    bool operator==(const Choice&) const = default;
  };
  struct Reading {
    Project project;
    Warnings warnings;
  };

  bool pasting() const { return request_.file.empty(); }

  void draw() override {
    reading_.update(
        *choice_, [&images = workspace.images, request = request_](const Choice& choice, Progress& progress) {
          Reading read;
          read.project =
              read_project_text(*request.text, request.file, choice.options, {images, progress, read.warnings}).project;
          if (choice.tileset) read.project = with_tileset(read.project, *choice.tileset);
          return read;
        });
    const Reading* read = reading_.result();
    begin_form("form", {px(320), above_buttons()});
    draw_form();
    if (read) draw_summary(*read);
    if (!read) draw_failure();
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    begin_well("preview", {0, above_buttons()});
    if (read) {
      draw_preview(read->project);
    } else if (reading_.failure()) {
      gap(200);
      centred_text("The map shows here once the settings on the left fit the arrays.", colors().text_faint);
    }
    ImGui::EndChild();
    // Enter may come before the reading does.
    accepted_ = (buttons({pasting() ? "Paste" : "Open"}, read || !reading_.current()) || accepted_) &&
                (read || !reading_.current());
    if (accepted_ && read && reading_.current()) accept(read->project);
  }

  void draw_form() {
    Choice& choice = *choice_;
    const std::optional<std::string> image = choice.options.text(tileset_option);
    std::vector<std::string> labels{"Coloured numbers"};
    for (const Shared<Tileset>& tileset : tilesets_) labels.push_back(tileset->name);
    if (image) labels.push_back(to_text(to_path(*image).filename()));
    labels.emplace_back("Choose an image…");
    const int count = static_cast<int>(tilesets_.size());
    const int own = static_cast<int>(std::ranges::find(tilesets_, choice.tileset) - tilesets_.begin()) + 1;
    form_label("Tileset");
    const std::optional<int> picked = drop_down("tileset", choice.tileset || image ? own : 0, labels);
    if (picked == std::ssize(labels) - 1) choose_image();
    if (picked && *picked <= count) {
      choice.options.erase(tileset_option.name);
      choice.tileset = *picked == 0 ? Shared<Tileset>() : tilesets_[*picked - 1];
    }
    std::vector specs{&in_first_option, &in_empty_option, &in_layout_option, &in_width_option};
    if (!choice.tileset) specs.insert(specs.begin(), &tile_size_option);
    draw_options(specs, choice.options, workspace.document.project());
    form_label("");
    checkbox("Use this numbering", adopts_numbering_);
    tooltip("The palette and the exports will count as these arrays do.");
    ImGui::Separator();
  }

  void choose_image() {
    const auto use = [&owner = workspace, choice = choice_](const Path& path) {
      owner.images.forget(path);
      const StoredImage stored = owner.images.get(path);
      if (!stored.image) throw Error("{}", stored.problem);
      const Size tile = guess_sheet_layout(*stored.image).tile;
      choice->tileset = {};
      choice->options.set(tileset_option.name, to_text(path));
      choice->options.set(tile_size_option.name, fmt::format("{}x{}", tile.width, tile.height));
    };
    const Path start = pasting() ? likely_folder(workspace) : folder_of(request_.file);
    workspace.ask(
        FileRequest{.title = "Choose a tile sheet", .start = start, .lists = has_image_extension, .then = use});
  }

  void draw_summary(const Reading& read) const {
    const Map& map = *read.project.maps.front();
    text(fmt::format("{} × {} cells, {}", map.bounds.width(), map.bounds.height(),
                     counted(std::ssize(map.layers), "layer")),
         0, theme().strong);
    std::vector<std::string> names;
    std::ranges::transform(map.layers, std::back_inserter(names), &Layer::name);
    wrapped_text(fmt::format("{:.300}", fmt::format("{}", fmt::join(names, ", "))), colors().text_dim);
    if (pasting() && !is_blank(workspace.document.map()))
      wrapped_text("They go on top of this map, as new layers.", colors().text_dim);
    for (const std::string& warning : read.warnings) remark(icon::warning, as_sentence(warning), colors().warning);
  }

  void draw_failure() {
    try {
      if (reading_.failure()) std::rethrow_exception(reading_.failure());
    } catch (const AmbiguousShape& shape) {
      text("How wide is the map?", 0, theme().strong);
      wrapped_text("The array does not show it. Type the width above, or try one of these.", colors().text_dim);
      for (std::size_t i = 0; i < std::min<std::size_t>(shape.widths.size(), 10); ++i) {
        const std::string width = fmt::format("{}", shape.widths[i]);
        if (i % 5 != 0) ImGui::SameLine();
        if (button(width, Emphasis::normal, nullptr, px(56))) choice_->options.set(in_width_option.name, width);
      }
    } catch (const std::exception& error) {
      remark(icon::error, error.what(), colors().danger);
    }
  }

  void draw_preview(const Project& project) {
    const Map& map = *project.maps.front();
    const Camera camera = painter_.draw_fitted(project, map.id, window_rect().grown(-px(10)), px(4));
    if (choice_->tileset || choice_->options.text(tileset_option)) return;
    for (const Layer* layer : tile_layers(map)) {
      if (layer == &map.layers.back()) draw_numbers(project, map, *layer->tiles(), numbering(), camera);
    }
  }

  Numbering numbering() const {
    Numbering chosen;
    problem_from([&] { chosen = numbering_read(choice_->options); });
    return chosen;
  }

  void accept(Project project) {
    close();
    const Shared<Map> arrays = project.maps.front();
    bool accepted = !pasting();
    if (pasting()) {
      workspace.edit("Paste arrays", [&](Snapshot& s) {
        s.active.layer = import_layers(s.project, s.active.map, project);
        s.selection = {};
        if (adopts_numbering_) s.project.numbering = numbering();
        accepted = true;
      });
      workspace.wants_fit = true;
    } else {
      if (adopts_numbering_) project.numbering = numbering();
      workspace.show_project(std::move(project), {});
      workspace.source_name = to_text(request_.file.filename());
      workspace.settings.remember_file(request_.file);
    }
    if (accepted) follow_array_source(workspace, request_, *arrays, choice_->options);
  }

  ImportRequest request_;
  MapPainter painter_;
  bool adopts_numbering_;
  bool accepted_ = false;
  std::vector<Shared<Tileset>> tilesets_;
  std::shared_ptr<Choice> choice_ = std::make_shared<Choice>();  // The file dialog sets it too.
  Derived<Choice, Reading> reading_{Window::wake};
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ImportRequest request) {
  return std::make_unique<ImportDialog>(workspace, std::move(request));
}

}  // namespace tilewright
