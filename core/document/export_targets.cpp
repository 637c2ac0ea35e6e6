#include "core/document/export_targets.hpp"

#include <deque>

#include "core/base/files.hpp"
#include "core/base/hash.hpp"
#include "core/formats/io.hpp"
#include "core/formats/script/script_format.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

std::string record_text(const Path& project, const Path& output) {
  return fmt::format("{}\n{}\n", to_text(real_path(project)),
                     to_text(to_text(output).starts_with(":/") ? output : real_path(output)));
}

// One file to a record, so that exports running side by side cannot lose each other's.
Path record_name(std::string_view text) { return fmt::format("{:016x}", hash_of(text)); }

bool is_present(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool is_harmless_new_file(const Path& file, const Format& format, const Path& project) {
  if (is_present(file) || (extension_of(file) != format.extension && extension_of(file) != ".png")) return false;
  const Path way = real_path(file).lexically_proximate(folder_of(project));
  return std::none_of(way.begin(), way.end(),
                      [](const Path& part) { return part != ".." && to_text(part).starts_with('.'); });
}

// A file's new contents, on their way. They are staged only if the file may be written.
struct Pending {
  Path path;
  std::optional<std::string> old;  // Of an ordinary file, for as long as the new bytes match it.
  std::size_t matched = 0;
  StagedFile* staged = nullptr;

  void write(std::string_view bytes) {
    if (staged) staged->write(bytes);
    if (old && old->compare(matched, bytes.size(), bytes) != 0) old.reset();
    matched += bytes.size();
  }
  bool unchanged() const { return old && old->size() == matched; }
};

}  // namespace

bool ExportRecords::has(const Path& project, const Path& output) const {
  const std::string text = record_text(project, output);
  return !project.empty() && is_present(folder_ / record_name(text)) && read_file(folder_ / record_name(text)) == text;
}

void ExportRecords::add(const Path& project, const std::vector<Path>& outputs, Warnings& warnings) const {
  try {
    StagedFiles records;
    for (const Path& output : outputs) {
      if (project.empty() || has(project, output)) continue;
      std::error_code reported_by_the_write;
      fs::create_directories(folder_, reported_by_the_write);
      const std::string text = record_text(project, output);
      records.add(folder_ / record_name(text)).write(text);
    }
    records.commit();
  } catch (const Error& error) {
    warnings.push_back(fmt::format("{}. The next export will ask before it replaces its files.", error.what()));
  }
}

ExportRecords user_export_records() { return ExportRecords(state_folder() / "exports"); }

bool ExportPermission::may_run(const Path& script) const {
  return runs_scripts || granted.contains(leave_to_run(script)) || records.has(project, leave_to_run(script));
}

ExportReport write_targets(const Project& project, const std::vector<ExportTarget>& targets,
                           const ExportPermission& permission, Context context) {
  ExportReport report;
  for (const ExportTarget& target : targets) {
    if (!target.script.empty() && !permission.may_run(target.script)) report.unasked_scripts.push_back(target.script);
  }
  if (!report.unasked_scripts.empty()) return report;
  StagedFiles staged;
  std::deque<Pending> files;
  std::set<Path> paths;
  for (const ExportTarget& target : targets) {
    const auto start = [&](const Format& format, const Path& path) -> Sink::Drain {
      if (!permission.project.empty() && real_path(path) == real_path(permission.project))
        throw Error("that is the project's own file");
      if (!paths.insert(path).second) throw Error("another target writes {} too", to_text(path));
      Pending& file = files.emplace_back();
      file.path = path;
      std::error_code reported_by_the_write;
      if (fs::is_regular_file(path, reported_by_the_write)) file.old = read_file(path);
      if (permission.grants_all || permission.granted.contains(path) ||
          permission.records.has(permission.project, path) || is_harmless_new_file(path, format, permission.project)) {
        fs::create_directories(path.parent_path(), reported_by_the_write);
        file.staged = &staged.add(path);
      }
      return [&file](std::string_view bytes) { file.write(bytes); };
    };
    try {
      if (target.path.empty()) throw Error("it has no path");
      const Format& format = find_format(target.format);
      write_through(project, format, target.path, options_of(target), context,
                    [&](const Path& path) { return start(format, path); });
    } catch (const Error& error) {
      throw Error("the export target {}: {}", to_text(target.path), error.what());
    }
  }

  std::set<const StagedFile*> changed;
  for (const Pending& file : files) {
    if (file.unchanged()) continue;
    if (!file.staged) report.refused.push_back(file.path);
    changed.insert(file.staged);
  }
  if (!report.refused.empty()) return report;
  staged.commit([&](const StagedFile& file) { return changed.contains(&file); });
  for (const Pending& file : files) (file.unchanged() ? report.unchanged : report.written).push_back(file.path);
  for (const ExportTarget& target : targets) {
    if (!target.script.empty()) paths.insert(leave_to_run(target.script));
  }
  permission.records.add(permission.project, {paths.begin(), paths.end()}, context.warnings);
  return report;
}

void remember_target(Project& project, const ExportTarget& target) {
  const auto same = std::ranges::find(project.exports, target.path, &ExportTarget::path);
  if (same == project.exports.end()) return project.exports.push_back(target);
  *same = target;
}

}  // namespace tilewright
