#include "editor/workspace/script_runs.hpp"

#include "editor/workspace/project_files.hpp"
#include "tests/editor/desk.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

struct ScriptRuns : Desk {
  void run(const std::string& text) {
    write_file(folder / "a.lua", text);
    act("script.run");
    choose_file(folder / "a.lua");
  }
  Picture picture() const { return picture_of(workspace.document.project()); }
};

TEST_F(ScriptRuns, ARunIsOneStepAndAnErrorChangesNothing) {
  workspace.show_project(project_from({"123"}), {});
  workspace.choose_tile({TilesetId{1}, 9});
  run("layer:set(0, 0, brush) layer:set(2, 0, brush)");
  EXPECT_EQ(picture(), Picture{"929"});
  EXPECT_EQ(workspace.document.step_count(), 1);
  run("layer:fill(0) print('so far')\nerror('no')");
  EXPECT_THAT(take_request<Question>().text, AllOf(HasSubstr("a.lua:2: no"), HasSubstr("so far")));
  EXPECT_EQ(picture(), Picture{"929"});
}

TEST_F(ScriptRuns, OpeningAndSavingSomeoneElsesProjectRunsNoScriptUnasked) {
  create_directory(folder / "scripts");
  write_file(folder / "scripts/out.lua", "write('ran')");
  Project project = project_from({"1"});
  project.exports = {
      {.format = "script", .path = folder / "out.txt", .on_save = true, .script = folder / "scripts/out.lua"}};
  Io().write(project, "project", folder / "level.json");
  open_file(workspace, folder / "level.json");
  finish_jobs();
  EXPECT_THAT(scripts_at_hand(workspace), testing::Contains(folder / "scripts/out.lua"));
  act("file.save");
  answer("Don't export");
  EXPECT_FALSE(exists(folder / "out.txt"));
  act("file.save");
  answer("Run it");
  EXPECT_EQ(read_file(folder / "out.txt"), "ran");
}

}  // namespace
}  // namespace tilewright
