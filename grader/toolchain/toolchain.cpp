#include "toolchain/toolchain.hpp"

#include "spec/yaml.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

bool plain_compiler_wanted() {
  const std::string choice = environment("RIDGELINE_COMPILER");
  if (choice.empty() || choice == "g++") return !choice.empty();
  throw InputError(fmt::format("RIDGELINE_COMPILER is '{}'. Set it to g++, or unset it.", choice));
}

}  // namespace

Command Toolchain::command(List arguments, const fs::path& folder) const {
  Command command;
  command.role = Role::Tool;
  command.arguments = std::move(arguments);
  // With this PWD the tools never need the folder's real path, which is closed to them.
  command.environment = {"PATH=/usr/bin:/bin", "LC_ALL=C", "TMPDIR=.", "PWD=/proc/self/cwd"};
  command.folder = folder;
  command.readable = tool_paths;
  command.cpu_seconds = 20;
  command.memory_mb = 3072;
  command.heap_mb = heap_mb;
  command.output_kept = 1U << 20U;
  return command;
}

std::string toolkit_header(const std::string& name) { return read_file(tools_folder() / "include" / name); }

Toolchain load_toolchain() {
  const fs::path path = tools_folder() / "toolchain.yaml";
  const std::string text = read_file(path);
  const Setting settings = Setting::parse(path, text);
  const auto list = [&](const char* key) { return collect(settings.items_at(key), &Setting::text); };
  Toolchain tools;
  tools.gcc = settings.at("gcc").text();
  tools.linker = settings.at("linker").text();
  tools.readelf = settings.at("readelf").text();
  tools.addr2line = settings.at("addr2line").text();
  tools.demangler = settings.at("demangler").text();
  tools.eigen = settings.at("eigen").text();
  tools.gcc_flags = list("gcc_flags");
  tools.clang_flags = list("clang_flags");
  tools.link_before = list("link_before");
  tools.link_after = list("link_after");
  tools.tool_paths = list("tool_paths");
  tools.runtime_paths = list("runtime_paths");
  tools.heap_mb = megabytes_in_environment("RIDGELINE_COMPILER_MB").value_or(0);
  tools.runner = tools_folder() / "ridgeline-runner";
  tools.warm_header = tools_folder() / "warm.pch";
  for (const char* name : {"runner/prelude.hpp", "runner/marked_nan.inc", "runner/standard_headers.hpp"}) {
    tools.prelude[name] = toolkit_header(name);
  }

  const std::string clang = settings.at("clang").text();
  std::string warm_identity;
  if (!clang.empty() && fs::exists(tools_folder() / "libwarm.so")) {
    tools.warm_library = tools_folder() / "libwarm.so";
    warm_identity = read_file(tools_folder() / "warm-id");
    for (const char* name :
         {"toolchain/warm/kernels.hpp", "toolchain/warm/light_bases.hpp", "toolchain/warm/shortcuts.hpp"}) {
      if (tools.heap_mb > 0) tools.shortcuts[name] = read_file(tools_folder() / "skeleton/.ridgeline" / name);
    }
    // Only the very clang that wrote a precompiled header can read it.
    const bool same_clang = file_stamp(clang) == settings.at("clang_stamp").text();
    if (same_clang && fs::exists(tools.warm_header) && !plain_compiler_wanted()) tools.clang = clang;
  }
  tools.identity = hash_of(text, hash_files(tools.prelude), warm_identity, file_stamp(tools.gcc));
  return tools;
}

}  // namespace ridgeline
