#include <iostream>

#include "authoring/scaffold.hpp"
#include "cli/commands.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"

namespace ridgeline {

int run_new(const NewOptions& options) {
  const fs::path folder = options.folder;
  if (!is_vacant(folder))
    throw InputError(fmt::format("'{}' is already there. Name a new folder.", options.folder));
  const std::string name = fs::absolute(folder / "").lexically_normal().parent_path().filename();
  const Files files = options.from ? copy_of(load_assignment(*options.from)) : new_assignment(name);
  make_private_folder(folder);
  write_files(folder, files);
  std::cout << printable(fmt::format(
      "Wrote an assignment in {0}. Start at {1}, and after each change run: ridgeline verify {0}\n",
      options.folder, kSpecFile));
  return kDone;
}

}  // namespace ridgeline
