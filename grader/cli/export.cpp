#include <iostream>

#include "cli/commands.hpp"
#include "gradebook/results_folder.hpp"
#include "gradebook/standing.hpp"
#include "judge/text.hpp"
#include "report/archive_writer.hpp"
#include "report/class_report.hpp"
#include "report/grade_sheet.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

struct Gradebook {
  const ResultsFolder& folder;
  Scheme scheme;
  std::vector<Result> stored;
  Adjustments adjustments;
};

void write_output(const fs::path& path, const std::string& bytes) {
  std::error_code absent;
  if (!path.has_filename() || fs::is_directory(path, absent))
    throw InputError(fmt::format("'{}' is not a file's name. Give --out one.", path.string()));
  fs::create_directories(fs::absolute(path).parent_path(), absent);
  write_file(path, bytes, kOwnerOnly);
}

std::string export_sheet(Gradebook& book, const ExportOptions& options) {
  if (options.sheet.empty()) {
    throw InputError(
        fmt::format("--format {} fills in the platform's own sheet. Download it, and give it as --sheet.",
                    options.format));
  }
  const SheetLayout layout = options.format == "canvas"
                                 ? canvas_layout(options.sheet, options.column, book.scheme)
                                 : moodle_layout(options.sheet, options.column);
  const FilledSheet filled =
      fill_sheet(layout, standings(std::move(book.stored), book.adjustments, book.scheme), book.scheme,
                 options.missing == "zero");
  write_output(options.out, filled.bytes);
  return filled.report;
}

std::string export_feedback(const Gradebook& book, const ExportOptions& options) {
  ArchiveWriter zip(ArchiveFormat::Zip);
  std::size_t count = 0;
  std::string left_out;
  for (const Result& result : book.stored) {
    if (standing_today(result, book.adjustments, book.scheme).adjustments != result.standing.adjustments) {
      throw InputError(
          fmt::format("the page of {} is older than adjustments.csv. Run grade again first.", who(result)));
    }
    const std::string& prefix = result.identity.file_prefix;
    if (result.status == Status::GraderError || (result.identity.platform == "canvas" && prefix.empty())) {
      left_out += fmt::format("  {}: {}\n", who(result), result.message);
      continue;
    }
    zip.add(prefix.empty() ? result.student + ".html" : prefix + "feedback.html",
            read_file(book.folder.feedback_file(result.student)));
    ++count;
  }
  write_output(options.out, std::move(zip).finish());
  return fmt::format("Packed {}.\n{}", counted(count, "page"),
                     left_out.empty() ? "" : "Left out:\n" + left_out);
}

std::string export_sources(const Gradebook& book, const ExportOptions& options) {
  const fs::path out = options.out;
  if (!is_vacant(out)) {
    throw InputError(fmt::format("'{}' is already there. Give --out a new folder.", options.out));
  }
  make_private_folder(out);
  fs::create_directory(out / "students");
  for (const char* which : {"starter", "reference"}) fs::copy(book.folder.course_code(which), out / which);
  std::size_t count = 0;
  for (const Result& result : book.stored) {
    if (result.status != Status::Graded) continue;
    fs::copy(book.folder.sources_folder(result.student), out / "students" / result.student);
    ++count;
  }
  return fmt::format("Laid out the sources of {} in students/, beside starter/ and reference/.\n",
                     counted(count, "student"));
}

void require_a_place_of_its_own(const ResultsFolder& folder, const fs::path& out) {
  const fs::path inside =
      fs::weakly_canonical(fs::absolute(out)).lexically_relative(fs::canonical(folder.path()));
  if (!ResultsFolder::keeps(inside.begin()->string())) return;
  throw InputError(fmt::format("{} is part of the results. Give --out another name.", out.string()));
}

}  // namespace

int run_export(const ExportOptions& options) {
  const ResultsFolder folder(options.folder);
  if (!options.out.empty()) require_a_place_of_its_own(folder, options.out);
  Gradebook book{folder, folder.scheme(), folder.load_all(), {}};
  if (!folder.is_complete())
    throw InputError(fmt::format(
        "the last run on {} did not finish. Run grade again first, or after shards, grade --merge.",
        options.folder));
  book.adjustments = read_adjustments(folder.adjustments_file(), book.scheme, roster_of(book.stored));
  const std::string report = options.format == "feedback"  ? export_feedback(book, options)
                             : options.format == "sources" ? export_sources(book, options)
                                                           : export_sheet(book, options);
  std::cout << printable(report + "Wrote " + options.out + ".\n");
  return kDone;
}

}  // namespace ridgeline
