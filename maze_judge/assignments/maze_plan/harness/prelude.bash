# Read by bash before the script (as BASH_ENV). It logs each command to the trace, tells the
# stand-in which command started it, and keeps the script going past a failure.
# trace.py describes the records.
exec 87>>"$PLAN_CONTROL/trace"

# Time plays no part, so that a busy machine changes no verdict.
sleep() { [[ -z ${!-} ]] || wait $! 2>/dev/null; return 0; }
timeout() {
    while [[ ${1-} == -* ]]; do [[ $1 != -[sk] ]] || shift; shift; done
    shift
    "$@"
}

if [[ -z ${BASH_EXECUTION_STRING-} ]]; then
    exit() {
        local plan_status=${1:-$?} plan_calls=("$PLAN_CONTROL"/calls/*)
        # Only giving up after a test has failed is overruled.
        if [[ $plan_status == 0 || $BASH_SUBSHELL != 0 || ! -e ${plan_calls-} ]]; then
            builtin exit "$plan_status"
        fi
        printf '\036quit\037%s' "$BASH_LINENO" >&87
    }
    [[ -z ${PLAN_POSIX_ECHO-} ]] || shopt -s xpg_echo
    plan_steps=0 plan_strict= plan_pid= plan_path=${PLAN_AT-}
    plan_path=${plan_path%%|*}
    # Each trap is one line, or LINENO would count the trap's own lines.
    plan_trap='{ [[ ${BASH_SOURCE-} == "$BASH_ENV" ]] || {'
    plan_trap+=' [[ $- != *e* ]] || { set +e; plan_strict=1; };'
    plan_trap+=' [[ $LINENO != "$PLAN_STOP" ]] || kill -KILL $$ $BASHPID;'
    plan_trap+=' [[ $BASHPID == "$plan_pid" ]] || plan_path+=.$plan_steps.$BASHPID plan_pid=$BASHPID;'
    plan_trap+=' [[ " $BASH_COMMAND" != *" read "* || $BASH_COMMAND == *"<"* ]] || exec 85<&0;'
    plan_trap+=' PLAN_AT="$plan_path.$((++plan_steps))|${0##*/} $LINENO ${BASH_LINENO[@]}";'
    plan_trap+=' printf "\036step\037%s\037%s\037%s" "$PLAN_AT" "${BASH_SOURCE-}" "$BASH_COMMAND" >&86;'
    plan_trap+=' }; } 86>&87 87>/dev/null'
    export PLAN_AT=${PLAN_AT-}
    set -ET
    trap '{ printf "\036failed\037%s\037%s" "$PLAN_AT" "$plan_strict" >&86; } 86>&87 87>/dev/null' ERR
    trap "$plan_trap" DEBUG
fi
if [[ -n ${PLAN_LISTENING-} ]]; then
    BASH_XTRACEFD=87 PS4=$' \036words\037${PLAN_AT-}\037'
    set -x
fi
