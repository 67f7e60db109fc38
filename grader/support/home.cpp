#include "support/home.hpp"

#include "support/errors.hpp"

namespace ridgeline {

const fs::path& home() {
  static const fs::path kHome = [] {
    const fs::path program = this_program();
    for (const fs::path& folder : {program.parent_path(), program.parent_path().parent_path()}) {
      if (fs::is_directory(folder / "lib/ridgeline")) return folder;
    }
    throw GraderError(
        fmt::format("cannot find lib/ridgeline beside {}. Run the program where it was built or "
                    "installed, or through a link to it.",
                    program.string()));
  }();
  return kHome;
}

const std::string& program_stamp() {
  static const std::string kStamp = read_file(tools_folder() / "build-id");
  return kStamp;
}

}  // namespace ridgeline
