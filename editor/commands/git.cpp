#include "editor/commands/git.hpp"

#include <ostream>

#include "core/base/files.hpp"
#include "editor/commands/command.hpp"
#include "editor/platform/system.hpp"

namespace tilewright {
namespace {

// As one word for the shell that git runs a driver in, on every system.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

void set_up(const Invocation& call) {
  std::string top;
  if (!run_program({"git", "rev-parse", "--show-toplevel"}, top) || top.empty())
    throw Error("run this inside a git repository");
  top.pop_back();
  std::string program;
  // Git gives the percent sign a meaning in a driver's command.
  for (const char letter : to_text(program_file())) program.append(letter == '%' ? 2 : 1, letter);
  const auto set = [](const char* key, const std::string& value) {
    std::string ignored;
    return run_program({"git", "config", key, value}, ignored);
  };
  if (!set("merge.tilewright.name", "Tilewright's merge of maps") ||
      !set("merge.tilewright.driver", shell_word(program) + " merge --or-text --path %P %O %A %B"))
    throw Error("git could not change the repository's settings");

  const Path file = to_path(top) / ".gitattributes";
  const std::string before = exists(file) ? read_file(file) : "";
  std::string added;
  for (const char* pattern : {"*.json", "*.tmx", "*.tmj"}) {
    const std::string line = fmt::format("{} merge=tilewright", pattern);
    if (before.find(line) == std::string::npos) added += line + "\n";
  }
  // Later lines win, so what the repository says already still holds.
  if (!added.empty()) write_file(file, added + without_byte_order_mark(before));
  call.out << "git now merges maps in this clone with Tilewright\n";
  if (!added.empty()) call.out << "commit .gitattributes, and run this once in each other clone\n";
}

}  // namespace

bool merge_lines(const std::string& base, const std::string& ours, const std::string& theirs) {
  std::string ignored;
  return run_program({"git", "merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours, base, theirs},
                     ignored);
}

Command git_setup_command() {
  return {"git-setup", "Make git merge the maps of this repository with Tilewright", {}, {}, set_up};
}

}  // namespace tilewright
