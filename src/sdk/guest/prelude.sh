# shellcheck shell=bash disable=SC2034  # The scripts that follow use these.
# What every script begins with. It takes its arguments from the environment, and then puts all of
# that aside, so that nothing which the sandbox or a template sets can steer it.
#
# `~` is then the home in the password file, as it is to envd. What the sandbox calls HOME is in
# `sandbox_home`, and all its variables are in `sandbox_variables`, as NAME=VALUE.

set_environment_aside() {
    local _entry _name _kept=() _given=() _home=$HOME
    unset -v POSIXLY_CORRECT TMOUT
    LC_ALL=C
    while IFS= read -r -d '' _entry; do
        _name=${_entry%%=*}
        case $_name in
        E2B_SCRIPT) ;;
        E2B_SCRIPT_[0-9]*) _given[${_name#E2B_SCRIPT_}]=${!_name} ;;
        *) _kept+=("$_entry") ;;
        esac
        [[ $_name == PWD || $_name == LC_ALL ]] || unset -v -- "$_name"
    done </proc/$$/environ 2>/dev/null
    arguments=("${_given[@]}") sandbox_variables=("${_kept[@]}") sandbox_home=$_home
}

set_environment_aside
set -- "${arguments[@]}"
# NixOS keeps its programs under /run.
PATH=/run/wrappers/bin:/run/current-system/sw/bin:/usr/bin:/bin:/usr/sbin:/sbin:/usr/local/bin
export LC_ALL PATH
