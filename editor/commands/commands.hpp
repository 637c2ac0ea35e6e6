#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "core/base/path.hpp"

namespace tilewright {

enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_usage = 2 };

// Runs the command in `arguments`, which do not include the program's name. Only when they name no command is
// `open_editor` called, with the file to open or an empty path.
int run_command_line(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
                     const std::function<void(const Path&)>& open_editor);

}  // namespace tilewright
