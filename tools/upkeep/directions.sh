#!/bin/sh
# Keeps the directions of docs/architecture.md, in the course whose folder is the current one.
set -u
find engine firmware lessons solutions tests tools -path tests/fixtures -prune -o \
    \( -name '*.[ch]' -o -name config.h.in \) ! -path 'lessons/*.c' -print | sort | awk '
function complain(file, line, text) {
    print file ":" line ": " text
    hasFailed = 1
}

# Gives the file that an #include means, or nothing if it is not one of ours.
function resolve(file, name,    beside) {
    sub(/.*\//, "", name)
    beside = file
    sub(/[^\/]*$/, "", beside)
    return (beside name) in known ? beside name : place[name]
}

function isAllowed(file, header) {
    if (file ~ /^engine\/host\/nano\// && header ~ /^firmware\/mailbox\//) return 1
    if (file ~ /^engine\//) return header ~ /^(engine|lessons|firmware\/evaluation)\//
    if (file ~ /^tools\/base\//) return header ~ /^(tools\/base|engine\/text)\//
    if (file ~ /^tools\/(inarow|programs)\//) return header !~ /^(tests|tools\/(teacher|upkeep))\//
    if (file ~ /^tools\/teacher\//) return header !~ /^(tests|tools\/upkeep)\//
    return header !~ /^tests\//
}

# Gives a line without its comments and its literals.
function strip(text,    code) {
    for (code = ""; ; text = substr(text, RSTART + RLENGTH)) {
        if (isInComment) {
            if (!match(text, /\*\//)) return code
            isInComment = 0
        } else if (match(text, /\/\/.*|\/\*|"([^"\\]|\\.)*"|\047([^\047\\]|\\.)*\047/)) {
            code = code substr(text, 1, RSTART - 1) " "
            isInComment = substr(text, RSTART, RLENGTH) == "/*"
        } else {
            return code text
        }
    }
}

function examine(file,    isPortable, text, line, name, header) {
    isPortable = file ~ /^engine\// && file !~ /^engine\/host\//
    while ((getline text <file) > 0) {
        line++
        if (text ~ /^[ \t]*#[ \t]*include[ \t]*["<]/) {
            name = text
            sub(/^[^"<]*["<]/, "", name)
            sub(/[">].*/, "", name)
            header = resolve(file, name)
            includes[file] = includes[file] " " header
            if (header != "" && !isAllowed(file, header))
                complain(file, line, "must not include " header)
            if (header == "" && isPortable && name !~ PORTABLE_HEADER)
                complain(file, line, "only engine/host may include " name)
        } else if (isPortable && match(text = " " strip(text), SYSTEM_CALL)) {
            name = substr(text, RSTART + 1, RLENGTH - 2)
            complain(file, line, "only engine/host may call " name)
        }
    }
    close(file)
}

function leadsToWorkshop(file, seen,    headers, count) {
    if (file ~ /\/workshop\.h$/) return 1
    if (seen[file]++) return 0
    for (count = split(includes[file], headers); count > 0; count--)
        if (leadsToWorkshop(headers[count], seen)) return 1
    return 0
}

BEGIN {
    PORTABLE_HEADER = "^(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|" \
        "math|setjmp|signal|std(align|arg|atomic|bool|def|int|io|lib|noreturn)|string|tgmath|" \
        "time|uchar|wchar|wctype|check|strings)[.]h$"
    # With the common ones of POSIX, since check.h brings some of their headers along.
    SYSTEM_CALL = "[^A-Za-z0-9_.>](fopen|freopen|fdopen|tmpfile|tmpnam|remove|rename|system|" \
        "getenv|setenv|unsetenv|putenv|setlocale|time|clock|timespec_get|clock_gettime|signal|" \
        "sigaction|raise|kill|alarm|sleep|fork|exec[lv][pe]?|popen|wait|waitpid|getpid|open|" \
        "close|read|write|pipe|dup2?|fileno|isatty|unlink|mkstemp|realpath|mmap) *[(]"
}

{
    known[files[NR] = $0]
    name = $0
    sub(/.*\//, "", name)
    sub(/\.in$/, "", name)
    if (place[name] == "" || place[name] ~ /^tests\//) place[name] = $0
}

END {
    for (i = 1; i <= NR; i++) if (files[i] !~ /^tests\//) examine(files[i])
    for (i = 1; i <= NR; i++) {
        split("", seen)
        if (files[i] ~ /^tools\/teacher\// && leadsToWorkshop(files[i], seen))
            complain(files[i], 1, "must not include workshop.h, not even through another header")
    }
    exit hasFailed
}'
