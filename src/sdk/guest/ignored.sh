# shellcheck shell=bash
# Which paths of FOLDER are not ignored, by its own .gitignore files and by RULES. git decides.
#
#   unignored RULES FOLDER          Copies the paths that are not ignored, from input to output.
#   untracked RULES FOLDER INDEX    Prints all that is neither ignored nor in that git index, which
#                                   need not exist. It looks into repositories, but into no .git and
#                                   no ignored directory. A parent comes before what it holds.
#
# Paths are relative to FOLDER, a directory's ends in a slash, and a NUL follows each. FOLDER and
# INDEX are absolute. Neither function changes them, or heeds the caller's GIT_ variables. Each
# fails if git does, with 127 if there is none.
#
# RULES is "", or the lines that choice/rules.c writes, each escaped for printf's %b. The first
# is the folder's place in its repository, such as "web/". Then come the name and the text of each
# file: ./global, ./exclude, g/info/exclude, or w/PATH/.gitignore from the repository's top.

# Enters an empty repository that lasts as long as this subshell.
enter_scratch() {
    scratch=$(mktemp -d) || exit
    trap 'rm -rf "$scratch"' EXIT
    unset -v "${!GIT_@}"
    export GIT_DIR=$scratch/g GIT_CONFIG_NOSYSTEM=1 GIT_FLUSH=0
    cd "$scratch" && mkdir -p g/objects g/refs x && echo ref: refs/heads/x >g/HEAD || exit
}

# Usage: TREE PREFIX FILE. Leaves in ./in what neither the tree's rules nor the file's ignore.
sift() {
    GIT_WORK_TREE=$scratch/$1 git -C "$1/$2" -c core.excludesFile="$scratch/$3" \
        check-ignore --no-index --stdin -nvz <in >out
    case $? in 0 | 1) ;; *) exit ;; esac
    while read -rd '' && read -rd '' && read -rd '' rule && read -rd '' path; do
        [[ $rule == [^!]* ]] || printf '%s\0' "$path"
    done <out >in
}

# The folder is not where its parents' rules would find it, so git is shown a likeness in w/: the
# ignore files and the directories. x/ has the directories alone, for ./exclude, which no other rule
# may overrule.
unignored() (
    local IFS='' prefix name text path rule
    local -A seen=()
    enter_scratch
    cat >out
    [[ -s out ]] || exit 0
    {
        read -r name
        printf -v prefix %b "$name"
        while read -r name && read -r text; do
            printf -v name %b "$name"
            mkdir -p "${name%/*}" && printf %b "$text" >"$name" || exit
        done
    } <<<"$1"
    printf '%s\0' "w/$prefix" >directories
    while read -rd '' path; do
        [[ $path != */ ]] || printf '%s\0' "x/$path" "w/$prefix$path" >&3
        name=./${path%/}
        printf '%s\0' "$name"
        while name=${name%/*} && [[ ! ${seen[$name]-} ]]; do
            seen[$name]=1 text=$2/$name/.gitignore
            [[ ! -f $text || -L $text ]] ||
                { mkdir -p "w/$prefix$name" && cp "$text" "w/$prefix$name"; }
        done
    done <out >in 3>>directories
    xargs -0 mkdir -p <directories || exit
    sift w "$prefix" global
    [[ ! -s exclude ]] || { rm -rf g/info && sift x '' exclude; }
    while read -rd '' path; do
        [[ ! -d x/$path ]] || path+=/
        printf '%s\0' "${path#./}"
    done <in
)

# git gives an untracked directory whole, and it is opened only once it is known not to be ignored.
# With --directory, only -k shows one that has taken a tracked file's place.
untracked() (
    local IFS='' path inner names
    enter_scratch
    set +f
    shopt -s dotglob nullglob
    GIT_INDEX_FILE=$3 GIT_WORK_TREE=$2 git -C "$2" ls-files -okz --directory \
        --exclude-per-directory=.gitignore >kept || exit
    mapfile -d '' names <kept && print_in_order '\0' "${names[@]}" >found || exit
    while [[ -s found ]]; do
        unignored "$1" "$2" <found >kept && cat kept || exit
        while read -rd '' path; do
            [[ $path != */ ]] || for inner in "$2/$path"*; do
                [[ -L $inner || ! -d $inner ]] || inner+=/
                [[ ${inner%/} == */.git || ! (-L $inner || -f $inner || -d $inner) ]] ||
                    printf '%s\0' "${inner#"$2/"}"
            done
        done <kept >found
    done
)
