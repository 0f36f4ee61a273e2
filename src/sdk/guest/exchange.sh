# shellcheck shell=bash disable=SC2004,SC2034,SC2154  # It follows live.sh, activity.sh and place.sh.
# One exchange with a job: input is delivered, once, and the answer waited for.
#
# Usage: as job.sh, with the verb `input` too, and then MODE TOKEN ATTEMPT IS_LIVE UNTIL_QUIET EOF
# SIGNAL. MODE is pipe or terminal for a start. With no TOKEN it only reads, and moves no place.

answerer=exchange step=look
input=${12} mode=${15} token=${16} attempt=${17} is_live=${18} until_quiet=${19} eof=${20}
signal=${21}

HAS_ENDED=6 NOT_INTERACTIVE=7 INPUT_IS_CLOSED=8 INPUT_IS_UNREAD=9
MOST_UNREAD=100 MOST_CALLS=200
# How many looks must find it asleep: in a read of its input, after a prompt, and otherwise.
LOOKS_IF_READING=2 LOOKS_IF_PROMPTING=5 LOOKS_IF_SILENT=40

# Whether the job sleeps, and all that it has printed is stored.
is_calm() {
    local fd
    is_asleep "${supervisor:-$pid}" || return 1
    [[ -e $dir/interactive ]] || return 0
    for fd in 4 5; do
        ! read -r -t 0 <"/proc/$supervisor/fd/$fd" || return 1
    done
} 2>/dev/null

ends_in_prompt() {
    local name last
    for name in out err; do
        ((totals[$name] > new[$name])) || continue
        last=$(print_range "$name" last $((totals[$name] - 1)) "${totals[$name]}" && echo .)
        [[ $last == *[$'\r\n']. ]] || return 0
    done
    return 1
}

has_gone_quiet() {
    local unread=("$dir"/in.*)
    ((silent_looks > 1)) || calm_looks=0
    is_calm || return 1
    ((++calm_looks < LOOKS_IF_SILENT)) || return 0
    [[ ! -e ${unread[0]} ]] || return 1
    [[ $is_reading ]] && ((calm_looks >= LOOKS_IF_READING)) && return 0
    ((calm_looks % LOOKS_IF_PROMPTING == 0)) && ends_in_prompt
}

look() {
    [[ ! -e $dir/call.$token.over ]] || exit 0
    relay
    [[ $until_quiet ]] && has_gone_quiet && is_quiet=1
    [[ -z $is_quiet ]]
}

# Usage: CODE. Unless another attempt at this call has come first, and the refusal is its doing.
refuse() {
    [[ -e $call ]] || exit "$1"
}

check_input() {
    local unread=("$dir"/in.*)
    is_running || { printf %s "$code" >&2 && refuse "$HAS_ENDED"; }
    [[ $input$eof ]] || return 0
    [[ -e $dir/interactive ]] || refuse "$NOT_INTERACTIVE"
    [[ ! -e $dir/input-closed ]] || refuse "$INPUT_IS_CLOSED"
    ((${#unread[@]} < MOST_UNREAD)) || refuse "$INPUT_IS_UNREAD"
}

# To the terminal's foreground group, or else the job's. What sudo started is root's.
send_signal() {
    local fields group=$pid
    read_stat "/proc/$pid/stat" || return 0
    [[ -e $dir/terminal ]] && ((fields[5] > 0)) && group=${fields[5]}
    kill -s "$signal" -- "-$group" || kill -s "$signal" "$group" ||
        sudo -n /bin/bash --norc -pc "kill -s $signal -- -$group"
} 2>/dev/null

# Usage: FILE
store_text() {
    if [[ $input == '<' ]]; then
        mv "${stores[0]}/$token.input" "$1"
    else
        printf %b "${input:1}" >"$1"
    fi
}

# All that can fail comes before anything that has an effect. Names sort by the sandbox's clock.
deliver() {
    local now file
    [[ -z $input ]] || store_text "$call.text" || return 1
    [[ -z $signal ]] || send_signal
    [[ $input$eof ]] || return 0
    read_clock
    printf -v file '%s/in.%015d.%s' "$dir" "$now" "$token"
    [[ -z $input ]] || mv "$call.text" "$file"
    [[ -z $eof ]] || true >"$file.eof"
    [[ -z $eof || -e $dir/terminal ]] || true >"$dir/input-closed"
    echo 1<>"$dir/bell"
}

# Usage: TRIES COMMAND...
await() {
    local tries
    for ((tries = $1; tries > 0; tries--)); do
        "${@:2}" && return 0
        doze_for 0.01
    done
    return 1
}

is_place_settled() {
    read_place
    [[ $standing != awaited ]]
}

forget_old_calls() {
    local calls=("$dir"/call.*)
    ((${#calls[@]} <= 2 * MOST_CALLS)) || rm -f "${calls[@]:0:MOST_CALLS}"
}

# What the job printed before the input is not `new`, though it may not have been seen.
begin_call() {
    if [[ $has_input ]]; then
        await 10 is_calm
        measure_output
        new=([out]=${totals[out]} [err]=${totals[err]})
        deliver || { rm -f "$call" "$call.text" && exit 1; }
    fi
    await 300 is_place_settled
    [[ $has_input ]] || new=([out]=$place_out [err]=$place_err)
    [[ -e $dir/interactive ]] || place_out=${new[out]} place_err=${new[err]}
    from=([out]=$place_out [err]=$place_err) holder=$token holder_attempt=0
    echo "$place_out $place_err ${new[out]} ${new[err]}" 2>/dev/null >>"$call"
}

resume_call() {
    await 1000 test -s "$call"
    read_place
    read -r 'from[out]' 'from[err]' 'new[out]' 'new[err]' <"$call" ||
        from=([out]=$place_out [err]=$place_err) new=([out]=$place_out [err]=$place_err)
}

# Whoever makes the call's file delivers its input.
open_call() {
    call=$dir/call.$token has_input=''
    [[ $verb == input && $input$eof$signal && ! -e $call ]] && has_input=1 && check_input
    forget_old_calls
    set -C
    if true 2>/dev/null >"$call"; then
        set +C
        begin_call
    else
        set +C
        [[ -e $call ]] || true >>"$call" || exit 1
        resume_call
    fi
    # A caller that follows says itself how far it got, since it may hang up at any moment.
    [[ $is_live ]] && standing=awaited || standing=held
    [[ $holder == "$token" && ! -e $call.over ]] && ((attempt >= holder_attempt)) &&
        store_place "${from[out]}" "${from[err]}" "$attempt" "$standing"
}

print_start() {
    local name
    for name in out err; do
        record "$name-from" "${from[$name]}" ''
        record "$name-new" "${new[$name]}" ''
    done
}

# Usage: OUT_OFFSET ERR_OFFSET LIMIT TAIL
exchange() {
    local -A from=([out]=$1 [err]=$2) new=([out]=$1 [err]=$2)
    local is_quiet='' calm_looks=0 out_total err_total
    [[ -z $token ]] || open_call
    set -- $(($1 > from[out] ? $1 : from[out])) $(($2 > from[err] ? $2 : from[err])) "$3" "$4"
    if [[ $is_live ]]; then
        print_start
        follow "$1" "$2" || return 1
        [[ -z $is_quiet ]] || record quiet 0 ''
        return 0
    fi
    if [[ $until_quiet ]]; then keep_looking look; else wait_for_end "$wait"; fi
    report "$@" || return 1
    print_start
    read_place
    [[ $token && $holder == "$token" && $holder_attempt == "$attempt" && $standing == held ]] &&
        store_place "$out_total" "$err_total" "$attempt" settled
    return 0
}
