# shellcheck shell=bash disable=SC2154  # It follows display.sh.
# Typing. For a character that no key has, xdotool changes a key and changes it back at once, so a
# busy application reads the wrong one, and a capital comes out small. So we put such characters on
# spare keys first, and leave them there. A slot is twice a key's code, plus 1 with Shift.

LONGEST_RUN=200
# Those below are a layout's own, but for one that xdotool can then still borrow.
FIRST_SPARE_KEY=93
# A character's keysym is this plus its code, but in Latin-1 the code alone.
UNICODE_KEYSYMS=0x1000000
# `await` looks every 50 ms.
LOOKS_AT_REST=7
LONGEST_CATCH_UP_MS=5000

# Sets `slots` to the keysym in each spare slot, or 0. A key is spare if it has only what we put there.
read_slots() {
    local key plain shifted ours='^(|0x00[a-f].|0x1[01].{5})$'
    need xmodmap
    slots=()
    while read -r key plain _ shifted _; do
        [[ $key == [1-9]* && $key -ge $FIRST_SPARE_KEY && $plain =~ $ours ]] || continue
        slots[key * 2]=$((plain)) slots[key * 2 + 1]=$((shifted == plain ? 0 : shifted))
    done < <(xmodmap -pk)
    ((${#slots[@]} > 0)) || fail "$LACKING" "typing beyond ASCII is unsupported on a keyboard with no spare key"
}

# Usage: PID. Counts in `looks` how often in a row it was asleep, as one that is unknown is taken to be.
has_rested() {
    local stat
    read -r stat <"/proc/$1/stat"
    [[ ${stat##*) } == [RDTt]* ]] && looks=0 || looks=$((looks + 1))
    ((looks >= LOOKS_AT_REST))
} 2>/dev/null

# X does not tell when a key has been read, but an application with keys waiting does not stay asleep.
# One that never sleeps has most likely read them too.
let_application_catch_up() {
    local looks=0 pid
    pid=$(xdotool getwindowfocus getwindowpid 2>/dev/null)
    await "$LONGEST_CATCH_UP_MS" has_rested "${pid:-0}"
}

# Gives each keysym among the keys of `wanted` a slot. An empty one is best, since the application
# may not yet have read what was typed with a full one.
fill_slots() {
    local slot keysym empty=() full=() changed=() taken=0 expressions=()
    for slot in "${!slots[@]}"; do
        keysym=${slots[slot]}
        if ((keysym == 0)); then
            empty+=("$slot")
        elif [[ ${wanted[keysym]} ]]; then
            unset "wanted[keysym]"
        else
            full+=("$slot")
        fi
    done
    ((${#wanted[@]} > 0)) || return 0
    ((${#wanted[@]} <= ${#empty[@]})) || let_application_catch_up
    empty+=("${full[@]}")
    for keysym in "${!wanted[@]}"; do
        slot=${empty[taken++]}
        slots[slot]=$keysym changed[slot / 2]=1
    done
    for slot in "${!changed[@]}"; do
        printf -v "expressions[slot]" 'keycode %d = %#x %#x' "$slot" "${slots[slot * 2]}" \
            $((slots[slot * 2 + 1] ? slots[slot * 2 + 1] : slots[slot * 2]))
    done
    printf '%s\n' "${expressions[@]}" | xmodmap - || exit 1
}

# Usage: DELAY TEXT. The text may be a password, so it is no argument. xdotool reads on to a NUL.
type_run() {
    ((${#wanted[@]} == 0)) || fill_slots
    printf '%s\0' "$2" | LC_ALL=C.UTF-8 xdotool type --clearmodifiers --delay "$1" --file - || exit 1
    wanted=()
}

# Usage: DELAY TEXT. It goes in runs, each with no more kinds of character than there are slots.
type_text() {
    local LC_ALL=C.UTF-8 character code run='' length=0 wanted=() slots=()
    while IFS= read -r -N 1 character; do
        printf -v code %d "'$character"
        if ((code > 127)); then
            ((${#slots[@]} > 0)) || read_slots
            wanted[code > 255 ? UNICODE_KEYSYMS + code : code]=1
        fi
        run+=$character
        if ((++length == LONGEST_RUN || (code > 127 && ${#wanted[@]} == ${#slots[@]}))); then
            type_run "$1" "$run"
            run='' length=0
        fi
    done < <(printf %s "$2")
    [[ -z $run ]] || type_run "$1" "$run"
}

# Usage: KEYSYM+KEYSYM... xdotool would skip a name that X lacks, and press the others.
check_keys() {
    local name
    for name in ${1//+/ }; do
        [[ $name != 0x* ]] || continue
        need xmodmap
        [[ $(xmodmap -n -e "keycode 8 = $name" 2>&1) != *'bad keysym'* ]] ||
            fail "$INVALID" "there is no key \"$name\"; names look like enter, page_down, f5 or KP_Add"
    done
}

# Usage: COUNT KEYSYM+KEYSYM... The last + keeps a name, such as Help, from passing for a command.
press_keys() {
    xdotool key --repeat "$1" "$2+" || exit 1
}
