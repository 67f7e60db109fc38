#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>
#include <span>
#include <utility>

#include "cli/commands.hpp"
#include "cli/manual.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/parallel.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

using Action = std::function<int()>;

constexpr const char* kAssignmentHelp = "A bundled assignment's name, or an assignment's folder";

// The options live as long as the command, and are given to `run` if it is the one chosen.
template <class Options>
std::pair<CLI::App*, Options*> add_command(CLI::App& app, Action& chosen, const std::string& name,
                                           const std::string& description, const std::string& example,
                                           int (*run)(const Options&)) {
  auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand(name, description)->footer("Example: ridgeline " + example);
  command->callback([&chosen, options, run] { chosen = [options, run] { return run(*options); }; });
  return {command, options.get()};
}

void add_jobs(CLI::App& command, unsigned& jobs) {
  jobs = available_cores();
  command.add_option("-j,--jobs", jobs, "How many to run at once (default: one for each core)")
      ->check(CLI::Range(1, 256));
}

void add_seed(CLI::App& command, std::optional<std::string>& seed) {
  command.add_option("--seed", seed, "For the hidden cases (default: random, and kept in --out)")
      ->check([](const std::string& text) {
        return text.empty() ? "is empty. Give it some text, or leave it out." : "";
      });
}

void add_platform(CLI::App& command, std::string& platform) {
  command.add_option("PLATFORM", platform, "Where it will run")
      ->required()
      ->transform(CLI::IsMember({"gradescope", "autolab", "prairielearn"}, CLI::ignore_case));
}

void add_ways_to_spread(CLI::App& command, GradeOptions& options, CLI::Option* only) {
  CLI::Option* shard =
      command.add_option("--shard", options.shard, "Grade only part I of N, from 1/N to N/N")
          ->type_name("I/N");
  CLI::Option* merge = command.add_flag("--merge", options.merge,
                                        "After the shards: write the reports, and name who is missing");
  CLI::Option* slurm =
      command.add_flag("--slurm", options.slurm, "Grade as a Slurm job array, wait for it, and merge");
  command
      .add_option("--tasks", options.tasks,
                  "How many tasks the array has (default: one for each 100 students)")
      ->check(CLI::Range(1, 100'000))
      ->needs(slurm);
  command.add_option("SBATCH", options.sbatch, "With --slurm, and after --: options for sbatch");
  shard->excludes(merge, slurm, only);
  merge->excludes(slurm, only);
  slurm->excludes(only);
}

void add_grade(CLI::App& app, Action& chosen) {
  const auto [command, options] = add_command(app, chosen, "grade", "Grade a class",
                                              "grade ridge submissions/ --out results/", run_grade);
  command->add_option("ASSIGNMENT", options->assignment, kAssignmentHelp)->required();
  command
      ->add_option("SUBMISSIONS", options->submissions, "A folder or archive with one entry for each student")
      ->required();
  command
      ->add_option("--out", options->out,
                   "The results folder. Grading into it again redoes only what changed")
      ->required();
  add_seed(*command, options->seed);
  CLI::Option* only = command->add_option("--only", options->only, "Grade just this student, by id or name");
  add_jobs(*command, options->jobs);
  add_ways_to_spread(*command, *options, only);
}

void add_export(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      add_command(app, chosen, "export", "Fill in a grade sheet, or pack feedback or sources",
                  "export results/ --format canvas --sheet grades.csv --out upload.csv", run_export);
  command->add_option("DIR", options->folder, "The results folder")->required();
  command->add_option("--format", options->format, "What to write")
      ->required()
      ->check(CLI::IsMember({"canvas", "moodle", "feedback", "sources"}));
  command->add_option("--out", options->out, "The file to write, or for sources the folder")->required();
  command->add_option("--sheet", options->sheet, "Canvas's gradebook export, or Moodle's grading worksheet");
  command->add_option("--column", options->column,
                      "The column to fill in (default: the one named like the assignment)");
  command->add_option("--missing", options->missing, "For students with no hand-in (default: blank)")
      ->check(CLI::IsMember({"blank", "zero"}));
}

void add_check(CLI::App& app, Action& chosen) {
  const auto [command, options] = add_command(app, chosen, "check", "Run the public cases on your own work",
                                              "check my-work/ --assignment ridge", run_check);
  command->add_option("DIR", options->folder, "The folder or archive with your code (default: this folder)");
  command->add_option("--assignment", options->assignment,
                      std::string(kAssignmentHelp) + " (default: that of the handout that DIR is in)");
  command->add_option("--format", options->format, "The form of the report (default: text)")
      ->check(CLI::IsMember({"text", "json", "junit", "markdown", "html"}));
  command->add_option("--output", options->output, "Write the report to this file");
}

void add_handout(CLI::App& app, Action& chosen) {
  const auto [command, options] = add_command(app, chosen, "handout", "Write the students' repository",
                                              "handout ridge ridge-starter/", run_handout);
  command->add_option("ASSIGNMENT", options->assignment, kAssignmentHelp)->required();
  command->add_option("DIR", options->folder, "A new folder, or an earlier handout to update")->required();
}

void add_verify(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      add_command(app, chosen, "verify", "Test that an assignment is fair and names its mistakes",
                  "verify ridge --seeds 20", run_verify);
  command->add_option("ASSIGNMENT", options->assignment, kAssignmentHelp)->required();
  command->add_option("--seeds", options->seeds, "How many sets of hidden cases to try (default: 3)")
      ->check(CLI::Range(1, 10'000));
  command->add_flag("--mutate", options->mutate,
                    "Instead, make small edits to the reference, and list those that keep full marks");
  add_jobs(*command, options->jobs);
}

void add_new(CLI::App& app, Action& chosen) {
  const auto [command, options] = add_command(app, chosen, "new", "Start an assignment of your own",
                                              "new my-ridge/ --from ridge", run_new);
  command->add_option("DIR", options->folder, "A new folder")->required();
  command->add_option("--from", options->from, "Copy this assignment whole (default: write a small one)")
      ->type_name("ASSIGNMENT");
}

void add_package(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      add_command(app, chosen, "package", "Write the autograder for Gradescope, Autolab or PrairieLearn",
                  "package gradescope ridge --out autograder.zip", run_package);
  add_platform(*command, options->platform);
  command->add_option("ASSIGNMENT", options->assignment, kAssignmentHelp)->required();
  command->add_option("--out", options->out, "The zip for Gradescope, or a folder for the others")
      ->required();
  add_seed(*command, options->seed);
  command->add_option("--memory-mb", options->memory_mb, "The container's memory (default: 768)")
      ->check(CLI::Range(768, 1'000'000));
  command->add_option("--image", options->image, "For PrairieLearn: your image that has Ridgeline in it");
}

// What the build and Ridgeline's own scripts call. The help leaves them out.
void add_plumbing(CLI::App& app, Action& chosen) {
  const auto [task, of_task] =
      add_command(app, chosen, "task", "One task of grade --slurm", "task BATCH 1", run_task);
  task->group("")->add_option("BATCH", of_task->batch)->required();
  task->add_option("TASK", of_task->task)->required();
  add_jobs(*task, of_task->jobs);

  const auto [autograde, of_autograde] =
      add_command(app, chosen, "autograde", "What a package runs",
                  "autograde autolab assignment.pack handin.zip", run_autograde);
  add_platform(*autograde->group(""), of_autograde->platform);
  autograde->add_option("PACK", of_autograde->pack)->required();
  autograde->add_option("SUBMISSION", of_autograde->submission)->required();
  autograde->add_option("--metadata", of_autograde->metadata);
  autograde->add_option("--out", of_autograde->out);

  const auto [prepare, of_prepare] =
      add_command(app, chosen, "prepare", "Build ahead", "prepare", run_prepare);
  prepare->group("")->add_option("PACK", of_prepare->pack);

  app.add_subcommand("manual")->group("")->callback([&] { chosen = [&] { return print_manual(app); }; });
}

// Every user can read a command line in /proc, and with no Landlock so can student code.
void blank_out_seed(std::span<char*> arguments) {
  bool follows_option = false;
  for (char* argument : arguments) {
    const std::string_view text = argument;
    const bool is_seed = std::exchange(follows_option, text == "--seed") || text.starts_with("--seed=");
    if (is_seed) std::fill_n(argument, text.size(), '*');
  }
}

void require_a_command(const CLI::App& app, const std::string& word) {
  std::vector<std::string> listed;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (word.starts_with('-') || word == command->get_name()) return;
    if (!command->get_group().empty()) listed.push_back(command->get_name());
  }
  throw InputError(
      fmt::format("there is no command '{}'. {} See 'ridgeline --help'.", word, suggestion(word, listed)));
}

int run(int count, char** arguments) {
  CLI::App app("Grades C++ assignments on numerical methods, and names the mistakes.", "ridgeline");
  app.set_version_flag("--version", "ridgeline " RIDGELINE_VERSION);
  app.require_subcommand(0, 1);
  app.footer("Each command has its own --help, with an example.");
  Action chosen;
  add_grade(app, chosen);
  add_export(app, chosen);
  add_check(app, chosen);
  add_handout(app, chosen);
  add_package(app, chosen);
  add_new(app, chosen);
  add_verify(app, chosen);
  app.add_subcommand("doctor", "Say what this machine has, lacks and will confine")
      ->footer("Example: ridgeline doctor")
      ->callback([&] { chosen = run_doctor; });
  add_plumbing(app, chosen);
  if (count > 1) require_a_command(app, arguments[1]);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kDone : kBadInput;
  }
  blank_out_seed({arguments, static_cast<std::size_t>(count)});
  if (!chosen) {
    std::cerr << app.help();
    return kBadInput;
  }
  const int status = chosen();
  if (!std::cout.flush()) throw GraderError("cannot write to standard output");
  return status;
}

int complain(const std::exception& error, int status) {
  std::cerr << "ridgeline: " << printable(error.what()) << '\n';
  return status;
}

}  // namespace
}  // namespace ridgeline

int main(int count, char** arguments) {
  try {
    return ridgeline::run(count, arguments);
  } catch (const ridgeline::InputError& error) {
    return ridgeline::complain(error, ridgeline::kBadInput);
  } catch (const std::exception& error) {
    return ridgeline::complain(error, ridgeline::kGraderFault);
  }
}
