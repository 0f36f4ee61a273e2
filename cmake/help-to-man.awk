# Turns a program's --help into a man page. Set `name`, `summary` and `version` with -v.
# An indented line is a term, and two spaces or more part it from its description.

function escaped(text) {
    gsub(/\\/, "\\[rs]", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\[aq]", text)
    sub(/^\./, "\\\\\\&.", text)
    return text
}

function print_term(request, text,    gap) {
    gap = match(text, /  +/)
    print request
    print "\\fB" escaped(gap ? substr(text, 1, gap - 1) : text) "\\fR"
    if (gap) print escaped(substr(text, gap + RLENGTH))
}

BEGIN {
    printf ".TH %s 1 \"\" \"e2b-c %s\" \"User Commands\"\n", escaped(toupper(name)), version
    print ".nh\n.ad l\n.SH NAME\n" escaped(name) " \\- " escaped(summary)
    print ".SH SYNOPSIS"
    in_synopsis = 1
}

{
    sub(/^[Uu]sage:/, "")
    indent = match($0, /[^ ]/) - 1
    line = substr($0, indent + 1)
}

indent < 0 && in_synopsis { print ".SH DESCRIPTION"; in_synopsis = 0; next }
indent < 0 { after_gap = 1; next }

{
    if (indent == 0 && line ~ /:$/) print ".SS " escaped(toupper(substr(line, 1, 1)) substr(line, 2))
    else if (indent == 0) print (after_gap ? ".PP\n" : "") escaped(line)
    else if (indent < 8) print_term(".TP", line)
    else if (line ~ /  /) print_term(".br", line)
    else print escaped(line)
    after_gap = 0
}

END { print ".SH SEE ALSO\nThe manual, in \\fIshare/doc/e2b\\fR under the installation prefix." }
