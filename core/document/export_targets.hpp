#pragma once

// A project from someone else can name any file as a target. So a target replaces only a file that this project has
// written before on this machine, and makes a new one only of its format's kind, outside hidden folders. Anything else
// needs the user's say, and so does running a script.

#include <set>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

// Remembers which files each project's targets have written.
class ExportRecords {
 public:
  explicit ExportRecords(Path folder) : folder_(std::move(folder)) {}

  bool has(const Path& project, const Path& output) const;
  // A record that cannot be kept is a warning.
  void add(const Path& project, const std::vector<Path>& outputs, Warnings& warnings) const;

 private:
  Path folder_;
};

// Those in the user's own folder.
ExportRecords user_export_records();

// Stands for the right to run a script, in records and among granted files. Having written a file does not give it.
inline Path leave_to_run(const Path& script) { return script / "run"; }

struct ExportPermission {
  ExportRecords records;
  Path project;             // Empty if it has no file yet.
  std::set<Path> granted;   // Files that the user has said yes to.
  bool grants_all = false;  // Of the files.
  bool runs_scripts = false;

  bool may_run(const Path& script) const;
};

struct ExportReport {
  std::vector<Path> written;
  std::vector<Path> unchanged;
  std::vector<Path> refused;          // If there are any, nothing was written.
  std::vector<Path> unasked_scripts;  // Likewise, and none was run.
};

// No file is replaced until all are whole, and one that would not change is left alone.
ExportReport write_targets(const Project& project, const std::vector<ExportTarget>& targets,
                           const ExportPermission& permission, Context context);

// Replaces the target that has the same path, or adds this one.
void remember_target(Project& project, const ExportTarget& target);

}  // namespace tilewright
