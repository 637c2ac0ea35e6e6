#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace tilewright {
namespace {

TEST(Samples, OpenWithoutWarningsAndSaveToTheSameBytes) {
  const TemporaryFolder folder;
  for (const char* name : {"assets", "projects"}) std::filesystem::copy(source_file(name), folder / name);
  ASSERT_FALSE(std::filesystem::is_empty(folder / "projects"));
  for (const auto& sample : std::filesystem::directory_iterator(source_file("projects"))) {
    const Path copy = folder / "projects" / sample.path().filename();
    Io io;
    io.write(io.read(copy), "project", copy);
    EXPECT_EQ(read_file(copy), read_file(sample.path())) << sample.path();
    EXPECT_THAT(io.warnings, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace tilewright
