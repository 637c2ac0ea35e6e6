#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

struct Invocation {
  std::vector<std::string> files;  // One for each of the command's operands.
  Options options;
  Context context;
  std::ostream& out;
};

// One row of the command table. `run` throws an `Error` or a `UsageError` if it fails.
struct Command {
  struct Operand {
    std::string_view name;
    std::string_view help;
  };

  std::string_view name;
  std::string_view help;
  std::vector<Operand> operands;
  std::vector<const Option*> options;
  void (*run)(const Invocation&);
};

Command convert_command();
Command export_command();
Command info_command();

// Each of the formats' options once: `&Format::read_options` or `&Format::write_options`.
std::vector<const Option*> options_of_formats(std::vector<const Option*> Format::*which);

}  // namespace tilewright
