# Fills the manual's @OPTIONS@ from the game's own table of flags, so that the two cannot differ:
#   awk -f options.awk src/host/options.c heatlock.6
BEGIN { FS = "\"" }

NR == FNR && /^    \{"[a-z-]+", / {
    takes_value = $3 !~ /NULL/
    option = ".B --" $2 (takes_value ? " " $4 : "")
    gsub(/-/, "\\-", option)
    options = options ".TP\n" option "\n" (takes_value ? $6 : $4) "\n"
}
NR == FNR { next }

$0 == "@OPTIONS@" { printf "%s", options; next }
{ print }
