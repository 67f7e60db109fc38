#!/bin/sh
# One task of the job array that `ridgeline grade --slurm` submits. Options given to sbatch override these.
#SBATCH --job-name=ridgeline
#SBATCH --output=%A-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
exec "$1" task "$2" "$SLURM_ARRAY_TASK_ID" --jobs "${SLURM_CPUS_PER_TASK:-1}"
