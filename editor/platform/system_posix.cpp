#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include "core/base/error.hpp"
#include "editor/platform/system.hpp"

namespace tilewright {
namespace {

// Returns 0 if the program cannot be started.
pid_t spawn(std::vector<std::string> arguments, const posix_spawn_file_actions_t* actions) {
#ifdef __APPLE__
  char** const environ = *_NSGetEnviron();
#endif
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
  pid_t child = 0;
  return posix_spawnp(&child, words.front(), actions, nullptr, words.data(), environ) == 0 ? child : 0;
}

}  // namespace

std::vector<std::string> start_program(int count, char** arguments) {
  // A file size limit then fails the write, which is reported and cleaned up, and does not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
  return {arguments + 1, arguments + count};
}

void open_elsewhere(const Path& file) {
#ifdef __APPLE__
  const std::string opener = "open";
#else
  const std::string opener = "xdg-open";
#endif
  const pid_t child = spawn({opener, real_path(file).string()}, nullptr);
  if (child == 0) throw Error("Install xdg-utils, or open {} yourself.", to_text(real_path(file)));
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

bool run_program(const std::vector<std::string>& arguments, std::string& out) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw Error("{} cannot be started", arguments.front());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const pid_t child = spawn(arguments, &actions);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  std::array<char, 4096> bytes{};
  for (ssize_t count = 1; count > 0;) {
    count = read(ends[0], bytes.data(), bytes.size());
    out.append(bytes.data(), std::max<ssize_t>(count, 0));
  }
  close(ends[0]);
  if (child == 0) throw Error("{} cannot be started", arguments.front());
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

}  // namespace tilewright
