// Solutions to the ridge assignment, right or spoilt, and what the real program makes of them.
#pragma once

#include <string>

#include "gradebook/record.hpp"
#include "harness/workspace.hpp"
#include "judge/result.hpp"

namespace ridgeline::testing {

// examples/class/<name>
Files example(const std::string& name = "all-right");

// The right example, with statements at the start of rms_error (line 14 of closed_form.cpp), and with
// declarations above the file's line 1.
Files with_code(const std::string& statements, const std::string& declarations = "");

// The right example with one edit.
Files with_edit(const std::string& file, const std::string& from, const std::string& to);

// Runs `grade` on class/ into out/, with a fixed seed.
Finished grade_class(const Workspace& here, const Words& options = {}, const Words& environment = {});

Result stored_result(const Workspace& here, const std::string& student, const std::string& out = "out");

// Through `grade`, as the only student, "s".
Result graded(const Workspace& here, const Files& submission, const Words& environment = {});
inline Result graded(const Files& submission) { return graded(Workspace(), submission); }

CheckResult check_of(const Result& result, const std::string& id);

// "id: status" for each check that did not pass.
Words not_passed(const Result& result);

Words mistakes_of(const CheckResult& check);

}  // namespace ridgeline::testing
