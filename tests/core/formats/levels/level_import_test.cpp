#include <gmock/gmock.h>

#include "core/base/image_file.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

TEST(LevelImport, RealProjectsOpenWithTheirArtAndSurviveTheProjectFile) {
  if (!std::filesystem::exists(shared_file("corpus"))) GTEST_SKIP();
  int projects = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_file("corpus"))) {
    const std::string extension = extension_of(entry.path());
    if (extension != ".ldtk" && extension != ".ogmo") continue;
    SCOPED_TRACE(entry.path());
    ++projects;
    Io io;
    const Project project = io.read(entry.path());
    EXPECT_THAT(io.warnings, testing::Each(testing::Not(testing::ContainsRegex("placeholder|missing|file is left"))));
    for (const Path& image : images_of(project)) EXPECT_EQ(io.images.get(image).problem, "");
    EXPECT_TRUE(io.parse(io.text(project, "project")) == project);
  }
  EXPECT_GE(projects, 21);
}

TEST(LevelImport, ARealLevelsPictureHasItsSizeInPixels) {
  if (!std::filesystem::exists(shared_file("corpus"))) GTEST_SKIP();
  const auto size_of = [](std::string_view name) {
    Io io;
    return decode_image(io.text(io.read(shared_file(name)), "png")).size();
  };
  EXPECT_EQ(size_of("corpus/ldtk/samples/AutoLayers_5_Advanced.ldtk"), (Size{296, 304}));
  EXPECT_EQ(size_of("corpus/ldtk-tests/tests/ogmo/sabotage/lab.json"), (Size{557, 430}));
}

}  // namespace
}  // namespace tilewright
