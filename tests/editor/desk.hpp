#pragma once

#include <gmock/gmock.h>

#include "editor/actions/action.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {

// A workspace with no window, whose questions the test answers.
struct Desk : testing::Test {
  // Nothing is kept in the user's own folders, and no browser is found to start.
  void SetUp() override {
    setenv("XDG_STATE_HOME", (folder / ".state").c_str(), 1);
    setenv("PATH", folder.path().c_str(), 1);
  }
  void TearDown() override { setenv("PATH", usual_path.c_str(), 1); }

  void finish_jobs() {
    while (workspace.jobs.running()) workspace.jobs.wait_for(std::chrono::hours(1));
    workspace.settle();
  }
  void act(std::string_view id) {
    run_action(find_action(id), workspace);
    finish_jobs();
  }
  template <class Kind>
  Kind take_request() {
    const Request request = workspace.requests.at(0);
    workspace.requests.erase(workspace.requests.begin());
    return std::get<Kind>(request);
  }
  void answer(std::string_view label) {
    const auto question = take_request<Question>();
    std::ranges::find(question.answers, label, &Question::Answer::label)->then();
    finish_jobs();
  }
  void choose_file(const Path& path) {
    take_request<FileRequest>().then(path);
    finish_jobs();
  }

  const std::string usual_path = std::getenv("PATH");
  TemporaryFolder folder;
  Workspace workspace;
};

}  // namespace tilewright
