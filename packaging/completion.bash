# shellcheck shell=bash
# Completion for ridgeline. It reads the commands, options and choices from --help.

_ridgeline() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} help words course
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')"
  else
    help=$("$program" "$command" --help 2>/dev/null)
    [[ $previous != package ]] || previous=PLATFORM
    if [[ $word == -* ]]; then
      words=$(grep -oE -- '--[a-z][a-z-]+' <<<"$help" | sort -u)
    elif [[ $previous =~ ^(--[a-z-]+|PLATFORM)$ ]]; then
      words=$(sed -n "s/^ *$previous [^{]*{\([a-z,]*\)}.*/\1/p" <<<"$help" | tr , ' ')
    fi
    if [[ $word != -* && $previous =~ ^(grade|verify|handout|gradescope|autolab|prairielearn|--assignment|--from)$ ]]; then
      course=$(dirname "$(realpath "$(command -v "$program")")")/../share/ridgeline/course/assignments
      words=$(for spec in "$course"/*/assignment.yaml; do [[ ! -f $spec ]] || basename "${spec%/*}"; done)
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}

complete -o default -F _ridgeline ridgeline
