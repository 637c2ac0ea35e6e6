#include <ostream>

#include "core/base/text.hpp"
#include "core/formats/io.hpp"
#include "core/query/problems.hpp"
#include "editor/commands/command.hpp"

namespace tilewright {
namespace {

void run(const Invocation& call) {
  const Project project = read_project(to_path(call.files[0]), call.options, call.context).project;
  const std::vector<Finding> problems = find_problems(project, call.context.progress);
  for (const Finding& problem : problems) call.out << call.files[0] << ": " << problem.line() << '\n';
  if (!problems.empty()) throw Error("{}: {}", call.files[0], counted(std::ssize(problems), "problem"));
}

}  // namespace

Command check_command() {
  return {"check",
          "List missing images, unknown tiles and broken references",
          {{"IN", "The file to check"}},
          options_of_formats(&Format::read_options),
          run};
}

}  // namespace tilewright
