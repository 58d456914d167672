# shellcheck shell=bash
# A Slurm cluster of one node for the tests: on loopback, with no systemd and no cgroups. It belongs
# to the user who starts it, keeps all its files in one temporary folder, and ends with the shell.

# shellcheck disable=SC2034 # for the script that sources this
slurm_packages=(munge slurmctld slurmd slurm-client)
slurm_processes=()

stop_slurm() {
  kill "${slurm_processes[@]}" 2>/dev/null
  wait "${slurm_processes[@]}"
  rm -rf "$slurm_folder"
}

free_port() {
  /usr/bin/python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

write_slurm_conf() {
  cat >"$SLURM_CONF" <<END
ClusterName=ponder
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$slurm_folder/munge.socket
StateSaveLocation=$slurm_folder/state
SlurmdSpoolDir=$slurm_folder/spool
SlurmctldPidFile=$slurm_folder/slurmctld.pid
SlurmdPidFile=$slurm_folder/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=tests Nodes=node Default=YES State=UP
END
}

# Exports SLURM_CONF. Fails, with the daemons' log, if the node is not ready within a minute.
start_slurm() {
  local log
  slurm_folder=$(mktemp --directory)
  log=$slurm_folder/log
  export SLURM_CONF=$slurm_folder/slurm.conf
  trap stop_slurm EXIT
  chmod 755 "$slurm_folder"
  mkdir "$slurm_folder"/{state,spool}
  write_slurm_conf

  /usr/sbin/mungekey --create --keyfile "$slurm_folder/munge.key"
  /usr/sbin/munged --foreground --force --key-file "$slurm_folder/munge.key" \
    --socket "$slurm_folder/munge.socket" --pid-file "$slurm_folder/munged.pid" \
    --seed-file "$slurm_folder/munged.seed" >>"$log" 2>&1 &
  slurm_processes+=($!)
  /usr/sbin/slurmctld -D >>"$log" 2>&1 &
  slurm_processes+=($!)
  /usr/sbin/slurmd -D -N node >>"$log" 2>&1 &
  slurm_processes+=($!)

  for _ in {1..60}; do
    [[ $(timeout 5 sinfo --noheader --format %T 2>/dev/null) != idle ]] || return 0
    sleep 1
  done
  cat "$log" >&2
  return 1
}
