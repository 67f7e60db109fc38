#include "classroom/cluster.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "harness/tools.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

// A requeued job waits out cred_expire, two minutes by default. Started sooner, it may be refused.
constexpr const char* kConfiguration = R"(ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmUser=root
SlurmctldPort={controller_port}
SlurmdPort={node_port}
AuthInfo=socket={home}/munge.socket,cred_expire=15
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName={host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=grading Nodes={host}
)";

int free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.get(), generic, size) != 0 || getsockname(probe.get(), generic, &size) != 0)
    throw_system_error("bind");
  return ntohs(address.sin_port);
}

}  // namespace

bool Cluster::can_start() { return geteuid() == 0 && !find_tool(Workspace(), {"slurmctld"}).empty(); }

Cluster::Cluster() {
  const std::string home = home_.path().parent_path();
  home_.write("slurm.conf",
              fmt::format(fmt::runtime(kConfiguration),
                          fmt::arg("host", trimmed(run({"hostname", "-s"}).out)), fmt::arg("home", home),
                          fmt::arg("controller_port", free_port()), fmt::arg("node_port", free_port())));
  home_.write("cgroup.conf", "CgroupPlugin=cgroup/v1\n");
  run({"mungekey", "--create", "--keyfile=munge.key"});
  daemons_.push_back(home_.start({"munged", "--foreground", "--force", "--key-file=" + home + "/munge.key",
                                  "--socket=" + home + "/munge.socket", "--pid-file=" + home + "/munge.pid",
                                  "--seed-file=" + home + "/munge.seed"}));
  eventually([&] { return fs::exists(home_.path("munge.socket")); });
  for (const char* daemon : {"slurmctld", "slurmd"})
    daemons_.push_back(home_.start({daemon, "-D"}, environment()));
}

Cluster::~Cluster() {
  run({"scancel", "--user=root"});
  eventually([&] { return run({"squeue", "--noheader"}).out.empty(); });
  for (; !daemons_.empty(); daemons_.pop_back()) {
    kill(daemons_.back().id, SIGTERM);
    daemons_.back().wait();
  }
}

Words Cluster::environment() const {
  return {"SLURM_CONF=" + home_.path("slurm.conf").string(), "TMPDIR=" + home_.path().string()};
}

}  // namespace ridgeline::testing
