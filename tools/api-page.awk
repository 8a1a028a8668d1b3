# See api-page.sh.

function put(line) {
    page[header] = page[header] line "\n"
}

# Names go in backticks, and what Markdown would act on is escaped.
function marked(text,    out, token) {
    while (match(text, /`[^`]*`|(vh|VH)_[A-Za-z0-9_*]*(\(\))?|[*|<]/)) {
        token = substr(text, RSTART, RLENGTH)
        if (RLENGTH == 1)
            token = "\\" token
        else if (token !~ /^`/)
            token = "`" token "`"
        out = out substr(text, 1, RSTART - 1) token
        text = substr(text, RSTART + RLENGTH)
    }
    return out text
}

function flush_prose() {
    if (prose == "")
        return
    if (!(header in summary)) {
        summary[header] = prose
        gsub(/\n/, " ", summary[header])
        sub(/\. .*/, ".", summary[header])
    }
    put(prose)
    prose = ""
}

# A run of declarations is listed under the first function or struct in it.
function flush_code() {
    if (code == "")
        return
    if (title != "")
        put("### " title "\n")
    flush_prose()
    put("```c\n" code "```\n")
    code = title = ""
}

function note_name(line,    name) {
    if (line ~ /^VH_API / && match(line, /vh_[a-z0-9_]+\(/))
        name = substr(line, RSTART, RLENGTH - 1)
    else if (line ~ /^typedef struct / && match(line, /vh_[a-z0-9_]+/))
        name = substr(line, RSTART, RLENGTH)
    else if (match(line, /\(\*vh_[a-z_]+\)/))
        name = substr(line, RSTART + 2, RLENGTH - 3)
    else if (line ~ /^typedef [a-z0-9_]+ vh_/ && match(line, /vh_[a-z0-9_]+/))
        name = substr(line, RSTART, RLENGTH)
    else if (title == "" && line !~ /^ *(\/\*|\*)/ && match(line, /VH_[A-Z0-9_]+ =/))
        name = substr(line, RSTART, RLENGTH - 2) " ..."
    if (name != "")
        title = title (title == "" ? "" : ", ") "`" name "`"
}

function end_block() {
    flush_code()
    flush_prose()
}

FNR == 1 {
    end_block()
    header = order[++headers] = FILENAME
    in_directive = 0
}

in_comment || (/^\/\*/ && !in_directive) {
    if (!in_comment)
        end_block()
    in_comment = !sub(/ *\*\/$/, "")
    sub(/^(\/\*| \*) ?/, "")
    if (in_comment || $0 != "")
        prose = prose (/^    [^ ]/ && !in_list || /^      / ? $0 : marked($0)) "\n"
    in_list = /^ - / || (in_list && $0 != "" && in_comment)
    next
}

# Guards, includes, the definition of VH_API and what only C++ needs.
/^#if(def __cplusplus|ndef VH_API)/ || (in_directive && /^#if/) { in_directive++ }
in_directive { in_directive -= /^#endif/; next }
/^#(ifndef|define VOIDHELM_|include|endif)/ { next }

/^$/ && !in_braces { end_block(); next }

{
    note_name($0)
    sub(/^VH_API /, "")
    if (/^(typedef struct|enum).*\{$/)
        in_braces = 1
    else if (/^\}/)
        in_braces = 0
    else if (!in_braces && /^       /)
        $0 = substr($0, /^ +(vh_|const|uint|double|char|void|struct)/ && is_call ? 8 : 1)
    is_call = !in_braces && !/;$/ && !/^typedef/ && (is_call || /\(/)
    code = code $0 "\n"
}

END {
    end_block()
    print "# API reference\n"
    print "Made from the headers in [include/voidhelm](../include/voidhelm) by `make docs`."
    print "[Embedding](embedding.md) is the guide. `<voidhelm/voidhelm.h>` includes all but the"
    print "simulator, the trace writer and the scenario reader, which are libraries of their own.\n"
    print "| Header | Holds |\n|---|---|"
    for (i = 1; i <= headers; i++) {
        anchor = order[i]
        sub(/\./, "", anchor)
        print "| [" order[i] "](#" anchor ") | " summary[order[i]] " |"
    }
    for (i = 1; i <= headers; i++) {
        sub(/\n+$/, "", page[order[i]])
        print "\n## " order[i] "\n\n" page[order[i]]
    }
}
