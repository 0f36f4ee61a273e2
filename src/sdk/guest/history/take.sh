# shellcheck shell=bash disable=SC2154,SC2034  # It follows records.sh, refs.sh and index.sh.
# Usage: FOLDER UPLOAD "STAMP PATH PACK FACTS END IS_THIN"... The three numbers are offsets in the
# upload. It prints sentences that end with NUL, and exits with 3 if a thin pack was not enough.
#
# All that needs room is made aside, in `work`, before anything changes.
EXIT_LACKING=3

say() {
    sentences+=("In the repository${path:+ in ${path#/}}, $1")
}

print_range() {
    head -c "$(($2 - $1))" < <(tail -c "+$(($1 + 1))" "$upload")
}

# Usage: NAME PLACE. What is in `work` under that name will be moved there.
plan_move() {
    moves+=("$work/$1" "$2")
}

# Usage: PLACE TEXT. With no text, it will be removed.
plan_file() {
    if [[ $2 ]]; then
        printf %s "$2" >"$work/${1##*/}" && mkdir -p "${1%/*}" || exit
        plan_move "${1##*/}" "$1"
    else
        removals+=("$1")
    fi
}

# It is made aside, and moved into the folder when it is whole.
begin_repository() {
    local format=()
    [[ ${new[format]} == sha1 ]] || format=("--object-format=${new[format]}")
    GIT_DIR=$stage/new own=$stage/new shared=$stage/new
    (unset GIT_WORK_TREE && git init -q --bare --template= "${format[@]}") &&
        git config core.bare false && git config core.logallrefupdates false &&
        git config --unset core.filemode &&
        mkdir "$own/hooks" "$own/info" || exit
}

# The folder may be read-only, or another user's.
in_folder() {
    if [[ -w $folder/ ]]; then
        "$@"
    elif [[ -O $folder/ ]]; then
        chmod u+w "$folder/" || return
        "$@"
        local code=$?
        chmod u-w "$folder/" && return "$code"
    else
        sudo -n "$@" || fail "$folder: Permission denied"
    fi
}

install_repository() {
    local near=$folder/${upload##*/} aside=$records/replaced-${upload: -8}
    git pack-refs --all && git config core.logallrefupdates true || exit
    litter+=("$near")
    in_folder mv "$own" "$near" || exit
    if [[ -e $folder/.git || -L $folder/.git ]]; then
        mkdir "$aside" && in_folder mv "$folder/.git" "$aside/git" || exit
        say "the sandbox's .git was broken or of another object format, and is now ${aside#"$root"}/git"
    fi
    in_folder mv -T "$near" "$folder/.git" || exit
    GIT_DIR=$folder/.git own=$folder/.git
}

# Until the refs move, it is litter.
add_pack() {
    local name suffix suffixes=(pack idx) count
    # The shell drops the count's zero bytes, with a warning.
    { count=$(print_range "$((pack + 8))" "$((pack + 12))" && echo .); } 2>/dev/null
    [[ $count != . ]] || return 0
    name=$(print_range "$pack" "$facts" | git index-pack --stdin --fix-thin "$work/new.pack") || return
    name=$shared/objects/pack/pack-${name##*$'\t'}
    [[ ! -e $name.idx ]] || return 0
    [[ $is_partial ]] && : >"$work/new.promisor" && suffixes=(promisor pack idx)
    for suffix in "${suffixes[@]}"; do
        litter+=("$name.$suffix")
        mv "$work/new.$suffix" "$name.$suffix" || exit
    done
}

has_parents() {
    local word parent
    while read -r word parent && [[ $word ]]; do
        [[ $word != parent ]] || git cat-file -e "$parent" || return
    done < <(git cat-file commit "$1")
} 2>/dev/null

# Where the history stops on either side, it stops here too, unless it is known to go on.
plan_shallow() {
    local was='' now='' object
    [[ ! -f $shared/shallow ]] || was=$(<"$shared/shallow")
    [[ $was || ${new[shallow]} ]] || return 0
    for object in $(printf '%s\n' "$was" "${new[shallow]}" | sort -u); do
        if [[ ${new[shallow]} == *$object* && ($is_new || $was == *$object*) ]] ||
            ! has_parents "$object"; then
            git cat-file -e "$object" 2>/dev/null && now+=$object$'\n'
        fi
    done
    # A thin pack has nothing of what lies behind the sandbox's own boundary.
    for object in $was; do
        ((is_thin)) && [[ ${new[shallow]} != *$object* && ${old[shallow]} == *$object* ]] &&
            exit "$EXIT_LACKING"
    done
    plan_file "$shared/shallow" "$now"
    export GIT_SHALLOW_FILE=$work/shallow
}

# A partial clone may have fetched more of an old commit since, to check it out.
is_pack_enough() {
    if [[ ! $is_partial ]]; then
        print_tips new | are_whole
    elif [[ ${new[commit]} && ${new[commit]} != "${old[commit]}" ]] && ! has_facts skipped; then
        git rev-list --objects --no-walk --missing=print "${new[commit]}" >"$stage/objects" &&
            ! grep -q '^?' "$stage/objects"
    fi
}

# A setting that the sandbox has made for itself stays.
plan_settings() {
    local key value values
    local -A here
    cp "$shared/config" "$work/config" || exit
    while IFS= read -r -d '' value; do
        here[${value%%$'\n'*}]+=${value#*$'\n'}$'\1'
    done < <(git config -z --file "$work/config" --list)
    for key in "${!old_settings[@]}" "${!new_settings[@]}"; do
        [[ ${here[$key]} == "${old_settings[$key]}" ]] || continue
        [[ ${here[$key]} != "${new_settings[$key]}" ]] || continue
        [[ ! ${here[$key]} ]] || git config --file "$work/config" --unset-all "$key" || exit
        mapfile -d $'\1' -t values < <(printf %s "${new_settings[$key]}")
        for value in "${values[@]}"; do
            git config --file "$work/config" --add -- "$key" "$value" || exit
        done
        here[$key]=${new_settings[$key]}
    done
    plan_move config "$shared/config"
}

# So does a line that it has added to these.
plan_rules() {
    local name line text
    for name in info/exclude info/attributes; do
        text=${new_files[$name]}
        [[ $text != "${old_files[$name]}" ]] || continue
        while IFS= read -r line || [[ $line ]]; do
            [[ $'\n'${old_files[$name]}$'\n'$text$'\n' == *$'\n'"$line"$'\n'* ]] ||
                text=${text%$'\n'}$'\n'$line$'\n'
        done 2>/dev/null <"$shared/$name"
        plan_file "$shared/$name" "$text"
    done
}

plan() {
    work=$own/${upload##*/} moves=() removals=() locks=() is_partial=''
    litter+=("$work")
    [[ " ${!new_settings[*]} " != *'.promisor '* ]] || is_partial=1
    mkdir "$work" || exit
    add_pack || exit "$((is_thin ? EXIT_LACKING : 1))"
    plan_shallow
    ((!is_thin)) || is_pack_enough || exit "$EXIT_LACKING"
    plan_refs
    if [[ $moves_head || $target != "$commit" || ${new[state]} != "${old[state]}" ||
        ${new_index[*]} != "${old_index[*]}" ]]; then
        plan_index
    fi
    plan_settings
    plan_rules
    printf '%s\0\0%s\0' stamp "$stamp" path "$path/" |
        cat "$stage/facts" - >"$stage/record" || exit
    # Room for the refs, which git writes as it moves them.
    printf '%65536s' '' >"$work/room" || exit
}

carry_out() {
    local i
    rm "$work/room"
    [[ $is_new ]] || midway=1
    litter=("$upload" "$stage" "$work" "${locks[@]}")
    move_refs
    unset GIT_SHALLOW_FILE
    for ((i = 0; i < ${#moves[@]}; i += 2)); do
        mv -f "${moves[@]:i:2}" || exit
    done
    rm -rf "${removals[@]}" "${locks[@]}" "$work"
    litter=("$upload" "$stage")
    [[ ! $is_new ]] || install_repository
    printf 'inode\0\0%s\0' "$(stat -c %i "$own")" >>"$stage/record" || exit
    mv -f "$stage/record" "$record" || exit
    midway=''
    # Or else plumbing would take every file for changed.
    ((${#locks[@]} == 0)) || git update-index -q --unmerged --ignore-submodules --refresh &>/dev/null
}

take() {
    sentences=() is_new=''
    if ! resolve "$folder/." || [[ $resolved != "$folder/." ]]; then
        printf 'The repository in %s was not sent, since that is no folder in the sandbox\0' "${path#/}"
        return
    fi
    print_range "$facts" "$end" | gzip -d >"$stage/facts" || exit
    read_facts new "$stage/facts"
    find_directories && [[ $(git config extensions.objectformat || echo sha1) == "${new[format]}" ]] ||
        is_new=1
    [[ ! $is_new ]] || begin_repository
    read_record
    [[ ! $is_new && ${old[source]} == "${new[source]}" ]] || read_facts old /dev/null
    [[ ${old[stamp]} != "$stamp" ]] || return 0
    plan
    carry_out
    ((${#sentences[@]} == 0)) || printf '%s\0' "${sentences[@]}"
}

upload=$root$2 stage=$root$2.d
adopt "$upload"
litter+=("$stage")
mkdir -m 700 "$stage" || exit
open_records "$1"
for repository in "${@:3}"; do
    read -r stamp path pack facts end is_thin <<<"$repository"
    printf -v path %b "$path"
    enter "$path"
    take
done
exit 0
