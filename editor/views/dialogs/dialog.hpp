#pragma once

#include <imgui.h>

#include <memory>
#include <string>
#include <vector>

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// A modal window. Enter accepts it and Escape cancels it.
class Dialog {
 public:
  // The size is before scaling; a height of 0 fits the contents.
  Dialog(Workspace& owner, std::string title, ImVec2 size) : workspace(owner), title_(std::move(title)), size_(size) {}
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

 protected:
  virtual void draw() = 0;

  // The last line: the buttons from right to left, then Cancel if it can be cancelled. Returns the one that was
  // pressed; the first is the main one. What is drawn before on the same line stays on its left.
  std::optional<int> buttons(const std::vector<std::string>& labels, bool enabled = true, bool cancel = true);
  // Words for `buttons` to show in the room that is left beside them.
  void footnote(std::string words, ImU32 color) { footnote_ = {std::move(words), color}; }
  // The room that `buttons` needs, as a negative height for the area above it.
  static float above_buttons();
  void close() { closed_ = true; }
  // True once, when a control can first take the keyboard. The frame before only measures the window.
  bool just_opened() const { return frames_ == 1; }

  // The key pressed in this frame, if it is meant for this dialog.
  const std::string& chord() const { return chord_; }
  // Enter and Escape do not reach `buttons` in this frame.
  void use_up_keys() { has_keys_ = false; }
  // Enter and Escape only end the typing in a field.
  void keep_keys_for_typing();
  // For changes that take long to make: Escape then asks whether to `apply` them, and does not just close.
  void guard_changes(std::string question, std::function<void()> apply);

  Workspace& workspace;

 private:
  friend class DialogStack;
  std::string title_;
  std::string chord_;
  std::pair<std::string, ImU32> footnote_;
  ImVec2 size_;
  int frames_ = 0;
  bool has_keys_ = false;
  bool typing_ = false;  // In the frame before.
  bool closed_ = false;
  bool chooses_files_ = false;
};

// Opens a dialog for each of the workspace's requests, one above the other.
class DialogStack {
 public:
  explicit DialogStack(Workspace& workspace) : workspace_(workspace) {}

  void draw(const std::string& chord);
  bool top_chooses_files() const { return !dialogs_.empty() && dialogs_.back().second->chooses_files_; }
  void close_all() {
    for (auto& [number, dialog] : dialogs_) dialog->close();
  }
  bool any_open() const { return !dialogs_.empty(); }
  int opened() const { return opened_; }
  // This frame's key has been used by something else.
  void ignore_keys() { keys_used_ = true; }

 private:
  void draw_from(std::size_t level);

  Workspace& workspace_;
  std::vector<std::pair<int, std::unique_ptr<Dialog>>> dialogs_;  // With a number that names its window.
  std::string chord_;
  int opened_ = 0;
  bool keys_used_ = false;
};

// One to a file.
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, Question request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, FileRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, SheetRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, RecoveryRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, PictureRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, GenerateRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewTerrainRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, TerrainSetRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ImportRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, const AnimationRequest& request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CollisionRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewMapRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, TypesRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewProjectRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, MapSettingsRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ResizeRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NumberingRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ExportRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, KeysRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CommandRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CellRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, RulesRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ShiftRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ReplaceRequest request);
std::unique_ptr<Dialog> make_dialog(Workspace& workspace, StampsRequest request);

// As a sentence; empty for no failure.
std::string problem_in(const std::exception_ptr& failure);
// The message of the `Error` that `check` throws, as a sentence; empty if it throws none.
std::string problem_from(const std::function<void()>& check);

}  // namespace tilewright
