// Runs the Windows implementation of the system calls, under Wine or on Windows. It takes the argument "é漢".

#include <algorithm>
#include <cstdio>
#include <functional>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "editor/platform/system.hpp"

namespace tilewright {
namespace {

int failures = 0;

void expect(bool holds, const char* what) {
  std::printf("%s: %s\n", holds ? "ok" : "FAILED", what);
  failures += holds ? 0 : 1;
}

std::string error_from(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

void check_files(const Path& folder) {
  const Path file = folder / to_path("é漢.json");
  write_file(file, "old\n");
  expect(to_text(files_in(folder).at(0).filename()) == "é漢.json", "a name keeps its letters");
  StagedFile(file).write("half");
  expect(read_file(file) == "old\n" && files_in(folder).size() == 1, "a write that is given up leaves no trace");
  write_file(file, std::string(200'000, '\n'));
  expect(read_file(file) == std::string(200'000, '\n'), "a file is replaced, byte for byte");
  expect(error_from([&] { read_file(folder / to_path("é")); }).find("é: cannot read: ") != std::string::npos,
         "a failure names the file");
  expect(!error_from([&] { write_file(folder / "none" / "a", ""); }).empty(), "a missing folder is a failure");
  expect(make_reference(folder, resolve_reference(folder, "art\\a.png")) == "art/a.png", "references have slashes");

  std::shared_ptr<LockedFile> held = LockedFile::create(folder / "journal");
  held->append("entry");
  held->flush();
  expect(!LockedFile::take(folder / "journal") && read_file(folder / "journal") == "entry",
         "a locked file can be read but not taken");
  held.reset();
  held = LockedFile::take(folder / "journal");
  expect(held != nullptr, "it can be taken once it is let go");
  if (held) held->remove();
  held.reset();
  expect(files_in(folder).size() == 1, "and removed");
}

void check(const std::vector<std::string>& arguments) {
  using namespace std::string_literals;
  expect(arguments == std::vector{"é漢"s}, "arguments are UTF-8");
  expect(without_byte_order_mark("\xFF\xFE\xE9\0"s) == "é" && without_byte_order_mark("\xFE\xFF\0\xE9"s) == "é",
         "UTF-16 is read");
  expect(to_utf8("\xE9", "ISO-8859-1") == "é" && to_utf8("\x80", "windows-1252") == "€", "code pages are read");
  expect(!error_from([] { to_utf8("a", "none"); }).empty(), "an unknown encoding is a failure");
  expect(program_file().filename() == "system_check.exe", "the program finds itself");
  expect(std::ranges::all_of(std::vector{home_folder(), settings_folder(), state_folder(), data_folder()},
                             [](const Path& folder) { return folder.is_absolute(); }),
         "the user's folders are known");
  const Path folder = unused_path(std::filesystem::temp_directory_path() / "tilewright");
  make_private_folder(folder);
  check_files(folder);
  const std::string self = to_text(program_file());
  std::string said;
  expect(run_program({self, "say", "a b & %P %O"}, said) && said == "a b & %P %O", "another program is run and heard");
  expect(!run_program({self, "say", ""}, said), "and its failure is seen");
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace tilewright

int main(int count, char** arguments) {
  using namespace tilewright;
  const std::vector<std::string> words = start_program(count, arguments);
  // As the other program that the check runs.
  if (words.size() == 2 && words[0] == "say") return std::printf("%s", words[1].c_str()) > 0 ? 0 : 1;
  const std::string failure = error_from([&] { check(words); });
  expect(failure.empty(), failure.empty() ? "nothing else fails" : failure.c_str());
  return failures == 0 ? 0 : 1;
}
