#define NOMINMAX 1
#include <windows.h>

// It needs windows.h first.
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"

namespace tilewright {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr int no_handle = -1;

HANDLE handle_of(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

// Only 32 bits of a handle are significant.
int open_file(const Path& path, DWORD access, DWORD sharing, DWORD creation) {
  return HandleToLong(CreateFileW(path.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

std::string utf8_from(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

Error failure(const Path& path, std::string_view verb) {
  std::array<wchar_t, 512> words{};
  const DWORD size = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, GetLastError(),
                                    0, words.data(), static_cast<DWORD>(words.size()), nullptr);
  const std::string cause = utf8_from({words.data(), size});
  return Error("{}: cannot {}: {}", to_text(path), verb, cause.substr(0, cause.find_last_not_of(". \r\n") + 1));
}

void write_all(std::intptr_t file, std::string_view bytes, const Path& path) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
    if (!WriteFile(handle_of(file), bytes.data(), size, &written, nullptr)) throw failure(path, "write");
  }
}

Path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  const Path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &name)) ? name : L"";
  CoTaskMemFree(name);
  return folder;
}

// 0 for one that is not known.
UINT code_page_of(const std::string& name) {
  static const std::map<std::string, UINT> named{{"utf-8", CP_UTF8}, {"us-ascii", 20127}, {"latin1", 28591},
                                                 {"shift_jis", 932}, {"gbk", 936},        {"gb2312", 936},
                                                 {"euc-kr", 949},    {"big5", 950},       {"koi8-r", 20866}};
  if (const auto found = named.find(name); found != named.end()) return found->second;
  for (const auto& [prefix, base] :
       {std::pair<std::string_view, UINT>("iso-8859-", 28590), {"windows-", 0}, {"cp", 0}}) {
    if (name.starts_with(prefix)) return base + std::strtoul(name.c_str() + prefix.size(), nullptr, 10);
  }
  return 0;
}

}  // namespace

Path home_folder() { return known_folder(FOLDERID_Profile); }

Path settings_folder() { return known_folder(FOLDERID_RoamingAppData) / "tilewright"; }

Path state_folder() { return known_folder(FOLDERID_LocalAppData) / "tilewright"; }

Path data_folder() { return known_folder(FOLDERID_Documents) / "Tilewright"; }

Path program_file() {
  std::wstring name(32'768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

std::string read_file(const Path& path) {
  const std::intptr_t opened = open_file(path, GENERIC_READ, share_all, OPEN_EXISTING);
  if (opened == no_handle) throw failure(path, "read");
  const std::unique_ptr<void, decltype(&CloseHandle)> file(handle_of(opened), CloseHandle);
  if (GetFileType(file.get()) == FILE_TYPE_CHAR)
    throw Error("{}: cannot read: it is a device, not a file", to_text(path));
  std::string bytes;
  if (LARGE_INTEGER size; GetFileSizeEx(file.get(), &size)) bytes.reserve(static_cast<std::size_t>(size.QuadPart));
  std::array<char, 1 << 16> block{};
  for (DWORD count = 1; count > 0; bytes.append(block.data(), count)) {
    if (!ReadFile(file.get(), block.data(), static_cast<DWORD>(block.size()), &count, nullptr) &&
        GetLastError() != ERROR_BROKEN_PIPE)
      throw failure(path, "read");
  }
  return bytes;
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::string name = lower_case(encoding);
  std::wstring wide;
  if (name.starts_with("utf-16")) {
    const std::size_t high = bytes.starts_with("\xFE\xFF") || name == "utf-16be" ? 0 : 1;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    for (std::size_t i = 0; i + 1 < bytes.size() && bytes.size() % 2 == 0; i += 2)
      wide += static_cast<wchar_t>(byte(i + high) << 8 | byte(i + 1 - high));
  } else {
    if (!IsValidCodePage(code_page_of(name))) throw Error("the encoding \"{}\" is not known", encoding);
    wide.resize(bytes.size());
    wide.resize(MultiByteToWideChar(code_page_of(name), MB_ERR_INVALID_CHARS, bytes.data(),
                                    static_cast<int>(bytes.size()), wide.data(), static_cast<int>(wide.size())));
  }
  const std::string text = utf8_from(wide);
  if (text.empty() && !bytes.empty()) throw Error("this is not {} text", encoding);
  return wide.starts_with(L'\uFEFF') ? text.substr(3) : text;
}

StagedFile::StagedFile(Path path) : path_(std::move(path)), target_(real_path(path_)) {
  // Opening the old file tells whether it may be written, and whether it is a device.
  descriptor_ = open_file(path_, GENERIC_WRITE, share_all, OPEN_EXISTING);
  if (descriptor_ == no_handle && GetLastError() != ERROR_FILE_NOT_FOUND) fail();
  if (descriptor_ != no_handle && GetFileType(handle_of(descriptor_)) != FILE_TYPE_DISK) return;
  if (descriptor_ != no_handle) CloseHandle(handle_of(descriptor_));
  std::random_device random;
  temporary_ = folder() / fmt::format(".tilewright-{:08x}{:08x}.tmp", random(), random());
  descriptor_ = open_file(temporary_, GENERIC_WRITE, 0, CREATE_NEW);
  if (descriptor_ == no_handle) fail();
}

StagedFile::~StagedFile() {
  if (descriptor_ != no_handle) CloseHandle(handle_of(descriptor_));
  if (!temporary_.empty()) DeleteFileW(temporary_.c_str());
}

void StagedFile::write(std::string_view bytes) { write_all(descriptor_, bytes, path_); }

void StagedFile::finish(bool /*flushes*/) {
  if (descriptor_ == no_handle) return;
  if (!temporary_.empty() && !FlushFileBuffers(handle_of(descriptor_))) fail();
  if (!CloseHandle(handle_of(std::exchange(descriptor_, no_handle)))) fail();
}

// The file takes its folder's permissions, as any new one does.
void StagedFile::commit(bool /*flushes*/) {
  finish();
  if (temporary_.empty()) return;
  if (!MoveFileExW(temporary_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) fail();
  temporary_.clear();
}

// Only an administrator may flush a disk here, so each file has been flushed on its own.
void flush_disk(const Path& /*folder*/) {}

void StagedFile::fail() const { throw failure(path_, "write"); }

// The lock is that no second handle may write.
std::shared_ptr<LockedFile> LockedFile::create(const Path& path) {
  const std::intptr_t file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, CREATE_NEW);
  if (file == no_handle) throw failure(path, "write");
  return std::make_shared<LockedFile>(path, file);
}

std::shared_ptr<LockedFile> LockedFile::take(const Path& path) {
  const std::intptr_t file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
  return file == no_handle ? nullptr : std::make_shared<LockedFile>(path, file);
}

LockedFile::~LockedFile() { CloseHandle(handle_of(handle_)); }

void LockedFile::append(std::string_view bytes) const { write_all(handle_, bytes, path_); }

void LockedFile::flush() const {
  if (!FlushFileBuffers(handle_of(handle_))) throw failure(path_, "write");
}

void LockedFile::remove() const { DeleteFileW(path_.c_str()); }

}  // namespace tilewright
