#include <cstdlib>

#include "editor/platform/system.hpp"

namespace tilewright {
namespace {

Path folder_from(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value && value[0] == '/' ? Path(value) : otherwise;
}

}  // namespace

Path home_folder() { return folder_from("HOME", "/"); }

Path settings_folder() { return folder_from("XDG_CONFIG_HOME", home_folder() / ".config") / "tilewright"; }

}  // namespace tilewright
