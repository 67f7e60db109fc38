// HTML from the Mustache templates in report/templates. Safe across threads.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>

namespace ridgeline {

using TemplateData = kainjow::mustache::data;
using TemplateList = kainjow::mustache::list;
using TemplateObject = kainjow::mustache::object;

// {{name}} is escaped. Keep {{{name}}} for markup that was made here.
std::string render(const std::string& template_name, const TemplateData& data);

// A whole page around `body`, with style.css in it. It loads nothing, and can run no script but `script`.
std::string render_page(const std::string& title, const std::string& body, const std::string& script = "");

std::string read_template(const std::string& name);

}  // namespace ridgeline
