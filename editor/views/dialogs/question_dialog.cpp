#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class QuestionDialog : public Dialog {
 public:
  QuestionDialog(Workspace& owner, Question question)
      : Dialog(owner, question.title, {question.text.size() > 120 ? 580.0F : 440.0F, 0}),
        question_(std::move(question)) {}

 private:
  void draw() override {
    if (question_.tone != Question::Tone::plain) {
      const bool failure = question_.tone == Question::Tone::failure;
      text(failure ? icon::error : icon::warning, failure ? colors().danger : colors().warning);
      ImGui::SameLine();
    }
    const float height =
        ImGui::CalcTextSize(shown_text(question_.text).c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::BeginChild("text", {0, std::min(height, ImGui::GetIO().DisplaySize.y / 2)});
    wrapped_text(question_.text);
    ImGui::EndChild();
    gap(4);
    std::vector<std::string> labels;
    std::ranges::transform(question_.answers, std::back_inserter(labels), &Question::Answer::label);
    const std::optional<int> pressed =
        labels.empty() ? buttons({"OK"}, true, false)
                       : buttons(labels, true, question_.tone == Question::Tone::plain || question_.has_cancel);
    if (!pressed) return;
    close();
    if (!labels.empty()) workspace.attempt(question_.answers[*pressed].then);
  }

  Question question_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, Question request) {
  return std::make_unique<QuestionDialog>(workspace, std::move(request));
}

}  // namespace tilewright
