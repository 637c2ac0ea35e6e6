#pragma once

// The editor's calls to the operating system, besides the window. system_posix.cpp and system_windows.cpp implement
// them.

#include <string>
#include <vector>

#include "core/base/path.hpp"

namespace tilewright {

// Call first. Returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(int count, char** arguments);

// In the program that the user has for its kind of file. Throws an `Error` if there is no way to ask for that.
void open_elsewhere(const Path& file);

// Waits for the program that the first argument names, and returns whether it succeeded. Its standard output is added
// to `out`. Throws an `Error` if it cannot be started.
bool run_program(const std::vector<std::string>& arguments, std::string& out);

}  // namespace tilewright
