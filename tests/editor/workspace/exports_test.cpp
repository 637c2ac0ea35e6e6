#include <gmock/gmock.h>

#include "tests/editor/desk.hpp"

namespace tilewright {
namespace {

TEST_F(Desk, SavingGivesAnExportsWarningOnceForEachOpenDocument) {
  Project project = project_from({"12"});
  edit_layer(project, ground).style.offset = {4, 0};
  project.exports = {{"tile-map", folder / "out.json", {}, true}};
  for (int opening = 0; opening < 2; ++opening) {
    workspace.show_project(project, folder / "a.json");
    act("file.save");
    EXPECT_THAT(take_request<Question>().text, testing::HasSubstr("left out"));
    act("file.save");
    EXPECT_TRUE(workspace.requests.empty());
    act("file.export_again");
    EXPECT_THAT(take_request<Question>().text, testing::HasSubstr("left out"));
  }
}

}  // namespace
}  // namespace tilewright
