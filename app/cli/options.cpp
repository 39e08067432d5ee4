#include "app/cli/options.h"

#include "app/cli/terminal.h"

#include <CLI/CLI.hpp>

namespace pb::cli {
namespace {

/// Gives a function that adds an option whose text is kept as typed.
auto textOptions(Arguments& arguments) {
    return [&arguments](CLI::App& owner, const char* name, const char* type, const char* help) {
        const auto keep = [&arguments, name](const std::string& text) {
            arguments.values[name] = text;
        };
        return owner.add_option_function<std::string>(name, keep, help)->type_name(type);
    };
}

void declareSubmitOptions(CLI::App& command, Arguments& arguments) {
    const auto take = textOptions(arguments);
    command.add_option("--out", arguments.out, "The study's folder, which the nodes must share")
        ->type_name("DIR");
    take(command, "--partition", "NAME", "The partition");
    take(command, "--gpus", "[TYPE:]N", "GPUs for each task");
    take(command, "--time", "LIMIT", "Each task's limit: minutes, H:MM:SS or D-HH:MM:SS");
    take(command, "--cpus", "N", "CPUs, and so threads, for each task");
    take(command, "--mem", "SIZE", "Memory for each task, such as 8G");
    take(command, "--max-parallel", "N", "The most tasks that run at once");
    command.add_flag("--share-nodes", arguments.sharesNodes,
                     "Let other jobs use a task's node, and so affect its time and energy");
    command.add_option("--sbatch", arguments.sbatchOptions, "Another option for sbatch")
        ->type_name("--NAME=VALUE")
        ->allow_extra_args(false);
}

void declareAccountOptions(CLI::App& command, Arguments& arguments) {
    const auto take = textOptions(arguments);
    CLI::App& known = *command.add_option_group("Known")->require_option(1);
    take(known, "--noise-multiplier", "S", "The noise, in clip bounds");
    take(known, "--epsilon", "E", "The budget to find the least noise for");
    take(command, "--sample-rate", "Q", "Each unit's chance to be in a step")->required();
    take(command, "--steps", "N", "The number of steps")->required();
    take(command, "--delta", "D", "The delta at which epsilon is stated")->required();
    take(command, "--accountant", "pld|rdp", "By default, pld");
}

void declareReportOptions(CLI::App& command, Arguments& arguments) {
    const auto take = [&](const char* name, const char* help) {
        const auto keep = [&arguments, name](const std::string& text) {
            arguments.values[name] = text;
        };
        return command.add_option_function<std::string>(name, keep, help);
    };
    command.add_option("DIR", arguments.target, "A study, a run, or a folder of them")->required();
    command.add_option("--out", arguments.out, "The bundle's folder")->type_name("DIR")->required();
    take("--formats", "Of the figures; by default, pdf,svg,png")->type_name("LIST");
    take("--columns", "The figures' width; by default, 2")->check(CLI::IsMember({"1", "2"}));
    take("--dpi", "Of PNG figures; by default, 300")->check(CLI::Range(50, 1200));
}

} // namespace

std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv,
                                                      const std::string& version) {
    CLI::App app("Benchmarks privacy-preserving training by accuracy, time and energy.",
                 "privacybench");
    Invocation invocation;
    Arguments& arguments = invocation.arguments;
    app.set_version_flag("--version", version);
    app.require_subcommand(0, 1);
    const auto addCommonFlags = [&](CLI::App& command) {
        command.add_flag("--json", arguments.json, "Print one JSON value");
        command.add_flag("--include-private", arguments.includePrivate,
                         "Also release what epsilon does not cover, marked as such");
    };
    addCommonFlags(app);

    const auto add = [&](const char* name, const char* description, Command command) {
        CLI::App* subcommand = app.add_subcommand(name, description);
        subcommand->callback([&invocation, command] { invocation.command = command; });
        addCommonFlags(*subcommand);
        return subcommand;
    };
    const auto takeExperiment = [&](CLI::App* command, const char* name, const char* description) {
        command->add_option(name, arguments.target, description)->required();
        command->add_option("--set", arguments.overrides, "Override a setting")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        return command;
    };
    takeExperiment(add("run", "Run an experiment and print its result", run), "FILE",
                   "A YAML file or a preset")
        ->add_option("--out", arguments.out, "The run's folder, instead of a new one")
        ->type_name("DIR");
    takeExperiment(add("validate", "List an experiment's problems, or print its plan", validate),
                   "FILE", "A YAML file or a preset");
    add("resume", "Continue a run that was stopped", resume)
        ->add_option("DIR", arguments.target, "The run's folder")
        ->required();
    declareSubmitOptions(*takeExperiment(add("submit", "Send a study to Slurm", submit), "FILE",
                                         "A YAML file, a preset, or a study's folder"),
                         arguments);
    add("cancel", "Stop a run or a study, wherever it runs", cancel)
        ->add_option("DIR", arguments.target, "Its folder")
        ->required();
    add("audit", "Measure how well finished models reveal their training records", audit)
        ->add_option("DIR", arguments.target, "The folder of a run or a study, or one above")
        ->required();
    declareReportOptions(
        *add("report", "Write the figures, tables and methods of finished runs", writeReport),
        arguments);
    takeExperiment(add("verify", "Rerun a bundle's study, and compare its figures", verify),
                   "BUNDLE", "A folder that `report` wrote")
        ->add_option("--out", arguments.out, "The rerun's folder, instead of a new one")
        ->type_name("DIR");
    takeExperiment(add("inspect", "Count a data set's images and classes", inspect), "PATH",
                   "A data folder or file, a built-in data set or an experiment");
    declareAccountOptions(
        *add("account", "Print the epsilon of DP-SGD steps, or the noise for an epsilon", account),
        arguments);
    add("list", "List presets, data sets and models", list)
        ->add_flag("--settings", arguments.settings, "Print every setting instead, in Markdown");
    add("demo", "Run plain, DP and federated training on synthetic data, and plot them", demo)
        ->add_option("--out", arguments.out, "Where the runs and plots go, instead of ./results")
        ->type_name("DIR");
    add("cache", "Show the size of the cache of decoded images and features", manageCache)
        ->add_flag("--clear", arguments.clear, "Empty it first");
    add("worker", "Run what the window sends", worker)->group("");
    add("time-study", "Time what the window sends", timeStudy)->group("");
    add("slurm-task", "Run one job of a submitted study", slurmTask)
        ->group("")
        ->add_option("DIR", arguments.target)
        ->required();

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) == 0)
            return Done;
        if (std::find(argv, argv + argc, std::string_view("--json")) != argv + argc)
            printProblems({{Message::verbatim(error.what())}});
        return InvalidInput;
    }
    if (invocation.command != nullptr)
        return invocation;
    std::cerr << app.help();
    return InvalidInput;
}

} // namespace pb::cli
