# shellcheck shell=bash
# bash completion for ponder, which works out the candidates itself.
_ponder() {
  local word words=()

  # Bash splits --option=value in three.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    [[ $word == = ]] || words+=("$word")
  done
  [[ $word != = ]] || words+=("")
  mapfile -t COMPREPLY < <("$1" --complete "${words[@]}" | cut --fields 1)
}
complete -o default -F _ponder ponder
