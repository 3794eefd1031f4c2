#!/usr/bin/env bash
# Runs docs/jupyterhub.md as it is written, then walk.py. Needs root, and leaves the machine as it was.
set -euo pipefail
export PATH=/usr/sbin:/usr/bin:/sbin:/bin  # a Python in root's home is of no use to other accounts

steps() {  # the page's blocks that are fenced as "sh $1"
  awk -v fence="\`\`\`sh $1" '$0 == "```" { on = 0 } on; $0 == fence { on = 1 }' docs/jupyterhub.md
}

case ${1:-} in
"")
  [ "$(id -u)" = 0 ] || { echo "It makes accounts, so run it as root." >&2; exit 1; }
  cd "$(dirname "$0")/../.."
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir -m 755 "$scratch"/{clone,home,srv}
  git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$scratch/clone"
  cp -a /etc "$scratch/etc"
  cd "$scratch/clone"
  # When the first process of a namespace ends, so do the hub and its servers.
  unshare --mount --pid --fork --kill-child --mount-proc bash tests/hub/run.sh set-up
  ;;
set-up)
  for folder in etc home srv; do mount --bind "../$folder" "/$folder"; done
  umask 022
  steps root | bash -e > ../set-up.log 2>&1 || { tail -30 ../set-up.log; exit 1; }
  steps grader | su - grader -c "bash -e"
  unshare --net bash tests/hub/run.sh walk
  ;;
walk)
  ip link set lo up
  steps hub | bash -e > ../hub.log 2>&1 &
  /srv/hub/bin/python tests/hub/walk.py || { tail -60 ../hub.log; exit 1; }
  ;;
esac
