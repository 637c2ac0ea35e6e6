#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "editor/platform/imgui_compat.hpp"
#include "editor/platform/input.hpp"

struct GLFWwindow;

namespace tilewright {

// The one window, its OpenGL context and its Dear ImGui context.
class Window {
 public:
  // A size of 0 x 0 chooses one that suits the screen. Throws an `Error` if there is no display.
  explicit Window(Size size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Returns at an event, at `wake`, or after `seconds`, which may be 0 or infinite.
  void wait(double seconds);
  static void wake();

  // Hands one frame its events: pointer moves, or a single press or release. A click that is over before the frame
  // starts is thus still seen as a move, a press and a release.
  FrameInput begin_frame();
  bool has_events() const { return !events_.empty(); }
  // Whether a press or a release is waiting, even one that came during this frame.
  bool has_presses();
  // Keeps events back for a few frames, while a dialog that they may be meant for appears.
  void hold_events() { held_frames_ = 4; }
  void present();

  void set_title(const std::string& title);
  Size size() const;
  float content_scale() const;  // Interface units to window units.
  float pixel_ratio() const;    // Window units to pixels.

  using GlFunction = void (*)();
  static GlFunction find_gl_function(const char* name);

 private:
  struct Event {
    bool is_move;
    std::function<void(FrameInput&)> deliver;
    std::optional<ScreenPoint> to;  // Where it moves the pointer.
  };

  void listen();
  void set_modifiers(int modifiers);

  GLFWwindow* handle_ = nullptr;
  std::deque<Event> events_;
  compat::PointerState pointer_;
  std::optional<ScreenPoint> wheel_at_;  // Where the wheel was turned in this frame.
  bool space_held_ = false;
  int held_frames_ = 0;
  std::string title_;
};

}  // namespace tilewright
