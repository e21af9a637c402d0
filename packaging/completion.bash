# Completion for gridlens and gridlens-cli. The words come from the program, so they are never out of date.
# shellcheck shell=bash

_gridlens_operations() {
    "$1" ops --json 2>/dev/null | sed -n 's/^ \{8\}"name": "\(.*\)".*/\1/p'
}

_gridlens() {
    local program=$1 word=$2 words help
    help=$("$program" --help 2>/dev/null)
    case $3 in
    --device) words='gpu cpu' ;;
    --transfer) words='auto pageable pinned mapped host-ptr' ;;
    --cache) words='warm cold' ;;
    --metadata) words='keep all none' ;;
    --step) words=$(_gridlens_operations "$program-cli") ;;
    *)
        if [[ $word == -* ]]; then
            words=$(grep -oE '^  (--[a-z-]+,? ?)+' <<<"$help" | tr -d ,)
        elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
            words=$(awk '/^  gridlens-cli / { print $2 }' <<<"$help")
        elif [[ $program == *-cli && -n $word ]]; then
            words=$(_gridlens_operations "$program")
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${words:-}" -- "$word" | sort -u)
}

complete -o default -F _gridlens gridlens gridlens-cli
