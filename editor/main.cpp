#include <iostream>

#include "core/base/error.hpp"
#include "editor/commands/commands.hpp"

int main(int count, char** arguments) {
  return tilewright::run_command_line({arguments + 1, arguments + count}, std::cout, std::cerr,
                                      [](const tilewright::Path&) { throw tilewright::UsageError("name a command"); });
}
