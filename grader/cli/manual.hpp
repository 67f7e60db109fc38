// The man page, made from the same options as --help.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "support/blanks.hpp"
#include "support/strings.hpp"

namespace ridgeline {

inline std::string roff(std::string text) {
  replace_all(text, "\\", "\\e");
  replace_all(text, "-", "\\-");
  return "\\&" + text;
}

inline std::string manual_section(const CLI::App& command) {
  std::string usage = "ridgeline " + command.get_name();
  std::string list;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    const std::string name = option->get_name(option->get_positional(), !option->get_positional());
    const std::string type = option->get_type_name();
    const std::size_t choices = type.find('{');
    const std::string value = choices != std::string::npos ? " " + type.substr(choices)
                              : option->get_positional() || option->get_expected_max() == 0 ? ""
                                                                                            : " VALUE";
    if (option->get_positional()) usage += option->get_required() ? " " + name : " [" + name + "]";
    list += fmt::format(".TP\n\\fB{}\\fR{}\n{}.{}\n", roff(name), value, roff(option->get_description()),
                        option->get_required() && !option->get_positional() ? " Required." : "");
  }
  return fmt::format(".SS {}\n{}.\n{}.PP\n{}\n", roff(usage), roff(command.get_description()), list,
                     roff(command.get_footer()));
}

inline int print_manual(const CLI::App& app) {
  std::string commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (!command->get_group().empty()) commands += manual_section(*command);
  }
  std::cout << filled_folder("manual",
                             {{"VERSION", app.version()}, {"COMMANDS", std::string(trimmed(commands))}})
                   .at("ridgeline.1");
  return kDone;
}

}  // namespace ridgeline
