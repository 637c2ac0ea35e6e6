#include "editor/platform/window.hpp"

#include <GLFW/glfw3.h>

#include <atomic>
#include <cmath>
#include <mutex>

#include "core/base/error.hpp"
#include "editor/platform/keys.hpp"
#include "editor/platform/narrow_letters.hpp"

namespace tilewright {
namespace {

// Other threads may be at work before the window opens and after it closes.
std::mutex waking;
bool is_open = false;
// Any look at the events takes the one that `wake` posts, so this keeps it for the next `wait`.
std::atomic<bool> woken = false;

[[noreturn]] void fail_to_open() {
  const char* description = nullptr;
  glfwGetError(&description);
  const std::string cause = description ? description : "no cause given";
  glfwTerminate();
  throw Error(
      "the editor needs a display with OpenGL 3.3 ({}). These commands need none: \"tilewright convert IN OUT\" and "
      "\"tilewright info IN\"; \"tilewright --help\" lists them all.",
      cause);
}

// Centred on the main screen, and no larger than it.
PixelRect first_place(Size wanted) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  PixelPoint origin;
  Size room{1280, 720};
  float scale = 1;
  if (monitor) {
    glfwGetMonitorWorkarea(monitor, &origin.x, &origin.y, &room.width, &room.height);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  if (wanted.area() == 0) wanted = {static_cast<int>(1720 * scale), static_cast<int>(960 * scale)};
  const Size size{std::min(wanted.width, room.width), std::min(wanted.height, room.height)};
  return PixelRect::at(origin + PixelPoint{(room.width - size.width) / 2, (room.height - size.height) / 2}, size);
}

Window& window_of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

}  // namespace

Window::Window(Size size) {
  if (!glfwInit()) fail_to_open();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Tilewright");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tilewright");
  const PixelRect place = first_place(size);
  handle_ = glfwCreateWindow(place.width(), place.height(), "Tilewright", nullptr, nullptr);
  if (!handle_) fail_to_open();
  glfwSetWindowPos(handle_, place.left, place.top);
  glfwSetWindowSizeLimits(handle_, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(handle_);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // Blinking would keep the window awake.
  ImGui::GetIO().ConfigMacOSXBehaviors = false;       // Cmd reaches it as Ctrl.
  compat::configure();
  ImGui_ImplGlfw_InitForOpenGL(handle_, false);
  listen();
  glfwShowWindow(handle_);
  const std::scoped_lock lock(waking);
  is_open = true;
}

Window::~Window() {
  const std::scoped_lock lock(waking);
  is_open = false;
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::set_modifiers(int modifiers) {
  pointer_.control = with_command_as_control(modifiers) & GLFW_MOD_CONTROL;
  pointer_.alt = modifiers & GLFW_MOD_ALT;
  pointer_.shift = modifiers & GLFW_MOD_SHIFT;
}

void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  static constexpr auto queue = [](GLFWwindow* handle, bool is_move, const auto& deliver) {
    Window& window = window_of(handle);
    window.events_.push_back({is_move, [&window, deliver](FrameInput& input) { deliver(window, input); }});
  };
  static constexpr auto on_move = [](GLFWwindow* handle, double x, double y) {
    queue(handle, true, [=](Window& window, FrameInput& input) {
      window.pointer_.position = {static_cast<float>(x), static_cast<float>(y)};
      input.pointer_path.push_back({x, y});
    });
    window_of(handle).events_.back().to = ScreenPoint{x, y};
  };
  glfwSetCursorPosCallback(handle_, on_move);
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
    queue(handle, true, [=](Window& window, FrameInput&) {
      const bool dragging = std::ranges::count(window.pointer_.buttons, true) > 0;
      if (!entered && !dragging) window.pointer_.position = compat::PointerState{}.position;
    });
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
    queue(handle, false, [=](Window& window, FrameInput&) {
      if (button < std::ssize(window.pointer_.buttons)) window.pointer_.buttons[button] = action == GLFW_PRESS;
      window.set_modifiers(modifiers);
    });
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    queue(handle, true, [=](Window& window, FrameInput&) {
      ImGui_ImplGlfw_ScrollCallback(handle, x, y);
      window.wheel_at_ = ScreenPoint{window.pointer_.position.x, window.pointer_.position.y};
    });
  });
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int before) {
    // A modifier's own event does not count it yet.
    const int modifiers = action == GLFW_RELEASE ? before & ~modifier_of(key) : before | modifier_of(key);
    queue(handle, false, [=](Window& window, FrameInput& input) {
      ImGui_ImplGlfw_KeyCallback(handle, key, scancode, action, modifiers);
      window.set_modifiers(modifiers);
      if (key == GLFW_KEY_SPACE) window.space_held_ = action != GLFW_RELEASE;
      if (action != GLFW_RELEASE) input.chord = chord_name(key, scancode, with_command_as_control(modifiers));
      input.repeated = action == GLFW_REPEAT;
    });
  });
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned int character) {
    // A character belongs to the key before it, and arrives in that key's frame.
    std::deque<Event>& events = window_of(handle).events_;
    if (events.empty()) queue(handle, false, [](Window&, FrameInput&) {});
    events.back().deliver = [=, key = std::move(events.back().deliver)](FrameInput& input) {
      key(input);
      ImGui_ImplGlfw_CharCallback(handle, narrowed(char32_t{character}));
    };
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** names) {
    std::vector<Path> paths;
    std::transform(names, names + count, std::back_inserter(paths), to_path);
    queue(handle, false, [=](Window&, FrameInput& input) { input.dropped = paths; });
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) {
    queue(handle, false, [](Window&, FrameInput& input) { input.close_requested = true; });
  });
  // Also sent when the window is resized.
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { queue(handle, true, [](Window&, FrameInput&) {}); });
}

void Window::wait(double seconds) {
  if (seconds <= 0 || has_events() || woken) {
    glfwPollEvents();
  } else if (std::isinf(seconds)) {
    glfwWaitEvents();
  } else {
    glfwWaitEventsTimeout(seconds);
  }
  woken = false;
}

void Window::wake() {
  const std::scoped_lock lock(waking);
  woken = true;
  if (is_open) glfwPostEmptyEvent();
}

FrameInput Window::begin_frame() {
  FrameInput input;
  held_frames_ = std::max(0, held_frames_ - 1);
  wheel_at_.reset();
  // The wheel acts where it was turned, so a frame ends before the pointer goes far from there.
  const auto joins_moves = [&](const Event& next) {
    const ScreenPoint away = wheel_at_ && next.to ? *next.to - *wheel_at_ : ScreenPoint{};
    return next.is_move && std::hypot(away.x, away.y) < 16;
  };
  for (bool moved = false; held_frames_ == 0 && has_events() && (!moved || joins_moves(events_.front()));) {
    const Event event = std::move(events_.front());
    events_.pop_front();
    event.deliver(input);
    moved = event.is_move;
    if (!moved) break;
  }
  input.space_held = space_held_;
  ImGui_ImplGlfw_NewFrame();
  compat::override_pointer(pointer_);
  return input;
}

bool Window::has_presses() {
  glfwPollEvents();
  return !std::ranges::all_of(events_, &Event::is_move);
}

void Window::present() { glfwSwapBuffers(handle_); }

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

Size Window::size() const {
  Size size;
  glfwGetWindowSize(handle_, &size.width, &size.height);
  return size;
}

float Window::content_scale() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return scale / pixel_ratio();
}

float Window::pixel_ratio() const {
  int pixels = 0;
  glfwGetFramebufferSize(handle_, &pixels, nullptr);
  const int width = size().width;
  return width > 0 ? std::max(1.0F, std::round(static_cast<float>(pixels) / static_cast<float>(width))) : 1;
}

Window::GlFunction Window::find_gl_function(const char* name) { return glfwGetProcAddress(name); }

}  // namespace tilewright
