#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. It builds Ridgeline here, and tries it.
set -euo pipefail
cd "$(dirname "$0")"
chmod go-rwx .

tar -xzf ridgeline.tar.gz --one-top-level=ridgeline-source
bash ridgeline-source/scripts/install "$PWD/ridgeline"
rm -r ridgeline-source

export RIDGELINE_CACHE=$PWD/cache
ridgeline/bin/ridgeline doctor
ridgeline/bin/ridgeline prepare assignment.pack
