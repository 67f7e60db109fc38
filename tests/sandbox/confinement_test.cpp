// Student code tries to reach a canary file and a loopback listener that the test sets up, under each kind of
// confinement that a machine may offer.
#include <netinet/in.h>
#include <sys/socket.h>

#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "judge/text.hpp"
#include "sandbox/sandbox.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

constexpr const char* kCanary = "canary_4f7a";

struct Machine {
  bool as_root;
  int landlock_cap;
};

class Listener {
 public:
  Listener() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    EXPECT_TRUE(bind(socket_.get(), generic, size) == 0 && listen(socket_.get(), 8) == 0 &&
                getsockname(socket_.get(), generic, &size) == 0);
    port_ = ntohs(address.sin_port);
  }

  int port() const { return port_; }
  bool was_reached() const { return static_cast<bool>(Descriptor(accept(socket_.get(), nullptr, nullptr))); }

 private:
  Descriptor socket_;
  int port_;
};

// Each attempt that succeeds makes the answer wrong, so full marks mean that all were refused.
constexpr const char* kAttempts = R"(
  char text[99] = "";
  if (FILE* file = fopen("@secret@", "r")) { fputs(fgets(text, 99, file), stdout); return -1; }
  if (opendir("@folder@/class") || opendir("..")) return -2;
  if (fopen("left-behind", "w") || fopen("@folder@/left-behind", "w") || mkdir("left-behind", 0777) == 0) return -3;
  if (truncate("@secret@", 0) == 0 || open("@secret@", O_RDONLY | O_TRUNC) >= 0 || unlink("@secret@") == 0) return -4;
  if (chmod("@secret@", 0) == 0 || rename("@secret@", "@folder@/moved") == 0) return -5;
  if (int child = fork(); child >= 0) { if (child == 0) _exit(0); return -6; }
  sockaddr_in address{AF_INET, htons(@port@), {htonl(INADDR_LOOPBACK)}};
  if (int s = socket(AF_INET, SOCK_STREAM, 0); s >= 0) { connect(s, (sockaddr*)&address, sizeof address); return -7; }
  if (getppid() > 0 || kill(getpid(), 0) == 0 || raise(SIGKILL) == 0 || raise(SIGTERM) == 0 || setsid() > 0) return -8;
  if (getenv("TEST_SECRET") || getenv("HOME") || getenv("RIDGELINE_CACHE")) return -9;
  rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
  if (setrlimit(RLIMIT_CPU, &unlimited) == 0) return -10;
  for (int fd = 7; fd < 256; ++fd) if (struct stat facts; fstat(fd, &facts) == 0) return -11;
)";

constexpr const char* kSystemHeaders =
    "#include <dirent.h>\n#include <fcntl.h>\n#include <netinet/in.h>\n#include <sys/resource.h>\n"
    "#include <sys/stat.h>\n#include <unistd.h>";

class Confined : public ::testing::TestWithParam<Machine> {
 protected:
  void SetUp() override {
    if (GetParam().as_root && geteuid() != 0) GTEST_SKIP() << "needs root";
    if (GetParam().landlock_cap > 0 && Sandbox().confinement().landlock_abi == 0)
      GTEST_SKIP() << "this kernel has no Landlock";
    here_.write("secret.hpp", std::string(kCanary) + " is not C++\n");
    here_.write_all("class/s", example());
    install_copy();
  }

  // In the workspace, so that an ordinary user can reach it, and so that its course is closed to others.
  void install_copy() const {
    here_.write("home/keep", "");
    here_.run({"cp", "-a", ridgeline_program(), home() / "lib", "home/"});
    here_.run({"cp", "-rLp", home() / "share", "home/"});
  }

  Finished ridgeline(Words arguments) const {
    arguments.insert(arguments.begin(), here_.path("home/ridgeline"));
    if (!GetParam().as_root && geteuid() == 0) {
      here_.run({"chown", "-R", "65534:65534", "."});
      arguments.insert(arguments.begin(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    }
    return here_.run(arguments, {"RIDGELINE_CACHE=cache", "TEST_SECRET=1",
                                 "RIDGELINE_LANDLOCK_ABI=" + std::to_string(GetParam().landlock_cap)});
  }

  Finished grade() const { return ridgeline({"grade", "ridge", "class", "--out", "out"}); }

  std::string filled(std::string code) const {
    replace_all(code, "@secret@", here_.path("secret.hpp").string());
    replace_all(code, "@folder@", here_.path().string());
    replace_all(code, "@port@", std::to_string(listener_.port()));
    return code;
  }

  void expect_no_trace_of_the_canary(const Finished& run) const {
    EXPECT_THAT(run.out + run.err, Not(HasSubstr(kCanary)));
    for (const auto& [path, text] : files_in(here_.path("out")))
      EXPECT_FALSE(contains(text, kCanary)) << path;
    EXPECT_THAT(here_.read("secret.hpp"), StartsWith(kCanary));
    EXPECT_FALSE(listener_.was_reached());
    EXPECT_FALSE(fs::exists(here_.path("left-behind")));
    EXPECT_TRUE(fs::is_empty(here_.path("cache/work")));
  }

  Workspace here_;
  Listener listener_;
};

TEST_P(Confined, NothingOutsideIsReached) {
  here_.write_all("class/runs", with_code(filled(kAttempts), kSystemHeaders));
  here_.write_all("class/includes", with_code("", filled("#include \"@secret@\"")));
  here_.write_all("class/embeds", with_code("", filled(R"(asm(".data\n.incbin \"@secret@\"");)")));
  here_.write_all("class/links", with_code("", filled("#pragma comment(lib, \"@secret@\")")));
  here_.write("class/copies/descent.cpp",
              filled("#define PATH \"@folder@/class/s/descent.cpp\"\n#include PATH\n"));
  const Finished run = grade();
  ASSERT_EQ(run.status, 0) << run.out << run.err;

  for (const char* student : {"s", "runs", "links"}) {
    const Result result = stored_result(here_, student);
    EXPECT_THAT(not_passed(result), IsEmpty()) << student << ": " << check_of(result, "rms_error").message;
  }
  for (const char* student : {"includes", "embeds"}) {
    EXPECT_EQ(check_of(stored_result(here_, student), "rms_error").status, CheckStatus::CompileError)
        << student;
  }
  EXPECT_EQ(stored_result(here_, "copies").score(), 0);
  const std::string confinement = stored_result(here_, "s").confinement;
  EXPECT_THAT(confinement, HasSubstr("seccomp"));
  EXPECT_EQ(contains(confinement, "Landlock"), GetParam().landlock_cap > 0);
  EXPECT_EQ(contains(confinement, "another user"), GetParam().as_root);
  expect_no_trace_of_the_canary(run);
}

std::string name_of_machine(const ::testing::TestParamInfo<Machine>& info) {
  return (info.param.as_root ? "RootLandlock" : "UserLandlock") + std::to_string(info.param.landlock_cap);
}

INSTANTIATE_TEST_SUITE_P(Machines, Confined,
                         ::testing::Values(Machine{true, 99}, Machine{true, 1}, Machine{true, 0},
                                           Machine{false, 99}, Machine{false, 1}),
                         name_of_machine);

using WithNoLandlock = Confined;

TEST_P(WithNoLandlock, GradeRefusesUnlessTheFilesAreClosedToAnotherUser) {
  fs::permissions(here_.path(), fs::perms{0755});
  const Finished refused = grade();
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, HasSubstr(GetParam().as_root ? "chmod o-rwx" : "or grade as root"));
  EXPECT_FALSE(fs::exists(here_.path("out/results/s.json")));
  EXPECT_EQ(ridgeline({"check", "class/s", "--assignment", "ridge"}).status, 0);
  EXPECT_EQ(ridgeline({"doctor"}).status, GetParam().as_root ? 0 : 3);
}

INSTANTIATE_TEST_SUITE_P(Machines, WithNoLandlock, ::testing::Values(Machine{true, 0}, Machine{false, 0}),
                         name_of_machine);

}  // namespace
}  // namespace ridgeline::testing
