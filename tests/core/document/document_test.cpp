#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/document/jobs.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"
#include "tests/support/random.hpp"

namespace tilewright {
namespace {

void act_at_random(Painter& painter) {
  const auto edit = [&](const Document::Edit& change) { painter.document.apply("Edit", change); };
  const auto cell = [] { return CellPoint{any(-2, 40), any(-2, 8)}; };
  switch (any(0, 8)) {
    case 0: return edit([](Snapshot& s) { s.active.layer = add_layer(s.project, s.active); });
    case 1: return edit([](Snapshot& s) { s.active.layer = duplicate_layer(s.project, s.active); });
    case 2: return edit([](Snapshot& s) { remove_layer(s.project, s.active); });
    case 3:
      return edit([](Snapshot& s) { resize_map(s.project, s.active.map, {any(1, 40), any(1, 8)}, Anchor::centre); });
    case 4: return edit([](Snapshot& s) { edit_layer(s.project, s.active).style.opacity = any(0, 10) / 10.0; });
    default:
      painter.tool(all_tools()[any(0, static_cast<int>(all_tools().size()) - 1)].id);
      painter.tile(any(0, 3), {any(1, 2), any(1, 2)});
      if (any(0, 1)) painter.toolbox.stamp = rotated_right(painter.toolbox.stamp);
      painter.drag({cell(), cell(), cell()});
  }
}

RC_GTEST_PROP(History, UndoingEverythingRestoresTheFirstBytesAndRedoingTheLast, ()) {
  Io io;
  Painter painter(Picture{"1234", "5..6"});
  Document& document = painter.document;
  const std::string first = io.text(document.project(), "project");
  for (int actions = any(1, 12); actions > 0; --actions) error_from([&] { act_at_random(painter); });
  const std::string last = io.text(document.project(), "project");
  RC_ASSERT(io.parse(last) == document.project());
  while (document.undo_label()) document.undo();
  RC_ASSERT(io.text(document.project(), "project") == first);
  RC_ASSERT(!document.unsaved());
  while (document.redo_label()) document.redo();
  RC_ASSERT(io.text(document.project(), "project") == last);
}

TEST(History, UndoTakesOneStepAndNothingElse) {
  Painter painter(Picture{".."});
  painter.document.apply("Rename", [](Snapshot& s) { edit_layer(s.project, ground).name = "floor"; });
  painter.click({0, 0});
  const Project before = painter.document.project();
  painter.document.apply("Hide", [](Snapshot& s) { edit_layer(s.project, ground).style.visible = false; });
  painter.document.undo();
  EXPECT_EQ(painter.document.project(), before);
}

TEST(History, UndoShowsTheLayerThatItChanged) {
  Project project = project_from({"."});
  const LayerRef top = add_layer_from(project, "top", {"."});
  Painter painter(project);
  painter.click({0, 0});
  painter.document.activate(ground);
  painter.document.undo();
  EXPECT_EQ(painter.document.active(), top);
}

TEST(History, IsCappedInBytes) {
  Document document(project_from({"0"}), {}, 100'000);
  for (int i = 1; i <= 100; ++i) {
    document.apply("Paint", [&](Snapshot& s) { edit_tiles(s.project, ground).cells.set({}, Cell(0, i)); });
  }
  int steps = 0;
  for (; document.undo_label(); ++steps) document.undo();
  EXPECT_THAT(steps, testing::AllOf(testing::Gt(5), testing::Lt(25)));
  EXPECT_TRUE(document.unsaved());
}

TEST(Document, StaysUnsavedIfItWasEditedWhileASaveRan) {
  Painter painter(Picture{".."});
  painter.click({0, 0});
  const std::uint64_t being_saved = painter.document.revision();
  painter.click({1, 0});
  painter.document.mark_saved("a.json", being_saved);
  EXPECT_TRUE(painter.document.unsaved());
  painter.document.undo();
  EXPECT_FALSE(painter.document.unsaved());
}

TEST(Jobs, FinishInOrderAndCanBeCancelled) {
  Jobs jobs;
  std::string order;
  jobs.start("endless", [](Progress& progress) -> Jobs::Finish {
    for (;;) progress.report(0);
  });
  for (const char name : {'a', 'b'}) jobs.start("", [&, name](Progress&) { return [&, name] { order += name; }; });
  jobs.running()->progress.cancel();
  EXPECT_THROW(jobs.wait_for(std::chrono::hours(1)), Cancelled);
  while (jobs.running()) jobs.wait_for(std::chrono::hours(1));
  EXPECT_EQ(order, "ab");
}

}  // namespace
}  // namespace tilewright
