# shellcheck shell=bash disable=SC2154,SC2034
# Usage: ARCHIVE DIRECTORY ASSUMED NEXT_ID SOURCE MANNER. Brings a workspace up to date, if its base
# is the ASSUMED one, and otherwise says what it is. With no ARCHIVE it only looks.
#
# MANNER is what to do about the sandbox's changes: `keep` them; `replace` those that the archive
# covers; or `check` that it covers all, and otherwise list them and do nothing.
#
# The archive holds the files, and under .git our own: `plan`, with a record "=PATH" for each file
# that is in the base and "-PATH" for each to remove; and any of the store's that have changed.
# workspace/push/answer.h describes what this prints.
assumed=$3 next_id=$4 source_id=$5 manner=$6
[[ $1 ]] || archive=''
# Their keys are "/PATH". `coming` has "MODE ID", and `planned` the plan's first character.
declare -A coming=() planned=() is_changed=()
sent=() removals=() overwritten=() kept=() chmods=() is_staged=''

say() {
    printf '%s\0' "$@" ''
}

# Usage: NAME, of a file in the store.
say_file() {
    printf '%s\0' "$1"
    [[ ! -e $store/$1 ]] || cat "$store/$1" || exit
    printf '\0'
}

read_base() {
    journal_size=0 settings=-
    [[ ! -e $store/journal ]] || journal_size=$(size_of "$store/journal")
    [[ ! -e $store/settings ]] || settings=$(<"$store/settings")
}

# The stamp counts only while each repository is still there.
finish_with() {
    local stamp=- path
    if [[ $base_id && -s $store/history ]]; then
        stamp=$(<"$store/history")
        while IFS= read -r -d '' path; do
            [[ -e $top/$path/.git ]] || stamp=-
        done <"$store/repositories"
    fi
    say base "${base_id:--}" "${journal_size:-0}" "${base_source:--}" "${settings:--}" "$stamp"
    say "$@"
    exit 0
}

describe_base() {
    if [[ $base_id == "${assumed% *}" ]]; then
        say_file journal
    else
        printf 'index\0' && git ls-files -sz && printf '\0' || exit
        say_file modes
        say_file others
    fi
    scan_base
    say changed "${changed[@]}"
    finish_with stale
}

# With no git, or before the first archive, there is no store.
open_store() {
    if ! hash git 2>/dev/null; then
        say plain
    elif find_store "$top" || [[ $archive ]]; then
        [[ -d $store ]] || mkdir -m 700 "$store" 2>/dev/null
        find_store "$top" || mkdir "$store" || exit
        lock_store
        # The folder was removed, and has been made again.
        if [[ $base_id && ! $assumed && ! $(ls -A) ]]; then
            rm -f "$store"/{state,index,modes,others,journal,history,settings} || exit
            base_id=''
        fi
        read_base
    fi
    [[ $assumed == "${base_id:+$base_id $journal_size}" ]] && return
    [[ $base_id ]] && describe_base
    say index
    finish_with stale
}

read_plan() {
    local entry path
    while IFS= read -r -d '' entry; do
        planned[/${entry:1}]=${entry:0:1}
        [[ $entry == =* ]] || removals+=("${entry:1}")
    done <"$stage/ours/plan"
}

is_vacant() {
    local contents=("$top"/*)
    [[ ! $base_id && ! -e $store/index && -r $top/ && ${contents[*]} == @(|"$stage") ]]
}

# Stores all that has arrived and lists it in the index `staged`, or fails. Most of the time goes to
# making a file for each object, so a second git starts on them halfway along.
stage_all() {
    local files status
    find . ! -type d -print0 >"$work/files" && mapfile -d '' files <"$work/files" || return
    ((${#files[@]} < 200)) || printf '%s\0' "${files[@]:${#files[@]}/2}" |
        git_on half update-index --add -z --stdin &>/dev/null &
    git_on staged update-index --add -z --stdin <"$work/files" 2>"$work/errors"
    status=$?
    wait
    [[ $status == 0 && ! -s $work/errors ]]
}

# So that make sees them as new. uutils 0.0.30 takes no name that is not UTF-8, but a descriptor will do.
touch_arrivals() {
    local path
    find . -type f -exec touch -c {} + 2>/dev/null && return
    find . -type f -print0 >"$work/sent" || return
    while IFS= read -r -d '' path; do
        touch -c /proc/self/fd/8 8<"$path" || return
    done <"$work/sent"
}

# Sets `sent` and `coming`. In a vacant folder nothing is in the way, so `is_staged` is set, and they
# leave out the files of which git's index says all that there is to say.
read_arrivals() {
    local path which=()
    cd "$stage/tree" || exit
    [[ ! $base_id ]] || touch_arrivals || exit
    : >"$stage/unpacked"
    if is_vacant && stage_all && lock && is_vacant; then
        is_staged=1 which=(! -type l \( -type d -o ! -perm 644 ! -perm 755 \))
    fi
    find . -mindepth 1 "${which[@]}" -print0 >"$work/sent" || exit
    while IFS= read -r -d '' path; do sent+=("${path:2}"); done <"$work/sent"
    examine "${sent[@]}"
    [[ $is_staged || ! -e $work/seen ]] || mv -f "$work/seen" "$work/staged" || exit
    for path in "${sent[@]}"; do coming[/$path]=${found[/$path]}; done
    found=()
    cd "$top/" || exit
}

# What the local folder does not send is none of its business.
check_coverage() {
    local entry path others=$store/others
    local -A is_others=()
    [[ $manner == check && ${#changed[@]} != 0 ]] || return 0
    [[ $archive && -e $stage/ours/others ]] && others=$stage/ours/others
    while IFS= read -r -d '' entry; do is_others[/${entry#* }]=1; done <"$others"
    for path in "${changed[@]}"; do
        [[ ${planned[/$path]}${is_others[/$path]} ]] && continue
        say changed "${changed[@]}"
        finish_with stale
    done
}

copy_overwritten() {
    local path
    for path in "${overwritten[@]}"; do
        [[ ${found[/$path]} == 1*[^-] ]] && printf '%s\t%s\0' "${found[/$path]}" "$path"
    done >"$work/lost"
    [[ -s $work/lost ]] || return 0
    git_on lost-index update-index -z --index-info <"$work/lost" &&
        git_on lost-index checkout-index -a --prefix="$work/overwritten/" || exit
    shut_copies "$work/overwritten"
}

apply() {
    local path i
    midway=1
    each_of files_to_remove rm -f || exit
    for ((i = ${#folders_to_remove[@]} - 1; i >= 0; i--)); do
        printf '%s\0' "${folders_to_remove[i]}"
    done | xargs -0r rmdir 2>/dev/null
    each_of obstacles rm -rf && move_in || exit
    for path in "${chmods[@]}"; do
        find "./$path" -maxdepth 0 -user "${owner%:*}" -exec chmod "${coming[/$path]:1:4}" {} +
    done
}

# The id changes first, so that no cache can match a base that is half made.
commit() {
    mv -f "$work/state" "$store/" && rm -f "$store/journal" || exit
    commit_advance
    local files=("$work"/ours/*)
    each_of files mv -f -t "$store" || exit
    if [[ -d $work/overwritten ]]; then
        rm -rf "$store/overwritten" && mv "$work/overwritten" "$store/" || exit
        say copies "/var/tmp/${store##*/}/overwritten"
    fi
    base_id=$next_id base_source=$source_id
    read_base
    # Old contents go after an hour, when no pull can still want them.
    [[ $(find "$store/pruned" -mmin -60 2>/dev/null) ]] || {
        [[ ! -e $store/pruned ]] || git prune --expire=1.hour.ago
        : >"$store/pruned"
    } 2>/dev/null
}

# Nobody could touch the files while they were aside, so if that has lasted into another second, git
# may trust what it saw of them there. It saves reading a large first push again.
can_trust_staged() {
    local seconds
    [[ ! $base_id && $next_id != other-* ]] && ((${#replacing[@]} + ${#kept[@]} == 0)) &&
        : >"$stage/now" && seconds=$(stat -c %Z "$stage"/{unpacked,now}) &&
        ((${seconds%$'\n'*} < ${seconds#*$'\n'}))
}

use_staged() {
    [[ -e $work/staged ]] || return 0
    if can_trust_staged; then
        mv -f "$work/staged" "$work/index" || exit
    elif [[ $is_staged ]]; then
        git_on staged ls-files -sz | git_on index update-index -z --index-info || exit
    fi
}

prepare() {
    rm "$stage/ours/plan" && cp -R "$stage/ours" "$work/" && chown "$owner" "$store" || exit
    find_changes
    decide_removals >"$work/advance"
    decide_arrivals
    plan "$stage/tree" "$top"
    inherit
    print_arrivals >>"$work/advance"
    prepare_advance "$work/advance"
    use_staged
    copy_overwritten
    echo "$next_id $source_id" >"$work/state" || exit
}

[[ ! $archive ]] || adopt "$archive"
cd -P "$top/" 2>/dev/null || finish_with gone
top=${PWD%/}
open_store
if [[ ! $archive ]]; then
    [[ $base_id && $manner == check ]] && scan_base && check_coverage
    finish_with finished 0
fi
extract -z
mv "$stage/tree/.git" "$stage/ours" || exit
if [[ ! $work ]]; then
    lock
    plan "$stage/tree" "$top"
    inherit
    carry_over
    apply
    finish_with finished 0
fi
read_plan
read_arrivals
[[ $is_staged ]] || lock
scan_base
check_coverage
prepare
carry_over
apply
commit
say overwritten "${overwritten[@]}"
say kept "${kept[@]}"
finish_with finished "${#files_to_remove[@]}"
