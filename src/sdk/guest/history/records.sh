# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the scripts around it.
# shellcheck disable=SC2004,SC2178  # It cannot tell that a reference is to a map.
# The repositories under the folder $1, and our record of what each was last sent. It follows put.sh.
shopt -s nullglob
root=${PWD%/}
export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null GIT_NO_REPLACE_OBJECTS=1
export GIT_NO_LAZY_FETCH=1 GIT_ALLOW_PROTOCOL=''

git() {
    command git -c core.hooksPath=/dev/null -c core.fsmonitor= -c core.splitIndex=false "$@"
}

digest_of() {
    printf %s "$1" | sha256sum | head -c 32
}

# Usage: FOLDER. Sets `top`, and `records`, which it locks.
open_records() {
    local store=$root/var/tmp/.e2b-history-v1-$EUID
    git --version >/dev/null || exit
    resolve "$root$1/." || fail "$1: Not a directory"
    top=${resolved%/.}
    [[ -d $store ]] || mkdir -m 700 "$store" || [[ -d $store ]] || exit
    [[ -O $store && ! -L $store ]] || fail "$store is another user's: Permission denied"
    records=$store/$(digest_of "$top")
    mkdir -p "$records" || exit
    lock "$records"
}

# Usage: PATH, which begins with a slash. Makes that the repository in hand.
enter() {
    path=${1%/} folder=$top${1%/}
    record=$records/$(digest_of "$path")
    export GIT_DIR=$folder/.git GIT_WORK_TREE=$folder/
}

# Sets `own` and `shared` to its git directories, which differ in a linked worktree. It fails if git
# finds no repository.
find_directories() {
    [[ -e $GIT_DIR ]] && own=$(git rev-parse --absolute-git-dir && echo .) &&
        shared=$(git rev-parse --git-common-dir && echo .) || return
    own=${own%??} shared=${shared%??}
    [[ $shared == /* ]] || shared=$PWD/$shared
} 2>/dev/null

# Usage: NAME FILE. Reads facts into the maps NAME, by kind, NAME_refs, NAME_links, NAME_settings and
# NAME_files, and the list NAME_index, which has three items for each fact about the index.
read_facts() {
    local kind key value
    unset -v "$1"{,_refs,_links,_settings,_files,_index}
    declare -gA "$1"{,_refs,_links,_settings,_files}
    declare -ga "$1_index"
    local -n words=$1 refs=$1_refs links=$1_links settings=$1_settings files=$1_files index=$1_index
    while IFS= read -r -d '' kind && IFS= read -r -d '' key && IFS= read -r -d '' value; do
        case $kind in
        ref) refs[$key]=$value ;;
        link) links[$key]=$value ;;
        setting) settings[$key]+=$value$'\1' ;;
        rules) files[$key]=$value ;;
        state) files[$key]=$value words[state]+=$key$value ;;
        staged | unmerged | empty | skipped | assumed) index+=("$kind" "$key" "$value") ;;
        *) words[$kind]=$value ;;
        esac
    done <"$2"
}

# Reads the record as `old`, unless it is of an earlier repository in this place.
read_record() {
    read_facts old "$record" 2>/dev/null
    [[ ${old[inode]} == "$(stat -c %i "$own")" ]] || read_facts old /dev/null
}

# Usage: NAME. Prints the objects that those facts name.
print_tips() {
    local -n words=$1 refs=$1_refs index=$1_index
    local i entry
    for entry in "${refs[@]}" ${words[commit]}; do echo "$entry"; done
    for ((i = 2; i < ${#index[@]}; i += 3)); do
        entry=${index[i]}
        [[ $entry != 1[02]*' '* ]] || echo "${entry:7:-2}"
    done
}

# Whether all is there that the objects named on standard input lead to.
are_whole() {
    git rev-list --objects --quiet "$@" --stdin --not --all
}
