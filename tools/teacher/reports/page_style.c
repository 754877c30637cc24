// What the class's page and a student's page share. They load nothing, and run nothing.
#include "reports.h"

static const char *const STYLE[] = {
    "body{font:16px/1.5 system-ui,sans-serif;color:#1c2430;max-width:62rem;margin:2rem "
    "auto;padding:0 1rem}",
    "body.wide{max-width:90rem} h1{margin:0;overflow-wrap:anywhere} h2{margin:2rem 0 "
    ".5rem;font-size:1.2rem}",
    "h3{margin:1rem 0 .3rem;font-size:1rem} h2,h3{break-after:avoid} h2 span{float:right} "
    ".faint{color:#596373}",
    "a{color:#1a56a8} li{overflow-wrap:anywhere} .scroll{overflow-x:auto}",
    "table{border-collapse:collapse} th,td{padding:.2rem .6rem;text-align:left;vertical-align:top}",
    ".list td{border-top:1px solid #dde2e9} .number{text-align:right;white-space:nowrap}",
    ".map td,.map th{border:2px solid #fff;font-size:.85rem;white-space:nowrap}",
    ".map "
    ".name{position:sticky;left:0;background:#fff;max-width:14rem;overflow:hidden;text-overflow:"
    "ellipsis}",
    ".map .cell{padding:0;min-width:2rem;text-align:center;vertical-align:middle}",
    ".cell a{display:block;padding:.2rem;color:inherit;text-decoration:none}",
    ".passed{background:#2166ac;color:#fff} .most{background:#a6cbe3} .some{background:#fde3b8}",
    ".none{background:#f2a06b} .absent{background:#eef0f3;color:#596373} .key span{padding:.1rem "
    ".5rem;white-space:nowrap}",
    "pre{font:13px/1.45 ui-monospace,monospace;background:#f5f6f8;padding:.7rem;margin:.5rem "
    "0;white-space:pre-wrap;overflow-wrap:anywhere}",
    ".code{counter-reset:line} .code "
    "i::before{counter-increment:line;content:counter(line);display:inline-block;"
    "width:2rem;margin-right:1rem;text-align:right;font-style:normal;color:#8790a0}",
    ".failure{border-left:4px solid #d9662b;padding-left:1rem;break-inside:avoid} "
    ".diagnosis{font-weight:600}",
    ".board td,.board th{width:1.5rem;height:1.5rem;padding:0;text-align:center;font:600 "
    ".8rem/1.5rem system-ui,sans-serif}",
    ".board th{color:#596373;font-weight:400} .board td{border:1px solid #c5ccd6}",
    ".board b{display:block;margin:1px;border-radius:50%} .x{background:#c0392b;color:#fff} "
    ".o{background:#f7d04a}",
    ".board .marked{outline:3px solid #1c2430;outline-offset:-1px}",
    "@media "
    "print{body{font-size:10.5pt;margin:0;max-width:none;print-color-adjust:exact;-webkit-print-"
    "color-adjust:exact}"
    " pre{font-size:8.5pt} a{color:inherit;text-decoration:none} .scroll{overflow:visible} "
    "tr{break-inside:avoid}"
    " .map td,.map th{font-size:7pt;padding:1pt} .map .cell{min-width:0} .cell a{padding:1pt}}",
};

void printPageHead(FILE *out, const char *title) {
    printMarkup(out,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'\">\n"
                "<title>%s</title>\n<style>\n",
                title);
    for (int i = 0; i < COUNT_OF(STYLE); i++) {
        fprintf(out, "%s\n", STYLE[i]);
    }
    fputs("</style>\n</head>\n", out);
}

void printNotes(FILE *out, const char *notes) {
    for (; notes != NULL && *notes != '\0'; notes = skipLine(notes)) {
        printMarkup(out, "<li>%s</li>\n", makeText("%.*s", measureLine(notes), notes).text);
    }
}
