#include "engine/bindings.hpp"

#include <fmt/format.h>

#include "runner/protocol.hpp"
#include "toolchain/toolchain.hpp"

namespace ridgeline {
namespace {

Files bindings(const Header& header, const std::string& includes, const std::string& body) {
  std::string text = fmt::format("#include \"{}\"\n#include \"runner/convert.hpp\"\n", header.file);
  for (const HeaderStructure& structure : header.structures) {
    const std::string type = header.space + "::" + structure.name;
    text +=
        fmt::format("template <> inline constexpr auto ridgeline::kFieldsOf<{}> = std::make_tuple(", type);
    for (const std::string& field : structure.fields) {
      text += fmt::format("{}&{}::{}", &field == structure.fields.data() ? "" : ", ", type, field);
    }
    text += ");\n";
  }
  text += fmt::format(
      "{}extern \"C\" void {}(const std::string& function, const ridgeline::Arguments& arguments, "
      "ridgeline::Value& result) {{\n{}}}\n",
      includes, kCallSymbol, body);
  Files files{{kBindingsFile, text}, {header.file, header.text}};
  for (const char* name : {"runner/convert.hpp", "values/value.hpp"}) files[name] = toolkit_header(name);
  return files;
}

}  // namespace

Files function_bindings(const Header& header) {
  std::string body;
  for (const Signature& function : header.functions) {
    body += fmt::format(
        "  if (function == \"{1}\") result = ridgeline::Binding<decltype({0}::{1})>::call("
        "arguments, [](const auto&... a) {{ return {0}::{1}(a...); }});\n",
        header.space, function.name);
  }
  return bindings(header, "", body);
}

Files case_bindings(const Assignment& assignment) {
  const std::string includes =
      fmt::format("#include \"{}\"\n#include \"cases/serve.hpp\"\n", assignment.cases.begin()->first);
  Files files =
      bindings(assignment.header, includes, "  result = ridgeline::serve_cases(function, arguments);\n");
  for (const char* name :
       {"cases/cases.hpp", "cases/draw.hpp", "cases/protocol.hpp", "cases/serve.hpp", "cases/table.hpp"}) {
    files[name] = toolkit_header(name);
  }
  files.insert(assignment.cases.begin(), assignment.cases.end());
  files.insert(assignment.reference.begin(), assignment.reference.end());
  return files;
}

}  // namespace ridgeline
