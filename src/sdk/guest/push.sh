# shellcheck shell=bash disable=SC2154,SC2034
# Usage: ARCHIVE DIRECTORY ASSUMED NEXT_ID SOURCE MANNER. Brings a workspace up to date, if its base
# is the ASSUMED one, and otherwise says what it is. With no ARCHIVE it only looks.
#
# MANNER is what to do about the sandbox's changes: `keep` them; `replace` those that the archive
# covers; or `check` that it covers all, and otherwise list them and do nothing.
#
# The archive holds the files, and under .git our own: `plan`, with a record "=PATH" for each file
# that is in the base and "-PATH" for each to remove; and any of the store's that have changed.
# workspace/answer.h describes what this prints.
assumed=$3 next_id=$4 source_id=$5 manner=$6
[[ $1 ]] || archive=''
# Their keys are "/PATH". `coming` has "MODE ID", and `planned` the plan's first character.
declare -A coming=() planned=() is_changed=()
sent=() removals=() overwritten=() kept=() chmods=()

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
    cd "$stage/tree" && find . -mindepth 1 -print0 >"$work/sent" || exit
    while IFS= read -r -d '' path; do sent+=("${path:2}"); done <"$work/sent"
    # So that make sees them as new.
    [[ ! $base_id ]] || find . -type f -exec touch -c {} + || exit
    examine "${sent[@]}"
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

# What is in the way and is not in the base counts as a change too.
find_changes() {
    local path strangers=()
    for path in "${changed[@]}"; do
        is_changed[/$path]=1
    done
    for path in "${sent[@]}"; do
        [[ ! ${planned[/$path]} && (-e $path || -L $path) ]] && strangers+=("$path")
    done
    examine "${strangers[@]}"
    for path in "${strangers[@]}"; do
        [[ ${found[/$path]} == '0 -' ]] || is_changed[/$path]=1
    done
}

# Notes that the change to `path` is lost, or else fails since it is to be kept.
may_replace() {
    [[ ${is_changed[/$path]} && ${found[/$path]} != "${coming[/$path]:-0 -}" ]] || return 0
    [[ $manner == keep ]] && kept+=("$path") && return 1
    overwritten+=("$path")
}

# Whether all that is in the directory `path` is to be removed.
is_emptied() {
    local each
    find "./$path" -print0 >"$work/inside" || exit
    while IFS= read -r -d '' each; do
        [[ $each == "./$path" || ${planned[${each:1}]} == - ]] || return
    done <"$work/inside"
}

decide_removals() {
    local path
    files_to_remove=() folders_to_remove=()
    for path in "${removals[@]}"; do
        if [[ ${is_changed[/$path]} && ${found[/$path]} == '0 -' ]]; then
            :
        elif [[ -d $path && ! -L $path ]]; then
            folders_to_remove+=("./$path")
        elif may_replace; then
            files_to_remove+=("./$path")
        else
            planned[/$path]=kept
            continue
        fi
        printf '0 - %s\0' "$path" || exit
    done
}

# It fails if what is under `path` stays out of the base, being kept or beyond a link.
decide_directory() {
    local place=$top/$path
    if [[ -d $path && ! -L $path ]]; then
        if [[ ${planned[/$path]} && ! ($manner == keep && ${is_changed[/$path]}) ]]; then
            chmods+=("$path")
        elif [[ ${found[/$path]} == 4* ]]; then
            coming[/$path]=${found[/$path]}
        fi
    elif [[ -e $path || -L $path ]]; then
        [[ ${planned[/$path]}${was[/$path]} ]] && expendable[$place]=1
        [[ -d $path ]] && ! is_link_to_replace && return 1
        may_replace || { withdraw && return 1; }
    fi
    return 0
}

withdraw() {
    coming[/$path]=''
    rm -rf "$stage/tree/$path" || exit
}

decide_arrivals() {
    local path skipped=/
    for path in "${sent[@]}"; do
        if [[ $path == "$skipped"* ]]; then
            coming[/$path]=''
        elif [[ ${coming[/$path]} == 4* ]]; then
            decide_directory || coming[/$path]='' skipped=$path/
        elif ! may_replace; then
            withdraw
        elif [[ -d $path ]] && is_emptied; then
            expendable[$top/$path]=1
        fi
        # The base will not be what the sender expects, so that has to ask for it next time.
        [[ $skipped == "$path/" || ${coming[/$path]} == 1*- ]] && next_id=other-$next_id
    done
    next_id=${next_id:0:64}
}

print_arrivals() {
    local i path mode
    for i in "${replacing[@]}"; do
        path=${places[i]#"$top"}
        printf -v mode %o $((0100000 | 0${final_modes[i]}))
        [[ ! ${coming[$path]} ]] || coming[$path]="$mode ${coming[$path]#* }"
    done
    for path in "${sent[@]}"; do
        [[ ${coming[/$path]} && ${coming[/$path]} != 1*- ]] || continue
        printf '%s %s\0' "${coming[/$path]}" "$path" || exit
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

prepare() {
    rm "$stage/ours/plan" && cp -R "$stage/ours" "$work/" && chown "$owner" "$store" || exit
    find_changes
    decide_removals >"$work/advance"
    decide_arrivals
    plan "$stage/tree" "$top"
    inherit
    print_arrivals >>"$work/advance"
    prepare_advance "$work/advance"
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
lock
scan_base
check_coverage
prepare
carry_over
apply
commit
say overwritten "${overwritten[@]}"
say kept "${kept[@]}"
finish_with finished "${#files_to_remove[@]}"
