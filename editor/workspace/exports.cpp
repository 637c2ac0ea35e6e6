#include "editor/workspace/exports.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/document/export_targets.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "editor/platform/system.hpp"
#include "editor/workspace/saving.hpp"

namespace tilewright {
namespace {

std::string listed(const std::vector<Path>& files) {
  return files.size() == 1 ? to_text(files[0].filename()) : counted(std::ssize(files), "file");
}

// Enter must not be the answer that destroys or runs something.
Question question_for(const ExportReport& report, const std::function<void()>& allow) {
  const bool scripts = !report.unasked_scripts.empty();
  const std::vector<Path>& files = scripts ? report.unasked_scripts : report.refused;
  const bool one = files.size() == 1;
  const char* these = one ? "this" : "these";
  const char* them = one ? "it" : "them";
  std::string text =
      scripts
          ? fmt::format("This project has not run {} before. A script reaches no file but its own output:\n", these)
          : fmt::format("This project has not written {} before, and anything in {} now would be lost:\n", these, them);
  for (const Path& file : files) text += "\n" + to_text(file);
  return {fmt::format("Let the export {} {} {}{}?", scripts ? "run" : "write", these, scripts ? "script" : "file",
                      one ? "" : "s"),
          text,
          {{"Don't export", [] {}}, {fmt::format("{} {}", scripts ? "Run" : "Write", them), allow}},
          Question::Tone::warning};
}

// It does not give the warnings that are `known`.
void write(Workspace& workspace, const Project& project, const std::vector<ExportTarget>& targets,
           const std::string& lead, const std::set<std::string>& known, std::function<void()> then) {
  const ExportPermission permission{user_export_records(), workspace.document.path(), workspace.granted_exports};
  workspace.start_job("Exporting", "Nothing was exported", [=, &workspace, then = std::move(then)](Context context) {
    const ExportReport report = write_targets(project, targets, permission, context);
    std::erase_if(context.warnings, [&](const std::string& warning) { return known.contains(warning); });
    return [=, &workspace, warnings = context.warnings] {
      workspace.export_warnings.insert(warnings.begin(), warnings.end());
      if (report.refused.empty() && report.unasked_scripts.empty()) {
        workspace.granted_exports.insert(report.written.begin(), report.written.end());
        workspace.granted_exports.insert(report.unchanged.begin(), report.unchanged.end());
        workspace.tell(lead + (report.written.empty() ? "Already up to date: " + listed(report.unchanged)
                                                      : "Exported " + listed(report.written)));
        if (then) then();
        return;
      }
      const auto allow = [=, &workspace] {
        workspace.granted_exports.insert(report.refused.begin(), report.refused.end());
        for (const Path& script : report.unasked_scripts) workspace.granted_exports.insert(leave_to_run(script));
        write(workspace, project, targets, lead, workspace.export_warnings, then);
      };
      workspace.ask(question_for(report, allow));
    };
  });
}

}  // namespace

const Format& writable_format(const std::string& name) {
  const std::span<const Format> formats = all_formats();
  const auto found = std::ranges::find(formats, name, &Format::name);
  return found != formats.end() && found->write ? *found : find_format("js");
}

const Format& usual_export_format(const Workspace& workspace) {
  return writable_format(workspace.settings.export_format);
}

void use_export_settings(Workspace& workspace, const Format& format, const Options& options) {
  workspace.settings.export_format = format.name;
  if (format.binary || std::ranges::count(format.write_options, &layout_option) == 0) return;
  workspace.settings.array_format = format.name;
  workspace.array_options = {};
  workspace.array_source = {};
  for (const Option* option : {&layout_option, &first_option, &empty_option, &flips_option}) {
    if (const auto value = options.text(*option)) workspace.array_options.set(option->name, *value);
  }
}

void export_targets(Workspace& workspace, const std::vector<ExportTarget>& targets) {
  write(workspace, workspace.document.committed().project, targets, "", {}, {});
}

void export_once(Workspace& workspace, const ExportTarget& target, bool remembers) {
  workspace.last_export = target;
  write(workspace, workspace.document.committed().project, {target}, "", {}, [=, &workspace] {
    // Another project may have been opened meanwhile.
    if (remembers && workspace.last_export)
      workspace.edit("Export target", [&](Snapshot& s) { remember_target(s.project, target); });
  });
}

std::string export_file_name(const Workspace& workspace, const Path& folder, Path name, const Format& format) {
  name.replace_extension(format.extension);
  return to_text(is_own_file(workspace, folder / name) ? named_after(name, format.name) : name);
}

void export_after_save(Workspace& workspace, const Project& saved, std::function<void()> then) {
  std::vector<ExportTarget> targets = saved.exports;
  std::erase_if(targets, [](const ExportTarget& target) { return !target.on_save; });
  if (!targets.empty())
    return write(workspace, saved, targets, fmt::format("Saved {}. ", workspace.file_name()), workspace.export_warnings,
                 std::move(then));
  if (then) then();
}

void preview_in_browser(Workspace& workspace) {
  Project project = workspace.document.committed().project;
  project.maps = {Shared(*find_map(project, workspace.document.active().map))};
  workspace.start_job("Making the page", "There is no preview", [=, &workspace](Context context) {
    const Path page = state_folder() / "preview.html";
    std::filesystem::create_directories(page.parent_path());
    write_project(project, find_format("html"), page, {}, context);
    return [=, &workspace] {
      open_elsewhere(page);
      workspace.tell("Opening the map in your browser");
    };
  });
}

}  // namespace tilewright
