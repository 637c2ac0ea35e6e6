#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "core/base/error.hpp"
#include "editor/platform/system.hpp"

namespace tilewright {

void open_elsewhere(const Path& file) {
  std::string opener = "xdg-open";
  std::string argument = real_path(file).string();
  const std::array<char*, 3> arguments{opener.data(), argument.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    throw Error("Install xdg-utils, or open {} yourself.", argument);
  }
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

}  // namespace tilewright
