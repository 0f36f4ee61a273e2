# shellcheck shell=bash
# ./dev update: all of an update from E2B, with its outcome as the text of a pull request.

UPDATE_REPORT=build/update.md
UPDATE_LOG=build/update.log

# Takes a step's name, and then its command. Its verdict goes into $UPDATE_STEPS.
update_step() {
    local status=0
    echo "./dev update: $1" >&2
    "${@:2}" >"$UPDATE_LOG" 2>&1 || status=$?
    if ((status == 0)); then
        UPDATE_STEPS+="- $1: passed"$'\n'
        return
    fi
    # Indented, since a fence could be closed by the text inside it.
    UPDATE_STEPS+="- $1: **failed**"$'\n\n'$(tail -n 40 "$UPDATE_LOG" | cut -c -300 | sed 's/^/      /')$'\n'
    return "$status"
}

update_files() {
    "$PYTHON" -m codegen --relative-to "$1" --from "$2" --keep-removed "${@:3}" >"$UPDATE_REPORT"
}

# CMake is run in a shell of its own, where a failure to configure still stops the build.
update_build() {
    "$BASH" ./dev build
}

# Takes the caller's folder, E2B's, and then more of regen's options. Exits as regen does, or with 4
# if the files were taken and the build or the tests then failed.
update() {
    local status=0 changes
    if (($# < 2)) || [[ $2 == -* ]]; then
        echo "Usage: ./dev update DIR [--accept-breaks]" >&2
        return 2
    fi
    need_contract_tools
    mkdir -p build
    UPDATE_STEPS=
    if update_step "Taking the files and regenerating" update_files "$@"; then
        update_step "Building" update_build &&
            update_step "Running the contract tests" "$PYTHON" -m pytest -q tests/contract ||
            status=4
    else
        status=$?
    fi
    changes=$(<"$UPDATE_REPORT")
    printf '# An update from E2B\n\n%s\n%s\n' "$UPDATE_STEPS" "$changes" >"$UPDATE_REPORT"
    printf '%sThe report is in %s.\n' "$UPDATE_STEPS" "$UPDATE_REPORT"
    return "$status"
}
