#define NOMINMAX 1
#include <windows.h>

// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

#include "core/base/error.hpp"
#include "editor/platform/system.hpp"

namespace tilewright {

// `main` is given its arguments in a code page that may lack their letters.
std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdout), _O_BINARY);  // An export may be written there.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const std::u8string text = Path(wide[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  LocalFree(wide);
  return arguments;
}

void open_elsewhere(const Path& file) {
  constexpr std::intptr_t highest_failure = 32;
  const HINSTANCE result = ShellExecuteW(nullptr, L"open", real_path(file).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (reinterpret_cast<std::intptr_t>(result) <= highest_failure)
    throw Error("Windows has no program for {}. Open it yourself.", to_text(file));
}

// Quotes are enough for paths, since no name on Windows holds one.
bool run_program(const std::vector<std::string>& arguments, std::string& out) {
  std::string line;
  for (const std::string& argument : arguments) line += fmt::format("\"{}\" ", argument);
  // The command interpreter takes one pair of quotes off the whole line.
  std::FILE* pipe = _wpopen(to_path(fmt::format("\"{}\"", line)).c_str(), L"rt");
  if (!pipe) throw Error("{} cannot be started", arguments.front());
  for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe)) out += static_cast<char>(letter);
  return _pclose(pipe) == 0;
}

}  // namespace tilewright
