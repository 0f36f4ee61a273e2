# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# A workspace's base, in the store that docs/workspaces.md describes. A function that fails ends the
# script. They use descriptor 6, and the working directory is the workspace's top.
#
# Files of records have a NUL after each. An entry is "MODE ID PATH". MODE is all of st_mode in
# octal (100644, 40755, 120777), or 0 if nothing is there. ID is that of a git blob, which holds a
# file's bytes or a link's target, and is otherwise "-". `git cat-file` gives the contents of any ID.
set -o pipefail
# A stand-in for E2B that confines nothing has each sandbox in a folder, and shows that in HOME.
stores=/var/tmp
[[ $sandbox_home =~ ^(/.+)/(home/user|root)$ && -k ${BASH_REMATCH[1]}$stores ]] &&
    stores=${BASH_REMATCH[1]}$stores
# Their keys are "/PATH".
declare -A modes=() found=() times=() ways=()

# Usage: REAL_PATH, which the shell may begin with two slashes. Sets `store`, and fails if it is not there.
find_store() {
    store=$(printf %s "${1/#\/\//\/}" | sha256sum) || exit
    store=$stores/.e2b-base-v1-${store:0:32}
    [[ -d $store && ! -L $store ]]
}

# Locks `store` until the script ends, empties the folder `work` for it, and points git at both.
# Sets `base_id`, and `base_source`, which is e2b__base_source of the folder that was last pushed.
# Only the store's top keeps others out, so that root and its owner can take turns in it.
lock_store() {
    umask 0
    exec 6<"$store" || exit
    flock -n 6 || timeout 45 flock 6 || { echo 'another write has been going on for too long' >&2 && exit 1; }
    work=$store/work
    # uutils' mkdir -p sets the mode of a directory that exists, which may be root's.
    [[ -d $store/objects ]] || mkdir "$store/objects" || exit
    rm -rf "$work" && mkdir "$work"{,/refs,/info} &&
        echo 'ref: refs/heads/none' >"$work/HEAD" &&
        echo '* -text -filter -ident -working-tree-encoding !diff' >"$work/info/attributes" || exit
    export GIT_DIR=$work GIT_WORK_TREE=. GIT_OBJECT_DIRECTORY=$store/objects \
        GIT_INDEX_FILE=$store/index GIT_CONFIG_NOSYSTEM=1 GIT_LITERAL_PATHSPECS=1 \
        GIT_CONFIG_PARAMETERS="'core.protectNTFS=false' 'core.quotePath=false'"
    [[ ! -e $store/state ]] || read -r base_id base_source <"$store/state"
}

# Usage: NAME ARGUMENT... Runs git on the index of that name in `work`.
git_on() {
    GIT_INDEX_FILE=$work/$1 git "${@:2}"
}

# Usage: FOLDER. The store's umask is 0, and a copy that is taken back keeps its mode. It never fails,
# though uutils' chmod does on a name that is not UTF-8.
shut_copies() {
    find "$1" -type f -perm -002 -exec chmod go-w {} + 2>/dev/null
    return 0
}

load_modes() {
    local entry
    [[ ${#modes[@]} == 0 && -e $store/modes ]] || return 0
    while IFS= read -r -d '' entry; do modes[/${entry#* }]=${entry%% *}; done <"$store/modes"
}

# Usage: ./PATH. Sets `way` to `open` if all above it are directories, to `shut` if one of them may
# not be entered, and otherwise to `none`.
find_way() {
    local above=${1%/*}
    way=${ways[$above]}
    [[ $way ]] && return
    find_way "$above"
    [[ $way != open ]] || if [[ -L $above || ! -d $above ]]; then way=none; elif [[ ! -x $above ]]; then way=shut; fi
    ways[$above]=$way
}

# Usage: PATH... Sets `found` to each one's "MODE ID", or to "" if it may not be read, and stores
# their contents. A pipe or the like counts as nothing.
examine() {
    local path mode time entry way there tries
    for tries in 1 2 3 4 5; do
        there=() ways=([.]=open)
        for path; do
            find_way "./$path"
            found[/$path]='0 -'
            if [[ $way == open && (-L $path || -d $path || -f $path && -r $path) ]]; then
                there+=("./$path")
            elif [[ $way == shut || $way == open && -f $path ]]; then
                found[/$path]=
            fi
        done
        ((${#there[@]} > 0)) || return 0
        rm -f "$work/seen"
        for path in "${there[@]}"; do
            [[ -d $path && ! -L $path ]] || printf '%s\0' "${path:2}"
        done | git_on seen update-index --add -z --stdin 2>"$work/errors" &&
            printf '%s\0' "${there[@]}" | xargs -0 stat -c '%f %Z' >"$work/facts" 2>"$work/errors" && break
        # Something may have gone meanwhile.
        ((tries < 5)) || { cat "$work/errors" >&2 && exit 1; }
    done
    for path in "${there[@]}"; do
        read -r mode time
        printf -v mode %o "0x$mode"
        found[${path:1}]="$mode -" times[${path:1}]=$time
    done <"$work/facts"
    git_on seen ls-files -sz >"$work/facts" || exit
    while IFS= read -r -d '' entry; do
        found[/${entry:50}]="${found[/${entry:50}]% *} ${entry:7:40}"
    done <"$work/facts"
}

# Lets git trust what lstat says of the files in `quiet`. Its times are whole seconds, so that is
# only for those that last changed before the second `since`.
settle() {
    local newest
    cp "$store/index" "$work/settled" &&
        printf '%s\0' "${quiet[@]}" | git_on settled update-index --info-only -z --stdin &&
        newest=$(printf './%s\0' "${quiet[@]}" | xargs -0 stat -c %Z | sort -n | tail -n 1) &&
        ((newest < since)) && mv -f "$work/settled" "$store/index"
} 2>/dev/null

# Sets `since` to a second that the files' clock has reached. The shell's own may be ahead of that.
read_clock() {
    local facts
    # shellcheck disable=SC2207
    facts=($(stat -c '%d %Z' "$work" .))
    printf -v since '%(%s)T' -1
    since=$((since - 1))
    [[ ! ${facts[2]} || ${facts[0]} != "${facts[2]}" ]] || since=${facts[1]}
}

# After a large push or a checkout, git has many suspects that are as the base has them. This takes
# those out of the file `suspects`, and adds to `quiet`. It changes nothing unless their modes are
# right too, of which git sees only one bit.
acquit() {
    local names path mode time old=()
    local -A differs=()
    git diff-files -z --name-only --diff-filter=M >"$work/names" &&
        mapfile -d '' names <"$work/names" && ((${#names[@]} > 0)) &&
        cp "$store/index" "$work/fresh" && git_on fresh update-index -q --refresh &&
        git_on fresh diff-files -z >"$work/guilty" &&
        printf './%s\0' "${names[@]}" | xargs -0 stat -c '%a %Z' >"$work/facts" || return
    while read -r -d '' && IFS= read -r -d '' path; do differs[/$path]=1; done <"$work/guilty"
    for path in "${names[@]}"; do
        read -r mode time
        [[ ${differs[/$path]} ]] && continue
        case ${modes[/$path]}:$mode in
        :644 | :755 | "100$mode:$mode" | "10$mode:$mode") ;;
        *) [[ -L $path ]] || return ;;
        esac
        ((time < since)) && old+=("$path")
    done <"$work/facts"
    mv -f "$work/guilty" "$work/suspects" && quiet=("${old[@]}")
} 2>/dev/null

# Sets `changed` to the paths in the base that are no longer as it has them, `was` to their "MODE ID"
# in it, and `found` as above. Those that may not be read are in `unreadable` instead.
scan_base() {
    local entry path mode since records suspects=() quiet=() folders known
    declare -gA was=()
    changed=() unreadable=()
    [[ -e $store/state ]] || return 0
    git diff-files -z >"$work/suspects" || exit
    folders=$(xargs -0 stat -c %f . <"$store/folders" 2>&1)
    [[ -e $store/folder-modes ]] && known=$(<"$store/folder-modes")
    [[ -s $work/suspects || $folders != "$known" ]] || return 0
    read_clock
    load_modes
    # A suspect has two records.
    mapfile -d '' -n 200 records <"$work/suspects"
    ((${#records[@]} < 200)) || acquit
    while read -r -d '' entry && IFS= read -r -d '' path; do
        mode=${entry:1:6}
        suspects+=("$path") was[/$path]="${modes[/$path]:-${mode/120000/120777}} ${entry:15:40}"
    done <"$work/suspects"
    [[ $folders == "$known" ]] || while IFS= read -r -d '' path; do
        suspects+=("${path:2}") was[${path:1}]="${modes[${path:1}]} -"
    done <"$store/folders"
    examine "${suspects[@]}"
    for path in "${suspects[@]}"; do
        if [[ ${found[/$path]} != "${was[/$path]}" ]]; then
            if [[ ${found[/$path]} ]]; then changed+=("$path"); else unreadable+=("$path"); fi
            [[ ${was[/$path]} == *- ]] && folders=
        elif [[ ${was[/$path]} != *- && ${times[/$path]} -lt since ]]; then
            quiet+=("$path")
        fi
    done
    ((${#quiet[@]} == 0)) || settle
    echo "$folders" >"$store/folder-modes" || exit
}

# Usage: FILE, of entries. Makes the next base in `work`, which takes all the room that it needs.
prepare_advance() {
    local entry mode id path kind
    load_modes
    [[ ! -e $store/index ]] || cp "$store/index" "$work/index" || exit
    while IFS= read -r -d '' entry; do
        mode=${entry%% *} entry=${entry#* }
        id=${entry%% *} path=${entry#* } kind=$mode
        [[ $mode == @(0|100644|100755|120777) ]] && mode=
        [[ $mode || ${modes[/$path]} ]] && modes[/$path]=$mode
        [[ $id == - ]] && kind=0 id=0000000000000000000000000000000000000000
        printf '%s %s\t%s\0' "$kind" "$id" "$path"
    done <"$1" >"$work/entries" && git_on index update-index -z --index-info <"$work/entries" || exit
    for path in "${!modes[@]}"; do
        mode=${modes[$path]}
        [[ $mode != 4???? ]] || printf '.%s\0' "$path" >&3 || exit
        [[ ! $mode ]] || printf '%s %s\0' "$mode" "${path:1}" || exit
    done >"$work/modes" 3>"$work/folders"
    : >"$work/folder-modes"
}

commit_advance() {
    [[ ! -e $work/index ]] || mv -f "$work/index" "$store/" || exit
    mv -f "$work"/{modes,folders,folder-modes} "$store/" || exit
}
