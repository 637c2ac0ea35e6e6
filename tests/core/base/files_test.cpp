#include "tests/support/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

std::ptrdiff_t files_in(const TemporaryFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(StagedFile, LeavesTheOldFileUntilItIsCommitted) {
  const TemporaryFolder folder;
  write_file(folder / "a", "old");
  {
    StagedFile staged(folder / "a");
    staged.write("new");
    staged.finish();
    EXPECT_EQ(read_file(folder / "a"), "old");
  }
  EXPECT_EQ(read_file(folder / "a"), "old");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(StagedFiles, ReplaceNoneUntilTheyAreCommittedAndThenOnlyThoseWanted) {
  const TemporaryFolder folder;
  const auto stage = [&](StagedFiles& files) {
    for (int i = 0; i < 20; ++i) files.add(folder / std::to_string(i)).write("new");
    return &files.add(folder / "last");
  };
  write_file(folder / "12", "old");
  {
    StagedFiles dropped;
    stage(dropped);
  }
  EXPECT_EQ(files_in(folder), 1);
  {
    StagedFiles files;
    const StagedFile* last = stage(files);
    EXPECT_EQ(read_file(folder / "12"), "old");
    files.commit([&](const StagedFile& file) { return &file != last; });
  }
  EXPECT_EQ(read_file(folder / "12"), "new");
  EXPECT_EQ(files_in(folder), 20);
}

TEST(StagedFile, KeepsPermissionsAndLinks) {
  const TemporaryFolder folder;
  write_file(folder / "a", "old");
  const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(folder / "a", permissions);
  fs::create_symlink("a", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(read_file(folder / "a"), "new");
  EXPECT_EQ(fs::status(folder / "a").permissions(), permissions);
}

TEST(StagedFile, ASaveThatRunsOutOfRoomLeavesTheOldFileAndSaysWhy) {
  const TemporaryFolder folder;
  write_file(folder / "map.json", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string error = error_from([&] {
    Io().write(project_from({"123", "456"}), "project", folder / "map.json");
  });
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(error, HasSubstr("map.json: cannot write: File too large"));
  EXPECT_EQ(read_file(folder / "map.json"), "old");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(StagedFile, AProcessKilledHalfwayLeavesTheOldFile) {
  const TemporaryFolder folder;
  write_file(folder / "a", "old");
  const auto die_while_writing = [&] {
    StagedFile staged(folder / "a");
    staged.write("half of the n");
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(die_while_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(folder / "a"), "old");
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
  const TemporaryFolder folder;
  EXPECT_THAT(error_from([&] { read_file(folder / "gone"); }), HasSubstr("gone: cannot read: No such file"));
  EXPECT_THAT(error_from([&] { read_file(folder.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(error_from([&] { write_file(folder / "no/a", ""); }), HasSubstr("no/a: cannot write: No such file"));
}

}  // namespace
}  // namespace tilewright
