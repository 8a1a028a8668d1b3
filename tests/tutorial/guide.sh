# A scratch folder that looks like the checkout, and the commands of docs/balancing.md.
. "$1/tests/install/common.sh"

cp -R "$source/scenarios" .
PATH=$build:$PATH

# Writes the shell blocks under a heading to step-1, step-2 and so on.
extract_steps() {
    awk -v heading="## $1" '
        /^## / { wanted = index($0, heading) == 1 }
        /^```/ { inside = wanted && $0 == "```sh"; steps += inside; next }
        inside { print >("step-" steps) }' "$source/docs/balancing.md"
}
