# shellcheck shell=sh
# Lets a script speak the user's language, even before anything is built. It chooses as
# tools/inarow/language/choice.c does, and starts no program for English.

find_language() {
    wish=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}}
    if [ -f course.ini ]; then
        while IFS="=#; $(printf '\t\r')" read -r key value _ || [ -n "$key" ]; do
            case $key in *[Ll]anguage) wish=$value ;; esac
        done <course.ini
    fi
    while [ -n "$wish" ]; do
        for language in "${wish%%[:.@]*}" "${wish%%[:.@_-]*}"; do
            [ "$language" != en ] && [ ! -f "po/$language/messages.po" ] || return 0
        done
        case $wish in *:*) wish=${wish#*:} ;; *) wish= ;; esac
    done
    language=en
}

# Translates each paragraph of its input.
look_up() {
    [ "$language" != en ] || { cat && return; }
    awk '
    !isText {
        if (/^#,/) isFuzzy = /fuzzy/
        if (/^msgid /) { id = ""; isId = 1; isSkipped = isFuzzy; isFuzzy = 0 }
        if (/^msgstr /) isId = 0
        if (!/^(msgid |msgstr |")/) next
        sub(/^[^"]*"/, ""); sub(/"\r?$/, ""); gsub(/\\n/, "\n"); gsub(/\\"/, "\"")
        if (isId) id = id $0; else if (!isSkipped) words[id] = words[id] $0
        next
    }
    { printf "%s%s\n", (FNR > 1 ? "\n" : ""), (words[$0] != "" ? words[$0] : $0) }
    ' "po/$language/messages.po" RS= isText=1 -
}

# A clone has its translated manual under build, once something has been run.
show_help() {
    [ -d "build/$language/docs" ] && [ -f "po/$language/texts.po" ] && place=build/$language/
    look_up <docs/help.txt | sed "s|docs/|${place:-}&|"
}

# Like printf, with a newline at the end.
say() {
    form=$1
    shift
    [ "$language" = en ] || form=$(printf '%s\n' "$form" | look_up)
    # shellcheck disable=SC2059 # The form is the course's own.
    printf "$form\n" "$@"
}

fail() {
    printf '%s\n' "$@" >&2
    exit 2
}

find_language
