# shellcheck shell=bash disable=SC2034,SC2154  # It follows supervisor.sh and activity.sh.
# Launching a job whose input stays open. A feeder beside it passes on the files `in.*`, and is the
# only one to wait if the job does not read.
#
# Its descriptors: 9 is the job's input, which is a pipe or a terminal's master; 3 is the other
# side of a terminal; and 8 is the bell, which rings when there is a new file.

[[ -z $mode ]] || launcher=launch_interactive finisher=finish_interactive
TIOCSPTLCK=0x40045431 TIOCSWINSZ=0x5414
# 500 rows of 120 columns, as in text/screen.h. It is tall so that gdb and its like seldom page.
WINDOW=xf401780000000000
TERMINAL_VARIABLES=(TERM=xterm LANG=C.UTF-8 {,GIT_,MAN,SYSTEMD_}PAGER=cat PYTHON_BASIC_REPL=1)
# A terminal that edits lines drops what follows the 4,095th byte of one.
PIECE=1000 LONG_LINE=3000

if [[ $1 == start && $mode ]]; then
    hash mkfifo || exit 127
    [[ $mode != terminal ]] || hash socat setsid stty || exit 127
fi

# socat is only for the two calls that bash cannot make.
open_terminal() {
    local key value
    exec 9<>/dev/ptmx || return 1
    socat -u /dev/null "FD:9,ioctl-intp=$TIOCSPTLCK:0,ioctl-bin=$TIOCSWINSZ:$WINDOW" || return 1
    while read -r key value; do
        [[ $key != tty-index: ]] || terminal=/dev/pts/$value
    done <"/proc/$BASHPID/fdinfo/9"
    [[ $terminal ]] && exec 3<>"$terminal" && true >"$dir/terminal"
}

# Usage: LINE. Second in a pipeline, it leads no group, so setsid has no need to fork.
launch_on_terminal() {
    local _e2b_through=("${BASH_CMDS[setsid]}" -c)
    sandbox_variables=("${TERMINAL_VARIABLES[@]}" "${sandbox_variables[@]}")
    socat -u FD:9 STDOUT </dev/null >&6 3<&- 4<&- 5<&- 6>&- 7>&- 8>&- &
    relay=$!
    set -m
    : | run_line "$1" <&3 >&3 2>&3 3<&- 4<&- 5<&- 6>&- 7>&- 8>&- 9>&- &
    pid=$!
    set +m
}

# Usage: LINE
launch_interactive() {
    if ! { mkfifo "$dir/bell" && true >"$dir/interactive"; } 2>&7; then
        launch 'exit 126'
    elif [[ $mode == pipe ]]; then
        open_pipe && exec 9>/proc/self/fd/3
        launch "$1" <&3 3<&- 9>&-
        exec 3<&-
    elif open_terminal 2>&7; then
        launch_on_terminal "$1"
    else
        launch 'echo "this sandbox cannot give a terminal" >&2; exit 126'
    fi
    # It holds the job's output open, so that a pipe of the supervisor's is readable only with bytes.
    feed <&0 4<&- 5<&- 8<>"$dir/bell" &
    feeder=$!
    exec 3<&- 9>&-
}

# A line editor changes the terminal's mode between lines, and with it what Ctrl-D means.
await_reader() {
    local tries calm=0
    for ((tries = 0; tries < 100 && calm < 2; tries++)); do
        read -r -t 0.02 -u 8
        if is_asleep "$pid"; then ((++calm)); else calm=0; fi
    done
}

# Inside a line, Ctrl-D hands over what has been typed, and adds nothing to it.
hand_over_line() {
    [[ $is_in_long_line ]] || await_reader
    [[ $(stty -F "$terminal" -a) == *-icanon* ]] || printf '\4'
    column=0 is_in_long_line=1
}

# Copies standard input to standard output. `column` counts what the terminal holds of a line.
pass_on() {
    local piece rest has_more=1
    while [[ $has_more ]]; do
        IFS= read -r -d '' -n "$PIECE" piece || has_more=''
        [[ $terminal && $piece ]] && ((column >= LONG_LINE)) && hand_over_line
        printf %s "$piece" || return 1
        rest=${piece##*[$'\r\n']}
        [[ $rest == "$piece" ]] || column=0 is_in_long_line=''
        ((column += ${#rest}))
        [[ $has_more ]] && ((${#piece} < PIECE)) && printf '\0' && ((++column))
    done
    return 0
}

end_input() {
    [[ $terminal ]] || return 1
    ((column == 0)) || hand_over_line
    await_reader
    printf '\4'
}

close_input() {
    true >"$dir/input-closed"
    exec 9>&-
}

# With the job's first input as standard input.
feed() {
    local file column=0 is_in_long_line=''
    trap '' HUP INT TERM PIPE
    cd / || return
    pass_on >&9 || close_input
    exec </dev/null
    while is_supervised; do
        for file in "$dir"/in.*; do break; done
        if [[ ! -e $file ]]; then
            read -r -t 5 -u 8
            continue
        fi
        if [[ $file == *.eof ]]; then end_input; else pass_on <"$file"; fi >&9 || close_input
        rm -f "$file" || return
    done
}

# A terminal's last output is on its way until the relay ends, which a child can put off for ever.
finish_interactive() {
    local tries calm=0
    kill -KILL "$feeder"
    for ((tries = 0; tries < 500 && calm < 20; tries++)); do
        { [[ $relay ]] && is_alive "$relay"; } || break
        if collect && is_asleep "$relay"; then ((++calm)); else calm=0; fi
        turn=0
        doze
    done
    rm -f "$dir"/in.*
}
