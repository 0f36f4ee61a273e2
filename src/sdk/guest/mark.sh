# shellcheck shell=bash disable=SC2034,SC2154  # It follows place.sh.
# Usage: ID TOKEN [OUT ERR]. Ends that call, whose caller got as far as those offsets, or nowhere.

id=$1 token=$2
find_job && [[ -e $dir/call.$token ]] || exit 0
true >"$dir/call.$token.over"
[[ $3 ]] || { read -r out err _ <"$dir/call.$token" && set -- "$1" "$2" "$out" "$err"; } || exit 0
read_place
[[ $holder != "$token" ]] || store_place "$3" "$4" 0 settled
