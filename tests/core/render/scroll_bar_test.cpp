#include "core/render/scroll_bar.hpp"

#include <gmock/gmock.h>

namespace tilewright {
namespace {

TEST(ScrollBar, ShowsOnlyWhereTheMapDoesNotFit) {
  const Camera camera{.viewport = {100, 50, 900, 650}, .zoom = 2};
  const WorldRect wide{0, 0, 4000, 300};
  EXPECT_TRUE(ScrollBar(camera, wide, ScrollBar::Edge::bottom, 10).thumb());
  EXPECT_FALSE(ScrollBar(camera, wide, ScrollBar::Edge::right, 10).thumb());
}

TEST(ScrollBar, FollowsThePointerAndReachesBothEndsOfTheMap) {
  Camera camera{.viewport = {100, 50, 900, 650}, .centre = {7, 0}, .zoom = 2};
  const WorldRect tall{0, -500, 300, 262'144};
  const auto drag_to = [&](double y) {
    camera.centre = ScrollBar(camera, tall, ScrollBar::Edge::right, 10).centre_with_thumb_at({0, y});
    return ScrollBar(camera, tall, ScrollBar::Edge::right, 10).thumb().value_or(ScreenRect{});
  };
  EXPECT_NEAR(drag_to(300).top, 300, 1e-6);
  EXPECT_EQ(drag_to(-1000), (ScreenRect{890, 50, 900, 80}));
  EXPECT_EQ(camera.visible().top, tall.top - 10);
  EXPECT_EQ(drag_to(5000).bottom, 640);
  EXPECT_EQ(camera.visible().bottom, tall.bottom + 10);
  EXPECT_EQ(camera.centre.x, 7);
}

}  // namespace
}  // namespace tilewright
