# shellcheck shell=bash disable=SC2154,SC2034
# What upload.sh and push.sh share, whose first arguments are ARCHIVE and DIRECTORY. They unpack the
# archive aside, and only when all of it is there move it into the directory, which needs no more room.
archive=${PWD%/}$1 top=${PWD%/}$2 only=''
shopt -s dotglob nullglob
# The plan: each source takes its place, once the obstacles are gone.
sources=() places=() obstacles=() replacing=() in_place=() opened=() kept_modes=() final_modes=()
# The keys of the second are places where a directory, or a link to one, may be replaced.
declare -A written_through expendable

# Sets `mount`. A rename works only within one.
find_mount() {
    local key value
    mount=
    {
        while read -r key value; do
            [[ $key == mnt_id: ]] && mount=$value
        done </proc/self/fdinfo/8
    } 8<"$1" 2>/dev/null
    [[ $mount ]] || mount=$(stat -L -c %d "$1")
}

# Usage: [OPTION], for tar.
extract() {
    local top_mount set_id=()
    find_mount "$top/"
    top_mount=$mount stage=$archive.d
    find_mount "${archive%/*}"
    [[ $mount == "$top_mount" ]] || stage=$top/${archive##*/}
    litter+=("$stage")
    mkdir -m 700 "$stage" "$stage/tree" || exit
    tar "$@" -xpof - -C "$stage/tree" <"$archive" || {
        local code=$?
        explain_short_write "$stage/probe"
        exit "$code"
    }
    rm -f "$archive"
    find_mount "$stage"
    stage_mount=$mount
    # A change of owner drops the set-id bits.
    find "$stage/tree" -type f \( -perm -4000 -o -perm -2000 \) -print0 >"$stage/set-id" || exit
    mapfile -d '' set_id <"$stage/set-id"
    each_of set_id stat -c %a >"$stage/modes" && chown -hR "$owner" "$stage/tree" || exit
    for file in "${set_id[@]}"; do
        read -r mode && chmod "$mode" "$file" || exit
    done <"$stage/modes"
}

# A link to a directory stays, unless the archive has something of its own for where it leads.
is_link_to_replace() {
    [[ -L $place ]] || return
    [[ ${expendable[$place]} ]] && return
    resolve "$place" && [[ $resolved == "$top"/* && -e $stage/tree/${resolved#"$top"/} ]]
}

# A file that was named is written through a link in its place. In a tree the link is replaced,
# since nobody asked for what it leads to to change.
follow_link() {
    [[ $only ]] && resolve "$place" && [[ -f $resolved || ! -e $resolved ]] || return
    place=$resolved written_through[$resolved]=1
}

plan_file() {
    if [[ -d $place ]]; then
        local contents=("$place"/*)
        [[ ! $only ]] || fail "$place: Is a directory"
        [[ -L $place || ${#contents[@]} == 0 || ${expendable[$place]} ]] ||
            fail "$place is not empty, so remove it first if a file is to replace it: Is a directory"
        obstacles+=("$place")
        return
    fi
    [[ -L $place && ! -L $source ]] && follow_link
    if [[ -L $place ]]; then
        [[ -e $place ]] || obstacles+=("$place") # BusyBox's mv cannot replace one that loops.
    elif [[ -f $place ]]; then
        [[ -L $source ]] || replacing+=("${#sources[@]}")
    elif [[ -e $place ]]; then
        fail "$place: It is not a regular file"
    fi
}

plan() {
    local source place shared=()
    for source in "$1"/*; do
        place=$2/${source##*/}
        if [[ -L $source || ! -d $source ]]; then
            plan_file
        elif [[ -d $place ]] && ! is_link_to_replace; then
            shared+=("$source")
            continue
        else
            [[ -e $place || -L $place ]] && obstacles+=("$place")
            [[ -w $source ]] || { chmod u+w "$source" && opened+=("$place"); }
        fi
        sources+=("$source") places+=("$place")
    done
    for source in "${shared[@]}"; do
        [[ -w $source ]] || chmod u+w "$source"
        plan "$source" "$2/${source##*/}"
    done
}

# Gives each file the owner of the one that it replaces. A copy has its source's mode, but the mode of
# someone else's file, or of one that a link leads to, is not the sender's to change.
inherit() {
    local old=() new=() files i links user mode sent_mode
    local -A owners modes
    for i in "${replacing[@]}"; do
        old+=("${places[i]}") new+=("${sources[i]}")
    done
    each_of old stat -c '%h %u:%g %a' >"$stage/facts" || exit
    each_of new stat -c %a >"$stage/modes" || exit
    for i in "${replacing[@]}"; do
        read -r links user mode && read -r -u 7 sent_mode || exit
        [[ ${user%:*} == "${owner%:*}" && ! ${written_through[${places[i]}]} ]] && mode=$sent_mode
        final_modes[i]=$mode
        # In a tree, the other names may be a backup, which has to stay as it is.
        if [[ $only ]] && ((links > 1)); then
            in_place+=("${sources[i]}" "${places[i]}")
            kept_modes[i]=$mode
        fi
        [[ $user == "$owner" ]] || owners[$user]+=" $i"
        [[ $user == "$owner" && $mode == "$sent_mode" ]] || modes[$mode]+=" $i"
    done <"$stage/facts" 7<"$stage/modes"
    for user in "${!owners[@]}"; do
        files=()
        for i in ${owners[$user]}; do files+=("${sources[i]}"); done
        each_of files chown "$user" || exit
    done
    for mode in "${!modes[@]}"; do
        files=()
        for i in ${modes[$mode]}; do files+=("${sources[i]}"); done
        each_of files chmod "$mode" || exit
    done
}

# What is for another mount is copied there now, while a failure still changes nothing.
carry_over() {
    local i folder last
    for i in "${!sources[@]}"; do
        [[ ${kept_modes[i]} ]] && continue
        folder=${places[i]%/*}/
        if [[ $folder != "$last" ]]; then
            [[ -w $folder ]] || fail "$folder: Permission denied"
            find_mount "$folder"
            last=$folder
        fi
        [[ $mount == "$stage_mount" ]] && continue
        litter+=("$folder${archive##*/}.$i")
        mv "${sources[i]}" "${litter[-1]}" || exit
        sources[i]=${litter[-1]}
    done
}

# One mv takes all that keep their names and go to one directory. A link goes by itself, since
# uutils 0.0.30 will not move one that leads nowhere into a directory.
move_in() {
    local i batch=() folder
    for i in "${!sources[@]}"; do
        if [[ ${kept_modes[i]} ]]; then
            chmod "${kept_modes[i]}" "${places[i]}" && touch -r "${sources[i]}" "${places[i]}" || exit
        elif [[ -L ${sources[i]} || ${sources[i]##*/} != "${places[i]##*/}" ]]; then
            mv -fT "${sources[i]}" "${places[i]}" || exit
        else
            if [[ ${places[i]%/*}/ != "$folder" ]]; then
                each_of batch mv -f -t "$folder" || exit
                batch=() folder=${places[i]%/*}/
            fi
            batch+=("${sources[i]}")
        fi
    done
    each_of batch mv -f -t "$folder" && each_of opened chmod u-w
}
