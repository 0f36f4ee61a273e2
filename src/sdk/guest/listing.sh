# shellcheck shell=bash disable=SC2154
# Which files git would take, in a repository or not. `list_files` puts those under the working
# directory in `files`, if `is_wanted` takes their names.
set -f -o pipefail
files=()
# No configuration is read but a repository's own, and that can start no hook, monitor or fetch.
export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null GIT_ATTR_NOSYSTEM=1 GIT_OPTIONAL_LOCKS=0
export GIT_NO_LAZY_FETCH=1 GIT_ALLOW_PROTOCOL=none
git=(git --no-pager -c core.fsmonitor= -c core.hooksPath=/dev/null -c core.quotePath=false)

# An empty repository stands in where there is none. In memory, it needs no room on the disk.
stand_in=/dev/shm
[[ -w $stand_in ]] || stand_in=/tmp
stand_in+=/.e2b-search-$$-$RANDOM$RANDOM
trap '[[ ! -e $stand_in ]] || rm -rf "$stand_in"' EXIT

# Undoes git's quoting of `name`, which is printf's.
unquote() {
    name=${name:1:-1}
    # shellcheck disable=SC2059
    printf -v name -- "${name//%/%%}"
}

# Usage: TOP. Sets `repository` to git's options for it. Named outright, it may be another user's.
choose_repository() {
    repository=("--git-dir=$1/.git" "--work-tree=$1/")
    [[ -e $1/.git ]] && "${git[@]}" "${repository[@]}" rev-parse --git-dir >/dev/null 2>&1 && return
    repository[0]=--git-dir=$stand_in
    [[ -e $stand_in/HEAD ]] && return
    mkdir -m 700 "$stand_in" "$stand_in"/{objects,refs} && echo 'ref: refs/heads/a' >"$stand_in/HEAD" ||
        exit
}

# Usage: PREFIX OPTION... git names a submodule, or any other repository, and does not enter it.
list_under() {
    local IFS=$'\n' prefix=$1 names name entered=/
    shift
    names=$("${git[@]}" -C "./$prefix" "${repository[@]}" ls-files -co "$@") || exit
    # shellcheck disable=SC2086  # It is split at line ends, and patterns are off.
    names=$(print_in_order '\n' $names) || exit
    for name in $names; do
        [[ $name != \"* ]] || unquote
        name=$prefix$name
        if [[ $name == "$entered"* ]]; then
            continue
        elif [[ -f $name || -L $name ]]; then
            is_wanted && files+=("$name")
        elif [[ -d $name && $name != "$prefix./" ]]; then
            entered=${name%/}/
            choose_repository "${PWD%/}/${name%/}"
            list_under "$entered" --exclude-standard
        fi
    done
}

# Sets `top` to the repository that holds this directory, or else to the highest with a .gitignore.
find_top() {
    local above=${PWD%/}
    top=$above
    while [[ $above/ != */.git/ ]]; do
        [[ ! -e $above/.git && ! -e $above/.gitignore ]] || top=$above
        [[ $above && ! -e $above/.git ]] || break
        above=${above%/*}
    done
}

list_files() {
    local top rules=(--exclude-standard)
    find_top
    choose_repository "$top"
    # Whoever names a directory in which everything is ignored wants to see into it all the same.
    if [[ ! -e .git ]] &&
        "${git[@]}" "${repository[@]}" check-ignore -q --no-index any-name-at-all 2>/dev/null; then
        rules=()
    fi
    [[ $PWD != / ]] || rules+=(-x /dev -x /proc -x /sys)
    list_under '' "${rules[@]}"
    return 0
}
